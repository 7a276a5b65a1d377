import type { Range } from "@cuecard/core";
import { plural } from "@cuecard/core/diagnostics";
import { relativePath } from "@cuecard/core/files";
import { hasLogic, vocabularyOf } from "@cuecard/core/syntax";
import type { Tokenizer } from "../tokens/tokenizer.ts";
import { describeShape } from "./describe-shape.ts";
import type { Document } from "./document.ts";
import { type Mention, Names } from "./names/names.ts";
import { argumentOf, descriptionOf, schemaOf, type Value, valueOfArgument } from "./names/values.ts";
import { nameAt } from "./navigation.ts";
import { type Followed, leafAt, linkAt, valueOfName, wordAt } from "./pointed.ts";
import { builtInFieldsOf, type CallKind, callsOf, FREE_TEXT, tagWord, type Word } from "./vocabulary.ts";

/** What there is to say about a range. All of it is plain text. */
export interface Hover extends Range {
  /** To be shown as code: a signature, a shape, or the start of a partial. */
  code: string;
  notes: string[];
}

const MOST_LINES = 20;
const MOST_CHARACTERS = 2000;

export async function hoverAt(
  document: Document,
  offset: number,
  loadTokenizer?: () => Promise<Tokenizer>,
): Promise<Hover | null> {
  const mention = nameAt(document, new Names(document.owners), offset);
  const word = wordAt(document, offset);
  const name = mention ?? (word?.kind === "name" ? word : undefined);
  if (name) return ofName(document, name, mention);
  const followed = word?.kind === "filter" ? undefined : linkAt(document, offset);
  if (followed?.file) return ofPartial(document, followed, await loadTokenizer?.());
  const found = word && (word.kind === "filter" ? callAt(document, word) : keywordAt(document, word));
  return found ? ofWord(word, found) : null;
}

function ofWord({ start, end }: Range, { label, detail = "", info }: Word): Hover {
  return { start, end, code: label + detail, notes: info ? [info] : [] };
}

function ofName(document: Document, { start, end }: Range, mention: Mention | undefined): Hover | null {
  const { text, tree } = document;
  const name = text.slice(start, end);
  const holder = /(?:@|\b(?:loop|llm)\.)$/.exec(text.slice(Math.max(0, start - 6), start))?.[0];
  const builtIn = builtInFieldsOf(holder ?? name.slice(0, 1), tree.syntax).find(
    ({ label }) => label === name.replace("@", ""),
  );
  if (builtIn) return ofWord({ start, end }, builtIn);

  const [taker] = start < tree.body.start || !hasLogic(tree.syntax) ? document.owners : [];
  const value = taker
    ? valueOfArgument(taker, name)
    : valueOfName(document, { start, end }, mention?.isBinding ?? false);
  const bound = mention?.lastBound;
  const origin = bound ? [`From ${text.slice(bound.tag.start, bound.tag.end)}`] : [];
  if (!value) return bound ? { start, end, code: name, notes: origin } : null;
  const code = `${name}: ${describeShape(schemaOf(value))}`;
  return { start, end, code, notes: [descriptionOf(value) ?? [], whatIs(value), origin].flat() };
}

function whatIs(value: Value): string {
  const argument = argumentOf(value);
  if (value.steps.length !== 1 || !argument) {
    const path = value.steps.map((step, index) => (step === null ? "[]" : `${index > 0 ? "." : ""}${step}`)).join("");
    return path === "" ? "All the arguments" : `The value of ${path}`;
  }
  if (argument.default !== undefined) return `An argument, by default ${JSON.stringify(argument.default)}`;
  return argument.required ? "A required argument" : "An optional argument";
}

function ofPartial({ project }: Document, { link, path, file }: Followed, tokenizer: Tokenizer | undefined): Hover {
  const body = file?.text.slice(file.body.start, file.body.end) ?? "";
  const shown = body
    .slice(0, MOST_CHARACTERS)
    .split("\n", MOST_LINES)
    .join("\n")
    .replace(/[\ud800-\udbff]$/, "");
  const size = tokenizer ? `, about ${plural(tokenizer.count(body), "token")} as it is written` : "";
  const names = (file?.reads ?? []).filter((name) => !name.includes(" "));
  return {
    start: link.start,
    end: link.end,
    code: shown.length < body.length ? `${shown}\n…` : shown,
    notes: [relativePath(project.root, path) + size, ...(names.length > 0 ? [`Reads ${names.join(", ")}`] : [])],
  };
}

function callAt(document: Document, { start, end }: Range): Word | undefined {
  const before = document.text.slice(Math.max(0, start - 80), start);
  const kinds: [RegExp, CallKind][] = [
    [/\.\s*$/, "method"],
    [/\bis\s+(?:not\s+)?$/, "test"],
    [/(?:\||\bfilter)\s*$/, "filter"],
  ];
  const kind =
    document.tree.syntax === "jinja" ? (kinds.find(([lead]) => lead.test(before))?.[1] ?? "function") : "filter";
  return callsOf(document, kind).find(({ label }) => label === document.text.slice(start, end));
}

function keywordAt(document: Document, { start }: Range): Word | undefined {
  const leaf = leafAt(document, start);
  if (leaf?.kind === "freeText") return FREE_TEXT;
  const tag = leaf?.kind === "tag" && vocabularyOf(document.tree.syntax).tags.find(({ name }) => name === leaf.keyword);
  return tag ? tagWord(tag) : undefined;
}
