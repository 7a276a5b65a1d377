// Numbers and strings, as Python reads them.

import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Expression, Literal } from "../../program/expressions.ts";
import type { Range } from "../../source/source.ts";
import { applied } from "./calls.ts";
import { type JinjaCursor, unsupported } from "./cursor.ts";

/** The words that are literals. */
export const CONSTANTS: ReadonlyMap<string, Literal["value"]> = new Map([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["none", null],
  ["None", null],
]);

const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/gsu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

export function literal({ start, end }: Range, value: Literal["value"]): Literal {
  return { kind: "literal", start, end, value };
}

/** No literal is undefined, but the first item of an empty list is. */
export function undefinedAt({ start, end }: Range): Expression {
  return applied({ kind: "list", start, end, items: [] }, { start, end }, "[]", [literal({ start, end }, 0)]);
}

export function parseNumber(cursor: JinjaCursor): Expression {
  const written = cursor.skip();
  const value = Number(written.text.replaceAll("_", ""));
  const isFloat = /^[\d_]+[.eE]/.test(written.text);
  if (isFloat ? !Number.isFinite(value) : !Number.isSafeInteger(value)) {
    throw cursor.faultFrom(written.start, unsupported("a number this large", "put it in quotes"));
  }
  // JSON cannot tell 1.0 from 1.
  const number = literal(written, value);
  return isFloat && Number.isInteger(value) ? applied(number, written, "float literal") : number;
}

/** Strings that stand side by side are one. */
export function parseString(cursor: JinjaCursor): Literal {
  const { start } = cursor.next;
  let value = "";
  while (cursor.next.kind === "string") value += takeContent(cursor);
  return { kind: "literal", start, end: cursor.end, value };
}

function takeContent(cursor: JinjaCursor): string {
  const { text, start } = cursor.skip();
  const content = text.slice(1, -1);
  if (!/[\\\r]/.test(content)) return content;
  return content.replace(/\r\n?/g, "\n").replace(ESCAPE, (written, octal?: string, hex?: string, other = "") => {
    if (octal) return String.fromCodePoint(Number.parseInt(octal, 8));
    if (hex) return String.fromCodePoint(Number.parseInt(hex.slice(1), 16));
    if ("xuU".includes(other)) {
      const message = `${quote(written)} lacks the digits of a character`;
      throw cursor.faultFrom(start, error("expression_invalid", message, "for a backslash, write two"));
    }
    if (other === "N" || other > "\x7f") {
      throw cursor.faultFrom(start, unsupported(`the escape ${quote(written)}`, "for a backslash, write two"));
    }
    return SHORT_ESCAPES[other] ?? written;
  });
}
