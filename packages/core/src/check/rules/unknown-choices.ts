// A comparison with a text that is none of a value's choices always has the same outcome, so a typo in it hides a branch.

import { inferShapes } from "../../analysis/infer.ts";
import type { ReadShape } from "../../analysis/read-shape.ts";
import { alternativesOf, isOnlyAGroup } from "../../analysis/schemas.ts";
import { warning } from "../../diagnostics/problem.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { listNames, quote } from "../../diagnostics/words.ts";
import type { JsonSchema } from "../../program/request.ts";
import { type Dict, isDict, own } from "../../runtime/values.ts";
import type { Subject } from "../rule.ts";

export function unknownChoices(subject: Subject): void {
  const limited = subject.program.declared.filter(({ choices, schema }) => choices ?? schema);
  if (limited.length === 0) return;
  const shapes = inferShapes(subject.program);
  for (const { name, type, choices, schema, default: fallback } of limited) {
    const listed = { enum: [...(choices ?? []), ...(fallback === undefined ? [] : [fallback].flat())] };
    const root = schema ?? (type === "list" ? { items: listed } : listed);
    const shape = shapes.get(name);
    if (shape) check(subject, shape, [root], root);
  }
}

/** The value fits one of the schemas. */
function check(subject: Subject, shape: ReadShape, schemas: readonly unknown[], root: JsonSchema): void {
  const alternatives = alternativesOf(schemas, root).filter(
    (schema) => !isOnlyAGroup(schema) && schema.type !== "null",
  );
  if (alternatives.length === 0) return;
  const choices = choicesOf(alternatives);
  for (const { frame, literal } of shape.comparisons) {
    const text = String(literal.value);
    // A partial may be written for other values too.
    if (!choices || frame.file !== subject.program.root || choices.some((choice) => mayEqual(choice, text))) continue;
    const help = `${didYouMean(text, choices)}the choices are ${listNames(choices)}`;
    subject.report(warning("choice_unknown", `this value is never ${quote(text)}`, help), frame, literal);
  }
  for (const [name, field] of shape.fields) {
    const declared = alternatives.map(({ properties }) => (isDict(properties) && own(properties, name)) || true);
    check(subject, field, declared, root);
  }
  const items = alternatives.map(({ items, prefixItems }) => (isDict(items) && !prefixItems ? items : true));
  for (const item of [shape.each, shape.some]) if (item) check(subject, item, items, root);
}

/** A number may be written as `2.0`. */
function mayEqual(choice: string, text: string): boolean {
  return choice === text || Number(choice) === Number(text);
}

/** Null if one of the schemas leaves the value open. */
function choicesOf(alternatives: readonly Dict[]): string[] | null {
  const lists = alternatives.map((schema) => ("const" in schema ? [schema.const] : schema.enum));
  if (!lists.every(Array.isArray)) return null;
  const choices = lists.flat().filter((choice) => choice !== null);
  return [...new Set(choices.map(String))];
}
