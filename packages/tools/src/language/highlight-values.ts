import type { Highlight } from "./highlight.ts";
import { QUOTED } from "./values-text.ts";

const BLOCK_LEAD = new RegExp(
  String.raw`^([ \t]*(?:- +)*)(?:(${QUOTED}|[^\s"'#[{](?:[^:#]*[^\s:#])?)[ \t]*:(?:[ \t]+|$))?`,
);
const FLOW_TOKEN = new RegExp(String.raw`(#.*)|(${QUOTED}|[^\s[\]{},:](?:[^[\]{},:]|:(?=\S))*)([ \t]*:)?|[[\]{}]`, "g");
const CONSTANT = /^(?:-?\d+(?:\.\d+)?|true|false|null|~)\s*$/;

/** Colours for YAML or JSON, line by line. They are only a reading aid: the worker's parser decides what the text means. */
export function highlightValues(text: string): Highlight[] {
  const found: Highlight[] = [];
  let start = 0;
  let flowDepth = 0;
  /** Lines that are indented further than this belong to a block of text. */
  let blockIndent = Number.POSITIVE_INFINITY;

  const add = (kind: Highlight["kind"], column: number, written: string): void => {
    if (written !== "") found.push({ kind, start: start + column, end: start + column + written.length });
  };
  const addScalar = (column: number, written: string): void =>
    add(CONSTANT.test(written) ? "number" : "string", column, written);
  const addFlow = (column: number, written: string): void => {
    for (const { 0: token, 1: comment, 2: scalar, 3: colon, index } of written.matchAll(FLOW_TOKEN)) {
      if (comment) add("comment", column + index, comment);
      else if (scalar && colon) add("name", column + index, scalar);
      else if (scalar) addScalar(column + index, scalar);
      else flowDepth += "[{".includes(token) ? 1 : -1;
    }
  };
  const addBlockLine = (line: string): void => {
    const [lead = "", indent = "", key = ""] = BLOCK_LEAD.exec(line) ?? [];
    const value = line.slice(lead.length);
    add("name", indent.length, key);
    const opensBlock = /^[|>]/.test(value);
    blockIndent = opensBlock ? (key ? indent.length : line.search(/\S/)) : Number.POSITIVE_INFINITY;
    if (/^["'[{]/.test(value)) {
      addFlow(lead.length, value);
      return;
    }
    const comment = value.search(/(?<!\S)#|$/);
    if (!opensBlock) addScalar(lead.length, value.slice(0, comment));
    add("comment", lead.length + comment, value.slice(comment));
  };

  for (const line of text.split("\n")) {
    const indent = line.search(/\S/);
    if (indent > blockIndent) add("string", 0, line);
    else if (flowDepth > 0) addFlow(0, line);
    else if (indent >= 0) addBlockLine(line);
    start += line.length + 1;
  }
  return found;
}
