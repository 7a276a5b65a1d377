// Finds the top-level keys of a YAML or JSON text, to edit it in place. It loads no `yaml`, so that a page stays small.

import type { Range } from "@cuecard/core";

/** A top-level key of the arguments. */
export interface Entry {
  key: string;
  /** If the value is null or left out, the range from the colon to its end. */
  nullValue: Range | null;
}

/** How a text of arguments is laid out. */
export interface ValuesLayout {
  /** The whole text is one `{ … }`, as JSON is. */
  isFlow: boolean;
  entries: Entry[];
  /** What stands before each key on its line, or null when the keys share a line. */
  indent: string | null;
  /** Where a new entry goes. */
  end: number;
  /** A key can follow at `end` with no comma before it. */
  awaitsKey: boolean;
}

export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`;
const PREAMBLE = /^(?:\s|#.*|---(?=\s))*/;
const WORD = String.raw`(?:[^\s[\]{},:]|:(?=[^\s[\]{},]))+`;
const FLOW_TOKEN = new RegExp(String.raw`#.*|${QUOTED}|[[\]{},:]|${WORD}(?: +(?!#)${WORD})*`, "g");
const BLOCK_KEY = new RegExp(String.raw`^(${QUOTED}|[^\s#"'](?:.*?\S)??)[ \t]*:(?=\s|$)`);
const BLOCK_NULL = /^(?:[ \t]+(?:null|Null|NULL|~))?(?=[ \t]+#|\s*$)/;
const NULL = /^(?:null|Null|NULL|~)$/;

/** Finds the top-level keys of arguments in YAML or JSON, which may be half typed. */
export function scanValues(text: string): ValuesLayout {
  const start = PREAMBLE.exec(text)?.[0].length ?? 0;
  return text[start] === "{" ? scanFlow(text, start) : scanBlock(text, start);
}

/** A key as it is written in JSON, with `isFlow`, or else in YAML. */
export function writeKey(name: string, isFlow: boolean): string {
  return isFlow ? JSON.stringify(name) : writeText(name);
}

/** Text for YAML, in quotes unless it is a word that cannot be taken for anything else. */
export function writeText(text: string): string {
  return /^(?!(?:true|false|null)$)[\p{L}_$][\p{L}\p{N}_.-]*$/iu.test(text) ? text : JSON.stringify(text);
}

function readKey(written: string): string {
  if (written.startsWith("'")) return written.slice(1, -1).replaceAll("''", "'");
  try {
    return written.startsWith('"') ? JSON.parse(written) : written;
  } catch {
    return written.slice(1, -1);
  }
}

function indentAt(text: string, offset: number): string | null {
  const lead = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset).replace("\ufeff", "");
  return lead.trim() === "" ? lead : null;
}

function scanFlow(text: string, start: number): ValuesLayout {
  const layout: ValuesLayout = { isFlow: true, entries: [], indent: null, end: start, awaitsKey: true };
  let depth = 0;
  let previous = "";
  for (const { 0: token, index } of text.slice(start).matchAll(FLOW_TOKEN)) {
    if (token.startsWith("#")) continue;
    if ((token === "}" || token === "]") && --depth === 0) break;
    const end = start + index + token.length;
    const entry = layout.entries.at(-1);
    if (depth === 1 && layout.awaitsKey && layout.entries.length === 0) layout.indent = indentAt(text, start + index);
    if (depth === 1 && token === ":") {
      layout.entries.push({ key: readKey(previous), nullValue: { start: end, end } });
    } else if (depth === 1 && previous === ":" && token !== "," && entry?.nullValue) {
      entry.nullValue = NULL.test(token) ? { start: entry.nullValue.start, end } : null;
    }
    if (token === "{" || token === "[") depth++;
    layout.awaitsKey = depth === 1 && (token === "{" || token === ",");
    layout.end = end;
    previous = token;
  }
  return layout;
}

function scanBlock(text: string, start: number): ValuesLayout {
  const indent = start < text.length ? (indentAt(text, start) ?? "") : "";
  const entries: Entry[] = [];
  let end = text.length;
  for (const { 0: line, index } of text.matchAll(/(?<=^\ufeff?)[^\r\n\ufeff].*/gm)) {
    if (/^\.\.\.(?:\s|$)/.test(line)) {
      end = index;
      break;
    }
    const content = line.slice(indent.length);
    const [lead, key] = (/^-(?:\s|$)/.test(content) ? null : BLOCK_KEY.exec(content)) ?? [];
    const entry = entries.at(-1);
    if (lead !== undefined && key !== undefined) {
      const colonEnd = index + indent.length + lead.length;
      const written = BLOCK_NULL.exec(content.slice(lead.length))?.[0];
      const nullValue = written === undefined ? null : { start: colonEnd, end: colonEnd + written.length };
      entries.push({ key: readKey(key), nullValue });
    } else if (entry && /^\s*[^\s#]/.test(line)) {
      entry.nullValue = null;
    }
  }
  return { isFlow: false, entries, indent, end, awaitsKey: true };
}
