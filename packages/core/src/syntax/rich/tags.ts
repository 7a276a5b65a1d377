// Every tag of `rich` and `harn` is declared here, once, with its reader. The parser, completion and the manual
// all read this list. parser.ts nests the blocks.

import type { Instruction } from "../../program/instructions.ts";
import type { TagDeclaration } from "../front-end.ts";
import type { Cursor } from "./cursor.ts";
import type { Lexeme } from "./lexer.ts";
import {
  readAssignment,
  readCache,
  readClip,
  readCondition,
  readEnd,
  readHistory,
  readInclude,
  readLoop,
  readMedia,
  readNothing,
  readOptional,
  readRole,
  readSection,
  readShell,
} from "./operands.ts";

export interface TagRule extends TagDeclaration {
  /** The word is a tag only before a lexeme of these kinds. Alone, it prints a value, as every new tag's word must. */
  needsOperand?: readonly Lexeme["kind"][];
  /** Words that are keywords inside it. */
  innerKeywords?: readonly string[];
  /** A tag that prints nothing takes its line with it, if it stands alone. This one prints. */
  keepsLine?: true;
  /** Reads from after the name. A tag that is only a word gives null. */
  read(cursor: Cursor): Instruction | null;
}

const RULES: readonly TagRule[] = [
  {
    name: "if",
    operands: "<condition>",
    summary: "Keeps its text if the condition holds",
    closer: "end",
    read: readCondition,
  },
  { name: "elif", operands: "<condition>", summary: "Tries another condition", continues: ["if"], read: readCondition },
  {
    name: "else",
    operands: "",
    summary: "Gives the text for when no condition holds, or a loop has no items",
    continues: ["if", "for"],
    read: readNothing,
  },
  {
    name: "for",
    operands: "<item> in <items>",
    summary: "Repeats its text for each item",
    closer: "end",
    read: readLoop,
  },
  { name: "end", operands: "", summary: "Closes the block", read: readEnd },
  {
    name: "set",
    operands: "<name> = <value>",
    summary: "Gives a value a name",
    needsOperand: ["name"],
    read: readAssignment,
  },
  {
    name: "include",
    operands: '"<path>"',
    summary:
      "Renders a partial, with the names that `with { name: value }` adds; `indent=true` lines it up with the tag",
    innerKeywords: ["with"],
    keepsLine: true,
    read: readInclude,
  },
  {
    name: "section",
    operands: '"<task>"',
    summary: "Lays its text out to suit the model",
    closer: "endsection",
    read: readSection,
  },
  {
    name: "endsection",
    operands: "",
    summary: "Closes the section",
    read: (cursor) => {
      if (cursor.next.kind === "string") cursor.skip();
      return readNothing(cursor);
    },
  },
  {
    name: "role",
    operands: '"<system>"',
    summary: "Starts a message",
    startsMessage: true,
    needsOperand: ["string"],
    read: readRole,
  },
  {
    name: "messages",
    operands: "<history>",
    summary: "Splices in a list of earlier messages",
    startsMessage: true,
    needsOperand: ["name"],
    read: readHistory,
  },
  {
    name: "media",
    operands: "<value>",
    summary: 'Adds an image, a PDF or audio to the message, of the type that `type="image/png"` gives',
    needsOperand: ["name", "string"],
    keepsLine: true,
    read: readMedia,
  },
  {
    name: "cache",
    operands: '"<5m>"',
    summary: "Marks the end of a prefix that the provider should cache",
    needsOperand: ["string", "number"],
    read: readCache,
  },
  {
    name: "optional",
    operands: "priority=<1>",
    summary: "Holds text that a budget may drop",
    closer: "end",
    needsOperand: ["name"],
    read: readOptional,
  },
  {
    name: "clip",
    operands: "<value> priority=<1>",
    summary: 'Prints a value whose last lines a budget may drop, or with `keep="end"` its first',
    needsOperand: ["name"],
    keepsLine: true,
    read: readClip,
  },
  {
    name: "shell",
    operands: '"<command>"',
    summary: "Prints a command for a coding agent to run",
    needsOperand: ["name", "string"],
    keepsLine: true,
    read: readShell,
  },
  { name: "raw", operands: "", summary: "Keeps braces as text", closer: "endraw", read: readNothing },
  { name: "endraw", operands: "", summary: "Ends the raw text", read: readNothing },
];

export const TAG_RULES: ReadonlyMap<string, TagRule> = new Map(RULES.map((rule) => [rule.name, rule]));

/** The tags of `rich` and `harn`. */
export const TAGS: readonly TagDeclaration[] = RULES;

/** The rule that a tag's first lexemes pick, and how many they are. A tag that picks none prints a value. */
export function findRule([first, second]: readonly Lexeme[]): { rule: TagRule; nameLength: number } | null {
  const rule = first && TAG_RULES.get(first.text);
  if (!rule) return null;
  if (rule.name === "else" && second?.text === "if") return { rule: TAG_RULES.get("elif") as TagRule, nameLength: 2 };
  // `{{ if [1] }}` has a space, so it is a mistaken condition and not an item of a list named `if`.
  const startsPath = second?.text === "." || (second?.text === "[" && second.start === first.end);
  const startsOperand =
    second && second.text !== "and" && second.text !== "or" && rule.needsOperand?.includes(second.kind);
  return (rule.needsOperand ? startsOperand : !startsPath) ? { rule, nameLength: 1 } : null;
}
