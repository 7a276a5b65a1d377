// An output schema for Gemini, which takes any JSON Schema and passes over the keywords that it does not know.

import { type JsonSchema, listNames } from "@cuecard/core/requests";
import { warning } from "../catalogue.ts";
import type { Call } from "../common/call.ts";
import { ANNOTATIONS, choicesOf, rewriteSchema, subjectOf, typeOfChoices, withLoneReference } from "./walk.ts";

const KNOWN = [
  ...ANNOTATIONS,
  ...["$ref", "$anchor", "type", "format", "enum", "anyOf", "oneOf", "minimum", "maximum"],
  ...[
    "items",
    "prefixItems",
    "minItems",
    "maxItems",
    "properties",
    "additionalProperties",
    "required",
    "propertyOrdering",
  ],
];

export function toGeminiSchema(call: Call, root: JsonSchema): JsonSchema {
  return rewriteSchema(root, (given, place) => {
    const node = withLoneReference(withPlainEnum(given));
    const ignored = Object.keys(node).filter((keyword) => !KNOWN.includes(keyword));
    if (ignored.length > 0) {
      const message = `${call.api} does not enforce ${listNames(ignored)} on ${subjectOf(place)}`;
      call.report(warning("schema_unenforced", message, "check the reply with `parseReply`"), "output");
    }
    return node;
  });
}

/** Gemini has no `const`, and its `enum` holds only text and numbers. */
function withPlainEnum(node: JsonSchema): JsonSchema {
  const choices = choicesOf(node);
  const values = choices?.filter((choice) => choice !== null) ?? [];
  if (values.length === 0 || values.some((value) => typeof value !== "string" && typeof value !== "number"))
    return node;
  const { const: _, enum: __, type, ...rest } = node;
  const plain = { type: typeof type === "string" ? type : typeOfChoices(values), enum: values };
  return choices?.includes(null) ? { ...rest, anyOf: [plain, { type: "null" }] } : { ...rest, ...plain };
}
