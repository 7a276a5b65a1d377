// A value as its declaration wants it.

import { listNames } from "../diagnostics/words.ts";
import type { Argument, ArgumentType } from "../program/argument.ts";
import { asNumber, asText } from "./numeral.ts";
import { readBoolean, readNumber } from "./spellings.ts";
import { isScalar } from "./values.ts";

interface TypeRule {
  /** What it is called in a message. */
  noun: string;
  fits(value: unknown): boolean;
  /** Reads a text, if the type has such a spelling. */
  read?(text: string): unknown;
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
  // A column of flags often holds 0 and 1.
  const written = type === "boolean" && typeof value === "number" ? String(value) : asText(value);
  const converted = typeof written === "string" && rule ? (rule.read ? rule.read(written) : written) : value;
  if (rule && !rule.fits(converted)) return undefined;
  if (!choices) return converted;
  const allowed = new Map(choices.map((choice) => [String(choice), choice]));
  const choiceOf = (item: unknown): unknown =>
    isScalar(item) ? (allowed.get(String(item)) ?? choices.find((choice) => choice === asNumber(item))) : undefined;
  const items = type === "list" ? (converted as unknown[]) : [converted];
  if (items.some((item) => choiceOf(item) === undefined)) return undefined;
  return type ? converted : choiceOf(converted);
}

export function expectationOf({ type, choices }: Argument): string {
  if (choices) return `${type === "list" ? "a list of" : "one of"} ${listNames(choices.map(String))}`;
  return type ? TYPE_RULES[type].noun : "a value";
}
