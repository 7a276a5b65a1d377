// Prompts written for Python's `format`, LangChain or a JavaScript template literal: `{name}` and `${name}`.

import type { Range } from "@cuecard/core";
import type { Outline } from "@cuecard/core/syntax";
import { codeDetector } from "@cuecard/core/text";

export interface Conversion {
  /** The first placeholder, as it is written, and its name. */
  example: string;
  name: string;
  text: string;
  /** What could be a placeholder and stays as it is, each once. */
  left: string[];
}

/** Single braces around what could be a placeholder. */
interface Field extends Range {
  written: string;
  /** Undefined where more than a name stands in the braces: `{price:.2f}`, `{user.name}`, `{0}`. */
  name: string | undefined;
  hasDollar: boolean;
}

interface Edit extends Range {
  text: string;
}

/** Doubled braces come first, so that their insides are not taken for a field. */
const FIELD =
  /\{\{|\$?\{(?:([\p{ID_Start}_]\p{ID_Continue}*)| ?\p{ID_Continue}[\p{ID_Continue}.[\]() -]{0,80}(?:[!:][^\s{}]{1,20})?)\}/gu;
const OWN_MARKER = /\{\{ *[\p{ID_Start}_][^{}:]*\}\}|\$ARGUMENTS|\$\{input:/u;
/** What stands before the braces of LaTeX, a JSX attribute or an import. */
const CODE_BEFORE = /(?:\\[A-Za-z]*(?:\{[^{}]*\})*|\^|<\w[^<>]*=|\b(?:import|export|const|let|var) )$/;
/** What may stand before those of CSS or a URL pattern. Such a field proves nothing, but follows the others. */
const DOUBT_BEFORE = /[A-Za-z0-9_/=}@#%]$/;
const ENVIRONMENT_VARIABLE = /^\$\{[A-Z0-9_]+\}$/;
const REACH = 80;

/** The text with `{{name}}` for each placeholder, or null when it does not read as such a prompt. */
export function convertSingleBraces(text: string, { body, syntax }: Outline): Conversion | null {
  if (OWN_MARKER.test(text.slice(body.start))) return null;
  const fields = fieldsOf(text, body.start);
  if (fields.length === 0) return null;

  const inCode = codeDetector(text, body);
  const before = ({ start }: Field): string => text.slice(Math.max(body.start, start - REACH), start);
  const possible = fields.filter(
    (field) => field.name && !ENVIRONMENT_VARIABLE.test(field.written) && !CODE_BEFORE.test(before(field)),
  );
  const inProse = possible.filter(({ start }) => !inCode(start));
  const sure = inProse.filter((field) => !DOUBT_BEFORE.test(before(field)));
  // Beside a `{name}`, the dollar of `${price}` is text.
  const model = sure.find(({ hasDollar }) => !hasDollar) ?? sure[0];
  if (!model?.name) return null;

  const known = new Set(inProse.map(({ written }) => written));
  const fillsLine = ({ start, end, hasDollar }: Field): boolean =>
    hasDollar === model.hasDollar && text[start - 1] === "\n" && (text[end] ?? "\n") === "\n";
  // `agent` reads no placeholder after a dollar.
  const canConvert = ({ hasDollar }: Field): boolean => model.hasDollar || !hasDollar || syntax !== "agent";
  const converted = new Set(
    possible.filter((field) => (known.has(field.written) || fillsLine(field)) && canConvert(field)),
  );

  const edits = [...converted].map(
    ({ start, end, name, hasDollar }): Edit => ({
      start: hasDollar && !model.hasDollar ? start + 1 : start,
      end,
      text: `{{${name}}}`,
    }),
  );
  return {
    example: model.written,
    name: model.name,
    text: applyEdits(text, [...edits, ...(model.hasDollar ? [] : undouble(text, body.start))]),
    left: [...new Set(fields.filter((field) => !converted.has(field)).map(({ written }) => written))],
  };
}

function fieldsOf(text: string, from: number): Field[] {
  return [...text.slice(from).matchAll(FIELD)]
    .filter(([written]) => written !== "{{")
    .map(({ 0: written, 1: name, index }) => {
      const start = from + index;
      return { start, end: start + written.length, written, name, hasDollar: written.startsWith("$") };
    });
}

/** Python writes a literal brace twice. Only a `}}` that closes a `{{` is such a one: any other ends nested JSON. */
function undouble(text: string, from: number): Edit[] {
  const edits: Edit[] = [];
  const open: number[] = [];
  for (let at = from; at < text.length; at++) {
    if (text[at] === "{") open.push(at);
    if (text[at] !== "}") continue;
    const inner = open.pop() ?? -1;
    if (text[at + 1] !== "}" || open.at(-1) !== inner - 1) continue;
    open.pop();
    at++;
    // GitHub Actions, JSX, Go and Handlebars mean both of their braces.
    if (/[$=]/.test(text.charAt(inner - 2)) || /^(?:[#/>-]| ?[.$]\w)/.test(text.slice(inner + 1, inner + 4))) continue;
    edits.push({ start: inner - 1, end: inner, text: "" }, { start: at, end: at + 1, text: "" });
  }
  return edits;
}

function applyEdits(text: string, edits: Edit[]): string {
  let edited = "";
  let copied = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start)) {
    edited += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return edited + text.slice(copied);
}
