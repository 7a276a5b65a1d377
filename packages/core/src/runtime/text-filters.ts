// The work of the filters that go from text to text. Each refuses a result over the limit before it exhausts memory.

import { error, Fault } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { characterStart, characterWidth, matchAt } from "../source/characters.ts";
import { checkLength } from "./printing.ts";
import type { ValueRules } from "./semantics.ts";
import { kindOf } from "./values.ts";
import { countItems } from "./work.ts";

/** To pass over so many characters costs what one match does. */
const CHARACTERS_PER_ITEM = 8;

/** Transforms a long text piece by piece. Each cut moves on to where `boundary` next matches, so that it changes nothing. */
export function inChunks(
  text: string,
  rules: ValueRules,
  transform: (chunk: string) => string,
  boundary = /./gs,
): string[] {
  const chunkLength = 1 << 16;
  const parts: string[] = [];
  let length = 0;
  for (let start = 0; start < text.length; ) {
    const end = characterStart(text, matchAt(boundary, text, start + chunkLength)?.index ?? text.length);
    const part = transform(text.slice(start, end));
    length += part.length;
    checkLength(length, rules);
    countItems((end - start) / CHARACTERS_PER_ITEM, rules);
    parts.push(part);
    start = end;
  }
  return parts;
}

export function refusal(name: string, wanted: string, found: unknown): Fault {
  return new Fault(error("filter_failed", `${quote(name)} takes ${wanted}, not ${kindOf(found)}`));
}

export function capitalize(text: string): string {
  const first = text.slice(0, characterWidth(text, 0));
  // Lowering the whole text keeps the context that a final sigma depends on.
  return first.toUpperCase() + text.toLowerCase().slice(first.toLowerCase().length);
}

/** Where marks are dense, a regular expression is several times slower. The backslash must go first. */
export function escapeMarkdown(text: string): string {
  let escaped = text;
  for (const mark of "\\`*_{}[]()#+-.!<>|") if (escaped.includes(mark)) escaped = escaped.split(mark).join(`\\${mark}`);
  return escaped;
}

export function escapeXml(text: string): string {
  return text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
}

export function fence(text: string, language: string): string {
  let ticks = "```";
  for (const [run] of text.matchAll(/`{3,}/g)) if (run.length >= ticks.length) ticks = `${run}\``;
  return `${ticks}${language}\n${text}${text.endsWith("\n") ? "" : "\n"}${ticks}`;
}

export function indent(text: string, given: unknown, alsoFirst: boolean, rules: ValueRules): string {
  if (!Number.isInteger(given)) throw refusal("indent", "an integer", given);
  const width = given as number;
  if (width <= 0) return text;
  checkLength(width, rules);
  const pad = (chunk: string): string => joinWithin(chunk.split(/\n(?!\r?\n|$)/), `\n${" ".repeat(width)}`, rules);
  // No cut falls where it would hide whether a line is empty.
  return inChunks(alsoFirst ? `\n${text}` : text, rules, pad, /(?<!\n\r?)./gsu)
    .join("")
    .slice(alsoFirst ? 1 : 0);
}

export function replaceAll(text: string, needle: string, replacement: string, rules: ValueRules): string {
  // The end of a chunk, which may be the start of a match.
  let rest = "";
  const replace = (chunk: string): string => {
    if (!needle) return replacement + joinWithin([...chunk], replacement, rules);
    const parts = (rest + chunk).split(needle);
    const last = parts.pop() as string;
    rest = last.slice(-needle.length);
    parts.push(last.slice(0, -needle.length));
    return joinWithin(parts, replacement, rules);
  };
  return inChunks(text, rules, replace).join("") + (needle ? rest : replacement);
}

function joinWithin(parts: readonly string[], separator: string, rules: ValueRules): string {
  checkLength((parts.length - 1) * separator.length, rules);
  countItems(parts.length, rules);
  return parts.join(separator);
}
