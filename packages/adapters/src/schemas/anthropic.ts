// An output schema as Anthropic's structured outputs want it. They have no lax mode to fall back on.

import { type JsonSchema, listNames, quote, resolvePointer } from "@cuecard/core/requests";
import { error, warning } from "../catalogue.ts";
import type { Call } from "../common/call.ts";
import { dictIn, findOtherKey, listIn } from "../common/dict.ts";
import {
  ANNOTATIONS,
  allowsAnything,
  choicesOf,
  hasFreeKeys,
  isObjectSchema,
  rewriteSchema,
  subjectOf,
  typesOf,
  withAnyOf,
} from "./walk.ts";

const STRUCTURE = ["type", "enum", "const", "anyOf", "allOf", "$ref", "properties", "required", "additionalProperties"];
const FORMATS: readonly unknown[] = [
  "date-time",
  "time",
  "date",
  "duration",
  "email",
  "hostname",
  "uri",
  "ipv4",
  "ipv6",
  "uuid",
];
/** A back-reference, a word boundary or a look-around. */
const REFUSED_IN_PATTERN = /\\[1-9bBk]|\(\?<?[=!]/;
const MOST_OPTIONAL = 24;
const MOST_UNIONS = 16;

export function toAnthropicSchema(call: Call, root: JsonSchema): JsonSchema {
  const refuse = (reason: string, help: string): void =>
    call.report(error("schema_unsupported", `${call.api} cannot take the output schema: ${reason}`, help), "output");
  let optional = 0;
  let unions = 0;

  const schema = rewriteSchema(root, (given, place) => {
    const node = withAnyOf(given);
    const flaw = flawOf(node);
    if (flaw) refuse(`${subjectOf(place)} ${flaw.reason}`, flaw.help);
    if (node.anyOf || typesOf(node).length > 1) unions++;
    if (isObjectSchema(node)) {
      optional += Object.keys(dictIn(node.properties)).filter((name) => !listIn(node.required).includes(name)).length;
      node.type ??= "object";
      node.additionalProperties = false;
    }
    const moved = moveToDescription(node);
    if (moved.length > 0) {
      const message = `${call.api} cannot enforce ${listNames(moved)} on ${subjectOf(place)}, so the model reads it in the description`;
      call.report(warning("schema_unenforced", message, "check the reply with `parseReply`"), "output");
    }
    return withOneType(node);
  });

  if (isRecursive(root)) refuse("it refers to itself", "write out as many levels as you need");
  if (optional > MOST_OPTIONAL)
    refuse(`it has ${optional} optional fields`, `at most ${MOST_OPTIONAL} may be optional`);
  if (unions > MOST_UNIONS)
    refuse(`it has ${unions} unions`, `it may have ${MOST_UNIONS}, and a field with \`?\` is a union with null`);
  return schema;
}

function flawOf(node: JsonSchema): { reason: string; help: string } | undefined {
  if (allowsAnything(node)) return { reason: "may be anything", help: "give it a type" };
  if (choicesOf(node)?.some((choice) => typeof choice === "object" && choice !== null))
    return { reason: "has a choice that is no scalar", help: "write it as `anyOf`" };
  const beside = node.anyOf ? findOtherKey(node, ["anyOf", ...ANNOTATIONS]) : undefined;
  if (beside) return { reason: `has ${quote(beside)} beside a union`, help: "move it into each branch" };
  if (isObjectSchema(node) && hasFreeKeys(node))
    return { reason: "has keys that it does not list", help: "list its keys, or make it a list of { key, value }" };
  return undefined;
}

/** Gives the keywords that it moved. */
function moveToDescription(node: JsonSchema): string[] {
  const moved = Object.keys(node).filter((keyword) => !isTaken(keyword, node[keyword]));
  if (moved.length === 0) return moved;
  const rules = moved.map((keyword) => `${keyword}: ${JSON.stringify(node[keyword])}`).join(", ");
  node.description = node.description ? `${node.description} (${rules})` : rules;
  for (const keyword of moved) delete node[keyword];
  return moved;
}

function isTaken(keyword: string, value: unknown): boolean {
  switch (keyword) {
    case "format":
      return FORMATS.includes(value);
    case "pattern":
      return !REFUSED_IN_PATTERN.test(String(value));
    case "minItems":
      return value === 0 || value === 1;
    case "items":
      return !Array.isArray(value);
    default:
      return STRUCTURE.includes(keyword) || ANNOTATIONS.includes(keyword);
  }
}

/** Anthropic's own SDK sends no list of types beside choices or items, so neither does this. */
function withOneType(node: JsonSchema): JsonSchema {
  const { type, items, minItems, ...rest } = node;
  if (!Array.isArray(type)) return node;
  if (choicesOf(node)) return rest;
  if (!items || isObjectSchema(node)) return node;
  const list = { type: "array", items, ...(minItems !== undefined && { minItems }) };
  return { ...rest, anyOf: type.map((one) => (one === "array" ? list : { type: one })) };
}

function isRecursive(root: JsonSchema): boolean {
  const cleared = new Set<string>();
  const loops = (reference: string, trail: readonly string[]): boolean => {
    if (trail.includes(reference)) return true;
    if (cleared.has(reference)) return false;
    const { $defs: _, definitions: __, ...target } = dictIn(resolvePointer(root, reference));
    let found = false;
    rewriteSchema(target, (node) => {
      if (typeof node.$ref === "string") found ||= loops(node.$ref, [...trail, reference]);
      return node;
    });
    cleared.add(reference);
    return found;
  };
  return loops("#", []);
}
