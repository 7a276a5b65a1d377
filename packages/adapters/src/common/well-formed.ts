/// <reference lib="es2024.string" />

import { isDict } from "./dict.ts";

/** The value itself if all its text is well formed, and else a copy with U+FFFD for each half of a surrogate pair. */
export function toWellFormed(value: unknown): unknown {
  if (typeof value === "string") return value.isWellFormed() ? value : value.toWellFormed();
  if (isWellFormed(value)) return value;
  if (Array.isArray(value)) return value.map(toWellFormed);
  return Object.fromEntries(Object.entries(value as object).map((entry) => entry.map(toWellFormed)));
}

function isWellFormed(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (Array.isArray(value)) return value.every(isWellFormed);
  return !isDict(value) || Object.keys(value).every((key) => key.isWellFormed() && isWellFormed(value[key]));
}
