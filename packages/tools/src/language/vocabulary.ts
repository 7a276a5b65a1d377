// The words of each syntax, as completion and hover show them. Tags and filters come from core's declarations.

import type { Syntax } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { type FilterDeclaration, signatureOf, type TagDeclaration, vocabularyOf } from "@cuecard/core/syntax";
import type { Document } from "./document.ts";

/** A word of the language, as a list of completions shows it. */
export interface Word {
  label: string;
  /** What follows the label when it is written out. */
  detail?: string;
  info?: string;
  /** Written in place of the label. `${1:name}` and `${2}` are fields, which Tab moves through. */
  snippet?: string;
}

export type CallKind = "filter" | "test" | "method" | "function";

/** What stands around a name in core's list of filters. */
const AFFIXES: Readonly<Record<CallKind, RegExp>> = {
  filter: /^(\w+)$/,
  test: /^is (\w+)$/,
  method: /^\.(\w+)$/,
  function: /^(\w+)\(\)$/,
};

const TURN: readonly Word[] = [
  { label: "index", info: "The turn, from 1" },
  { label: "index0", info: "The turn, from 0" },
  { label: "first", info: "True in the first turn" },
  { label: "last", info: "True in the last turn" },
  { label: "length", info: "The number of turns" },
];
const JINJA_TURN: readonly Word[] = [
  ...TURN,
  { label: "revindex", info: "The turns that are left, down to 1" },
  { label: "revindex0", info: "The turns that are left, down to 0" },
  { label: "previtem", info: "The item of the turn before" },
  { label: "nextitem", info: "The item of the next turn" },
];
const DOTPROMPT_DATA: readonly Word[] = [
  { label: "index", info: "The turn, from 0" },
  { label: "key", info: "The key of the item" },
  { label: "first", info: "True in the first turn" },
  { label: "last", info: "True in the last turn" },
  { label: "root", info: "All the arguments, whatever the context" },
];
const MODEL: readonly Word[] = [
  { label: "provider", info: "What stands before the colon of the model's id" },
  { label: "model", info: "What stands after it" },
  { label: "family", info: "The family of the model" },
  { label: "capabilities", info: "What the model can do" },
];

export const FREE_TEXT: Word = { label: "$ARGUMENTS", info: "The free text, and each value that no name claims" };

/** What the language itself puts after `loop.`, `llm.` or `@`. */
export function builtInFieldsOf(holder: string, syntax: Syntax): readonly Word[] {
  if (syntax === "dotprompt") return holder === "@" ? DOTPROMPT_DATA : [];
  if (holder === "loop.") return syntax === "jinja" ? JINJA_TURN : TURN;
  return holder === "llm." && syntax !== "jinja" ? MODEL : [];
}

/** The syntax's own, and then the app's. */
export function callsOf({ tree: { syntax }, owners }: Document, kind: CallKind): Word[] {
  const ofApp = owners.flatMap(({ template }) => Object.keys(compileDataOf(template).options.filters ?? {}));
  const builtIn = [...vocabularyOf(syntax).filters.values()].flatMap((filter) => {
    const name = AFFIXES[kind].exec(filter.name)?.[1];
    return name === undefined || ofApp.includes(name) ? [] : callWord({ ...filter, name }, syntax, kind);
  });
  const custom = kind === "filter" ? [...new Set(ofApp)] : [];
  return [...builtIn, ...custom.map((label) => ({ label, info: "The app supplies it" }))];
}

export function tagWord({ name, operands, summary }: TagDeclaration): Word {
  return { label: name, detail: operands && ` ${operands.replace(/<(\w+)>/g, "$1")}`, info: summary };
}

export function field(number: number, sample = ""): string {
  return sample === "" ? `\${${number}}` : `\${${number}:${sample}}`;
}

function callWord(filter: FilterDeclaration, syntax: Syntax, kind: CallKind): Word {
  const { name: label, summary: info, parameters = [] } = filter;
  const listed = signatureOf(filter).slice(label.length + ": ".length);
  const samples = parameters.flatMap(({ sample }) => sample ?? []);
  if (syntax === "dotprompt") return { label, info, detail: ` value ${listed}`.trimEnd() };
  if (syntax === "jinja") {
    const isCalled = kind === "method" || kind === "function";
    const fields = samples.map((sample, index) => field(index + 1, String(sample))).join(", ");
    const snippet = isCalled || fields ? `${label}(${fields})` : undefined;
    return { label, info, detail: isCalled || listed ? `(${listed})` : "", snippet };
  }
  const fields = samples.map((sample, index) =>
    typeof sample === "string" ? `"${field(index + 1, sample)}"` : field(index + 1, String(sample)),
  );
  return {
    label,
    info,
    detail: listed && `: ${listed}`,
    snippet: fields.length > 0 ? `${label}: ${fields.join(", ")}` : undefined,
  };
}
