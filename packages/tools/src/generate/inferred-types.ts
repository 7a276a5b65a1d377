// What a template reads, as a type that refuses only values which could not render.

import type { ReadShape, ValueKind } from "@cuecard/core/analysis";
import { ABSENT, inputMember, OTHER_FIELDS, objectText, readonlyList, UNKNOWN, type Union } from "./type-text.ts";

/** Of several kinds that a value must be of, the one that says most. */
const BY_DETAIL: readonly ValueKind[] = ["number", "text", "object", "dict", "media", "list", "collection", "sequence"];
const NO_OBJECT: Union = ["string", "number", "boolean", "bigint", "readonly unknown[]"];

/** The type of a value that is present. Null if any will do. */
export function inferredType(shape: ReadShape): Union | null {
  const kind = kindOf(shape);
  if (!kind) return shape.fields.size > 0 ? [objectType(shape), ...NO_OBJECT] : null;
  return [...typeOfKind(kind, shape), ...(shape.kinds.get(kind) === "always" ? [] : ["$Empty"])];
}

/** For a value that is known to be a list. */
export function inferredList({ each }: ReadShape): Union {
  if (!each) return [readonlyList(UNKNOWN)];
  return [readonlyList(each.need === "value" ? presentType(each) : orAbsent(each))];
}

/** For a value that is known to be an object. */
export function inferredObject(shape: ReadShape): Union {
  if (shape.fields.size === 0) return [shape.kinds.get("dict") === "always" ? "$Dict" : "object"];
  const mayBeEmpty = shape.kinds.get("object") === "unlessFalse";
  return [objectType(shape), ...(mayBeEmpty ? ["readonly never[]", "Record<string, never>"] : [])];
}

function kindOf({ kinds }: ReadShape): ValueKind | undefined {
  return BY_DETAIL.find((kind) => kinds.get(kind) === "always") ?? BY_DETAIL.find((kind) => kinds.has(kind));
}

function typeOfKind(kind: ValueKind, shape: ReadShape): Union {
  switch (kind) {
    case "object":
      return [objectType(shape)];
    case "number":
      return ["number"];
    case "text":
      return ["string"];
    case "dict":
      return ["$Dict"];
    case "media":
      return ["$Media"];
    case "list":
      return inferredList(shape);
    case "collection":
      // An index signature would check a dict's values, but refuse every interface.
      return [...inferredList(shape), "$Dict"];
    case "sequence":
      return [...inferredList(shape), "string"];
  }
}

function objectType({ fields }: ReadShape): string {
  const members = [...fields].map(([name, field]) =>
    inputMember(name, field.need === "value" ? presentType(field) : orAbsent(field), field.need !== "nothing"),
  );
  return objectText([...members, OTHER_FIELDS]);
}

function presentType(shape: ReadShape): Union {
  return inferredType(shape) ?? ["$Value"];
}

function orAbsent(shape: ReadShape): Union {
  return [...(inferredType(shape) ?? UNKNOWN), ...ABSENT];
}
