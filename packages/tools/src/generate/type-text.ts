// The pieces that TypeScript types are written from.

import { docComment, propertyKey } from "./literals.ts";

/** A type as the members of a union. */
export type Union = readonly string[];

export const UNKNOWN: Union = ["unknown"];
export const ABSENT: Union = ["null", "undefined"];
/** Only with this exact type does an index signature admit an interface's values as well as a literal's other fields. */
export const OTHER_FIELDS = "readonly [other: string]: any;";

/** To the compiler every object has these, even one that leaves the field out. */
const INHERITED = /^(?:constructor|toString|toLocaleString|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable)$/;

export function unionText(union: Union): string {
  if (union.includes("unknown")) return "unknown";
  return [...new Set(union)].join(" | ") || "never";
}

/** Fit to stand before `[]` or beside `&`. */
export function operandText(union: Union): string {
  const text = unionText(union);
  const isWhole = text === "unknown" || (new Set(union).size <= 1 && !text.startsWith("readonly "));
  return isWhole ? text : `(${text})`;
}

export function readonlyList(item: Union): string {
  return `readonly ${operandText(item)}[]`;
}

/** A field that a caller passes. One that is not required may be null or undefined too. */
export function inputMember(name: string, type: Union, isRequired: boolean): string {
  if (isRequired) return `${propertyKey(name)}: ${unionText(type)};`;
  const inherited = INHERITED.test(name) ? [`Object["${name}"]`] : [];
  return `${propertyKey(name)}?: ${unionText([...type, ...ABSENT, ...inherited])};`;
}

export function documented(member: string, description: string): string {
  return description.trim() ? `${docComment(description)}\n${member}` : member;
}

export function objectText(members: readonly string[]): string {
  return `{\n${members.map((member) => `${member.replace(/^/gm, "  ")}\n`).join("")}}`;
}
