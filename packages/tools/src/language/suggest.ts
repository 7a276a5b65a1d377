// What may be written at the caret. This is plain data in and out.

import { localsOf } from "@cuecard/core/analysis";
import { hasLogic, type Outline, outlineOf, ROLES, type Tag, type Tree, tagsOf, treeOf } from "@cuecard/core/syntax";
import { declaredNames, type Language, type TemplateLanguage } from "./language.ts";
import { scanValues, writeKey } from "./values-text.ts";
import {
  closingTagsOf,
  FILTERS,
  FREE_TEXT,
  LLM_KEYS,
  LOOP_KEYS,
  MESSAGE_TAGS,
  OPENING_TAGS,
  SECTIONS,
  type Word,
} from "./vocabulary.ts";

/** One thing that may be written. */
export interface Suggestion extends Word {
  /** Written after the label, or after the snippet. */
  suffix?: string;
  /** How many characters after the caret it replaces. */
  replaces?: number;
  /** Lifts it above equally good matches. */
  boost?: number;
}

/** What `suggest` offers. */
export interface Suggestions {
  /** Where the word that is being typed starts. */
  from: number;
  options: Suggestion[];
}

/** The caret, with the text of its line on both sides. */
interface Caret {
  text: string;
  offset: number;
  before: string;
  after: string;
}

interface Block {
  keyword: string;
  names: string[];
}

/** How far from the caret a tag's braces are looked for. */
const REACH = 500;
const WORD_BEFORE = /(?<!\p{ID_Continue})\p{ID_Continue}*$/u;
const WORD_AFTER = /^\p{ID_Continue}*/u;
const CLOSER_AFTER = /^\p{ID_Continue}*[ \t]*\}\}/u;
const LEADS_TO_VALUE = /^(?:if|elif|in|and|or|not|messages|include|[(:,[=!<>]|[=!<>]=|&&|\|\|)$/;

/** What may be written at an offset, or null where nothing helps. */
export function suggest(text: string, offset: number, language: Language): Suggestions | null {
  const before =
    text
      .slice(Math.max(0, offset - REACH), offset)
      .split("\n")
      .at(-1) ?? "";
  const after = text.slice(offset, offset + REACH).split("\n")[0] ?? "";
  const caret = { text, offset, before, after };
  const found =
    language.kind === "values" ? suggestKeys(caret, language.argumentNames) : suggestInBody(caret, language);
  return found?.options.length ? found : null;
}

function suggestKeys({ text, offset, before, after }: Caret, names: readonly string[]): Suggestions | null {
  const typed = /"?(?<![\p{ID_Continue}$.-])[\p{ID_Continue}$.-]*$/u.exec(before)?.[0] ?? "";
  const from = offset - typed.length;
  const { isFlow, entries } = scanValues(text);
  const startsKey = isFlow ? scanValues(text.slice(0, from)).awaitsKey : typed === before && after.trim() === "";
  if (!startsKey || /^[^\s,}]*:/.test(after)) return null;
  const given = new Set(entries.map(({ key }) => key));
  const replaces = after.startsWith('"') && typed.startsWith('"') ? 1 : 0;
  const options = names.filter((name) => !given.has(name));
  return { from, options: options.map((name) => ({ label: writeKey(name, isFlow), suffix: ": ", replaces })) };
}

function suggestInBody(caret: Caret, language: TemplateLanguage): Suggestions | null {
  const { text, offset, before } = caret;
  const near = text.slice(Math.max(0, offset - REACH), offset);
  const dollar = /(?<![\p{ID_Continue}$])\$\p{ID_Continue}*$/u.exec(before)?.[0];
  // Most keystrokes are prose, and should not cost a scan of the whole text.
  if (!dollar && near.lastIndexOf("{{") <= near.lastIndexOf("}}")) return null;

  const outline = outlineOf(text, language.syntax, language.isPartial);
  if (offset < outline.body.start) return null;
  const markers = dollar ? suggestMarkers(caret, dollar, outline, language) : null;
  if (!hasLogic(outline.syntax)) return markers ?? suggestPlaceholders(caret, outline, language);

  const { tag, blocks } = scopeAt(text.slice(0, offset), outline);
  if (blocks.at(-1)?.keyword === "raw") return /\{\{ ?\w*$/.test(before) ? suggestTags(caret, blocks, []) : null;
  if (!tag) return markers;
  return tag.isComment ? null : suggestInTag(caret, tag, blocks, language);
}

function suggestMarkers(caret: Caret, typed: string, outline: Outline, language: TemplateLanguage): Suggestions | null {
  if (outline.syntax === "harn") return null;
  const names = outline.syntax === "agent" ? declaredNames(caret.text, language.argumentNames, outline.body.start) : [];
  return { from: caret.offset - typed.length, options: [FREE_TEXT, ...names.map((name) => ({ label: `$${name}` }))] };
}

function suggestPlaceholders(caret: Caret, { syntax }: Outline, language: TemplateLanguage): Suggestions | null {
  const [, dollar, space, typed] = /(\$?)\{\{( *)([\p{ID_Continue}.-]*)$/u.exec(caret.before) ?? [];
  if (typed === undefined || (dollar && syntax === "agent")) return null;
  const suffix = CLOSER_AFTER.test(caret.after) ? "" : `${space}}}`;
  const replaces = suffix ? 0 : WORD_AFTER.exec(caret.after)?.[0].length;
  const options = argumentsFor(caret, typed, language).map((label) => ({ label, suffix, replaces }));
  return { from: caret.offset - typed.length, options };
}

/** A half-typed name is itself an argument of the template, but no help as a suggestion. */
function argumentsFor({ text }: Caret, typed: string, { argumentNames }: TemplateLanguage): string[] {
  // In `plain`, the open tag runs on to the end of the next one, whose name then comes with all the text between.
  const names = new Set(argumentNames.map((name) => name.split("{{").at(-1)?.trim() ?? name));
  return [...names].filter(
    (name) => name !== FREE_TEXT.label && (name !== typed || text.indexOf(name) !== text.lastIndexOf(name)),
  );
}

/** The tag and the blocks that are still open at the end of the text. */
function scopeAt(text: string, { syntax, body }: Outline): { tag: Tag | null; blocks: Block[] } {
  const treeUpTo = (end: number): Tree => treeOf(text.slice(0, end), { syntax, body: { start: body.start, end } });
  const whole = treeUpTo(text.length);
  const last = [...tagsOf(whole)].at(-1);
  const tag = last?.isUnclosed && last.end === text.length ? last : null;
  // The tag that is being typed must not open or close a block yet.
  return { tag, blocks: openBlocksOf(tag ? treeUpTo(tag.start) : whole) };
}

function openBlocksOf({ nodes }: Tree): Block[] {
  const blocks: Block[] = [];
  for (let last = nodes.at(-1); last?.kind === "block" && !last.closer; last = last.branches.at(-1)?.body.at(-1)) {
    const loop = last.branches.at(-1)?.tag.instruction;
    blocks.push({ keyword: last.branches[0]?.tag.keyword ?? "", names: loop?.kind === "for" ? localsOf(loop) : [] });
  }
  return blocks;
}

function suggestInTag(caret: Caret, tag: Tag, blocks: Block[], language: TemplateLanguage): Suggestions | null {
  if (tag.lexemes.some(({ text }) => text === '"' || text === "'")) return suggestInString(caret, tag, language);
  const typed = WORD_BEFORE.exec(caret.before)?.[0] ?? "";
  const from = caret.offset - typed.length;
  const tokens = tag.lexemes.filter(({ end }) => end <= from);
  const words = tokens.map(({ kind, text }) => (kind === "string" ? '""' : text));
  const last = words.at(-1);
  const replaces = WORD_AFTER.exec(caret.after)?.[0].length;
  const offer = (options: readonly Word[]): Suggestions => ({
    from,
    options: options.map((option) => ({ ...option, replaces })),
  });
  const locals = blocks.flatMap(({ names }) => names);
  const values = [...new Set([...locals, ...argumentsFor(caret, typed, language)])].map(
    (label): Suggestion =>
      locals.includes(label) ? { label, detail: " in this loop", boost: 2 } : { label, boost: 1 },
  );

  if (last === undefined) return suggestTags(caret, blocks, values);
  if (last === "|") return offer(FILTERS);
  if (last === ".") {
    const owner = words.at(-3) === "." ? null : words.at(-2);
    if (owner === "llm") return offer(LLM_KEYS.map((label) => ({ label })));
    return owner === "loop" && (locals.includes("loop") || language.isPartial) ? offer(LOOP_KEYS) : null;
  }
  const namesLoopItem = words[0] === "for" && !words.includes("in");
  return LEADS_TO_VALUE.test(last) && !namesLoopItem ? offer(values) : null;
}

/** At the start of a tag. A keyword is offered only where it can write the whole tag. */
function suggestTags({ offset, before, after }: Caret, blocks: Block[], values: Suggestion[]): Suggestions {
  const typed = WORD_BEFORE.exec(before)?.[0] ?? "";
  const from = offset - typed.length;
  const closer = CLOSER_AFTER.exec(after)?.[0];
  if (!closer && /^(?:(?!\{\{).)*\}\}/.test(after)) return { from, options: values };

  const lead = before.slice(0, before.length - typed.length);
  const innermost = blocks.at(-1)?.keyword ?? "";
  const inSection = blocks.some(({ keyword }) => keyword === "section");
  const opening = OPENING_TAGS.filter(
    ({ label }) => innermost !== "raw" && !(inSection && MESSAGE_TAGS.includes(label)),
  );
  const standsAlone = /^\s*\{\{-? *$/.test(lead) && after.slice(closer?.length).trim() === "";
  const space = lead.endsWith(" ") ? " " : "";
  const tags = [...closingTagsOf(innermost), ...opening].map((word): Suggestion => {
    const snippet = standsAlone ? word.snippet?.replace("}}#{}{{", "}}\n#{}\n{{") : word.snippet;
    return { ...word, snippet: `${space ? "" : " "}${snippet}`, replaces: closer?.length };
  });
  const ending = closer ? { replaces: WORD_AFTER.exec(after)?.[0].length } : { suffix: `${space}}}` };
  return { from, options: [...values.map((value) => ({ ...value, ...ending })), ...tags] };
}

function suggestInString({ offset, after }: Caret, { lexemes }: Tag, language: TemplateLanguage): Suggestions | null {
  const [keyword, quote] = lexemes;
  if (quote?.kind !== "symbol" || !`"'`.includes(quote.text)) return null;
  // A partial's own folder is not known here, and `@/` is right from any.
  const paths = language.partialPaths.map((path) => (language.isPartial ? `@/${path}` : path));
  const lists = new Map<string, readonly string[]>([
    ["include", paths],
    ["role", ROLES],
    ["section", SECTIONS],
  ]);
  const rest = after.split("}}")[0]?.indexOf(quote.text) ?? -1;
  const ending =
    rest >= 0 ? { replaces: rest } : { suffix: CLOSER_AFTER.test(after) ? quote.text : `${quote.text} }}` };
  const labels = offset - quote.end < REACH ? (lists.get(keyword?.text ?? "") ?? []) : [];
  return { from: quote.end, options: labels.map((label) => ({ label, ...ending })) };
}
