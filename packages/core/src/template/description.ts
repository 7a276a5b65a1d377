// The one line that describes a template.

import type { Syntax } from "../program/program.ts";
import { bytesAt, characterWidth } from "../source/characters.ts";
import { treeOf } from "../syntax/outline.ts";
import { hasLogic } from "../syntax/syntaxes.ts";
import { leavesOf } from "../syntax/tokens.ts";
import type { Node } from "../syntax/tree.ts";

const DESCRIPTION_BYTES = 240;
const SEARCHED_FOR_PROSE = 10_000;

const FIRST_LINE = /[^\s#>][^\n]*/;
const ROLE_LINE = /^[# \t]*(?:system|user|assistant|developer):[ \t]*$/gim;

/** The first line that says something itself, less the tags in it that print nothing. */
function firstProseOf(whole: string, syntax: Syntax): string | undefined {
  const body = syntax === "jinja" ? whole.replace(ROLE_LINE, "") : whole;
  const firstLine = FIRST_LINE.exec(body)?.[0];
  const mayBeNoProse =
    (hasLogic(syntax) && /\{[{%#]/.test(firstLine ?? "")) || /^(?:file|https?):/.test(firstLine ?? "");
  if (!mayBeNoProse) return firstLine;
  const text = body.slice(0, SEARCHED_FOR_PROSE);
  const leaves = leavesOf(treeOf(text, { syntax, body: { start: 0, end: text.length } }));
  const printed = leaves.filter(isPrinted).map(({ start, end }) => text.slice(start, end));
  return FIRST_LINE.exec(printed.join(""))?.[0];
}

function isPrinted(node: Node): boolean {
  return node.kind === "tag" ? node.keyword === null : !["comment", "trimmed", "reference"].includes(node.kind);
}

export function describe(given: string | undefined, body: string, syntax: Syntax): string {
  const line = given ?? firstProseOf(body, syntax) ?? "(no description)";
  const text = line.replace(/\s+/g, " ").trim();
  let bytes = 0;
  for (let at = 0; at < text.length; at += characterWidth(text, at)) {
    bytes += bytesAt(text, at);
    if (bytes > DESCRIPTION_BYTES) return `${text.slice(0, at)}…`;
  }
  return text;
}
