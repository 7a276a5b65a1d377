// A value as its declaration wants it.

import { listNames } from "../diagnostics/words.ts";
import type { Argument, ArgumentType } from "../program/argument.ts";
import { isScalar } from "./values.ts";

interface TypeRule {
  /** What it is called in a message. */
  noun: string;
  fits(value: unknown): boolean;
  /** Reads a trimmed text in small letters, if the type has such a spelling. */
  read?(word: string): unknown;
}

const TYPE_RULES: Readonly<Record<ArgumentType, TypeRule>> = {
  string: { noun: "text", fits: (value) => typeof value === "string" },
  number: { noun: "a number", fits: Number.isFinite, read: readNumber },
  boolean: { noun: "true or false", fits: (value) => typeof value === "boolean", read: readBoolean },
  list: { noun: "a list", fits: Array.isArray },
  object: { noun: "an object", fits: (value) => typeof value === "object" && !Array.isArray(value) },
};

export const ARGUMENT_TYPES = Object.keys(TYPE_RULES) as readonly ArgumentType[];

/** The value as the declaration wants it, or undefined when it does not fit. */
export function convert(value: unknown, { type, choices }: Argument): unknown {
  const rule = type && TYPE_RULES[type];
  const converted = typeof value === "string" && rule?.read ? rule.read(value.trim().toLowerCase()) : value;
  if (rule && !rule.fits(converted)) return undefined;
  if (!choices) return converted;
  const allowed = new Map(choices.map((choice) => [String(choice), choice]));
  const items = type === "list" ? (converted as unknown[]) : [converted];
  if (!items.every((item) => isScalar(item) && allowed.has(String(item)))) return undefined;
  return type ? converted : allowed.get(String(converted));
}

export function expectationOf({ type, choices }: Argument): string {
  if (choices) return `${type === "list" ? "a list of" : "one of"} ${listNames(choices.map(String))}`;
  return type ? TYPE_RULES[type].noun : "a value";
}

function readNumber(word: string): number | undefined {
  // More digits would print as another number.
  return /^[-+.\de]+$/.test(word) && Math.abs(Number(word)) < 2 ** 53 ? Number(word) : undefined;
}

function readBoolean(word: string): boolean | undefined {
  return word === "true" || word === "false" ? word === "true" : undefined;
}
