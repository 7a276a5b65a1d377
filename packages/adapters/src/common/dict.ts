export type Dict = Record<string, unknown>;

/** It tests the tag and not the prototype, since a test runner's objects come from another realm. */
export function isDict(value: unknown): value is Dict {
  return typeof value === "object" && Object.prototype.toString.call(value) === "[object Object]";
}

export function dictIn(value: unknown): Dict {
  return isDict(value) ? value : {};
}

export function listIn(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The first key that has a value and is not one of `known`. */
export function findOtherKey(dict: Dict, known: readonly string[]): string | undefined {
  return Object.keys(dict).find((key) => !known.includes(key) && dict[key] !== undefined);
}

/** A copy without the keys whose value is undefined, which would override a default when spread. */
export function withoutUnset<Fields extends object>(fields: Fields): Fields {
  const set: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) set[key] = fields[key];
  return set as Fields;
}
