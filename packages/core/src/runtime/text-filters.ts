// The work of the filters that go from text to text. Each refuses a result over the limit before it exhausts memory.

import { error, Fault } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { cached } from "../source/cached.ts";
import { characterStart, characterWidth, countCharacters, matchAt } from "../source/characters.ts";
import { checkLength } from "./printing.ts";
import type { ValueRules } from "./semantics.ts";
import { kindOf } from "./values.ts";
import { countItems, countParts } from "./work.ts";

/** To pass over so many characters costs what one match does. */
const CHARACTERS_PER_ITEM = 8;
const ITEMS_PER_WORD = 5;
const ITEMS_PER_LINE = 4;
const CHUNK_LENGTH = 1 << 16;

/** Transforms a long text piece by piece. Each cut moves on to where `boundary` next matches, so that it changes nothing. */
export function inChunks(
  text: string,
  rules: ValueRules,
  transform: (chunk: string) => string,
  boundary = /./gs,
): string[] {
  countItems(text.length / CHARACTERS_PER_ITEM, rules);
  const parts: string[] = [];
  let length = 0;
  for (let start = 0; start < text.length; ) {
    const end = characterStart(text, matchAt(boundary, text, start + CHUNK_LENGTH)?.index ?? text.length);
    const part = transform(text.slice(start, end));
    length += part.length;
    checkLength(length, rules);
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

/** The slowest filters cost more on a long text alone, so that a loop over short ones may take all its turns. */
export function spansChunks(text: string): boolean {
  return text.length > CHUNK_LENGTH;
}

export function title(text: string, rules: ValueRules): string {
  const capitalizeEach = (chunk: string): string => chunk.replace(/\S+/g, capitalize);
  // In a long text, most words repeat.
  const capitalizeCounted = (chunk: string): string => {
    const seen = new Map<string, string>();
    return chunk.replace(/\S+/g, (word) => {
      countParts(ITEMS_PER_WORD, rules);
      return cached(seen, word, () => capitalize(word));
    });
  };
  return inChunks(text, rules, spansChunks(text) ? capitalizeCounted : capitalizeEach, /\s/g).join("");
}

export function reverseText(text: string, rules: ValueRules): string {
  return inChunks(text, rules, (chunk) => [...chunk].reverse().join(""))
    .reverse()
    .join("");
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
  const pad = (chunk: string): string => {
    const lines = chunk.split(/\n(?!\r?\n|$)/);
    if (spansChunks(text)) countItems(lines.length * ITEMS_PER_LINE, rules);
    return joinWithin(lines, `\n${" ".repeat(width)}`, rules);
  };
  // No cut falls where it would hide whether a line is empty.
  return inChunks(alsoFirst ? `\n${text}` : text, rules, pad, /(?<!\n\r?)./gsu)
    .join("")
    .slice(alsoFirst ? 1 : 0);
}

export function replaceAll(text: string, needle: string, replacement: string, rules: ValueRules): string {
  if (!needle) return aroundEachCharacter(text, replacement, rules);
  // The end of a chunk, which may be the start of a match.
  let rest = "";
  const replace = (chunk: string): string => {
    const parts = (rest + chunk).split(needle);
    const last = parts.pop() as string;
    rest = last.slice(-needle.length);
    parts.push(last.slice(0, -needle.length));
    return joinWithin(parts, replacement, rules);
  };
  return inChunks(text, rules, replace).join("") + rest;
}

function aroundEachCharacter(text: string, filler: string, rules: ValueRules): string {
  const count = countCharacters(text);
  checkLength(count * filler.length, rules);
  countItems(count, rules);
  return inChunks(text, rules, (chunk) => filler + [...chunk].join(filler)).join("") + filler;
}

function joinWithin(parts: readonly string[], separator: string, rules: ValueRules): string {
  checkLength((parts.length - 1) * separator.length, rules);
  countItems(parts.length, rules);
  return parts.join(separator);
}
