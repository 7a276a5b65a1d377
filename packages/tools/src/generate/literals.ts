// Users' text as TypeScript that stays text.

import { showControls } from "@cuecard/core/text";

const PLAIN_KEY = /^[A-Za-z_$][\w$]*$/;
/** What a reader cannot see, or an editor or git may change. */
const FRAGILE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufeff]/gu;

function escapeUnit(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function stringLiteral(text: string): string {
  return JSON.stringify(text).replace(FRAGILE, escapeUnit);
}

/** Keeps its lines, so that it reads well in a diff. JavaScript reads a CRLF in it as LF. */
export function templateLiteral(text: string): string {
  const escaped = text
    .replace(/[\\`]|\$(?=\{)/g, "\\$&")
    .replace(/[ \t](?=\n)/g, escapeUnit)
    .replace(FRAGILE, (character) => (character === "\n" || character === "\t" ? character : escapeUnit(character)));
  return `\`${escaped}\``;
}

/** Written bare or in quotes, `__proto__` would set an object's prototype. */
export function propertyKey(name: string): string {
  if (name === "__proto__") return '["__proto__"]';
  return PLAIN_KEY.test(name) ? name : stringLiteral(name);
}

/** An object from its keys and the code of its values. */
export function objectLiteral(entries: readonly (readonly [key: string, code: string])[]): string {
  return entries.length === 0 ? "{}" : `{ ${entries.map(([key, code]) => `${propertyKey(key)}: ${code}`).join(", ")} }`;
}

export function dataLiteral(value: unknown): string {
  if (typeof value === "string") return stringLiteral(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Date) return `new Date(${value.getTime()})`;
  if (Array.isArray(value)) return `[${value.map(dataLiteral).join(", ")}]`;
  return objectLiteral(Object.entries(value).map(([key, item]) => [key, dataLiteral(item)]));
}

/** The text cannot end the comment, nor become a tag or a directive to the compiler. */
export function docComment(text: string): string {
  return `/** ${showControls(text.replace(/\s+/g, " ").trim()).replace(/@|(?<=\*)\//g, "\\$&")} */`;
}
