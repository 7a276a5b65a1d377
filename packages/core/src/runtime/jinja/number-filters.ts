// Jinja's filters on numbers.

import type { ValueRules } from "../semantics.ts";
import { countItems } from "../work.ts";
import { divide, multiply, power } from "./arithmetic.ts";
import { type Declaration, isOn } from "./declaring.ts";
import { fixed } from "./formatting.ts";
import { unmarked } from "./kinds.ts";
import {
  finite,
  held,
  magnitude,
  needInteger,
  needNumeric,
  numericOf,
  readFloat,
  readInteger,
  round,
} from "./numbers.ts";
import { filterFailed, refusal } from "./refusals.ts";
import { strip } from "./text.ts";

const ON_NUMBERS = { needsInput: true, takesNumbers: true } as const;

export const NUMBER_FILTERS: readonly Declaration[] = [
  {
    name: "abs",
    summary: "The number without its sign",
    example: "-2 | abs",
    ...ON_NUMBERS,
    apply: (value) => held(magnitude(needNumeric(value))),
  },
  {
    name: "int",
    signature: "default? base?",
    summary: "A number or a text as an integer, or else the default, 0",
    example: '"3.9" | int',
    needsInput: true,
    takesNull: true,
    apply: toInteger,
  },
  {
    name: "float",
    signature: "default?",
    summary: "A number or a text as a float, or else the default, 0.0",
    example: '"3" | float',
    needsInput: true,
    takesNull: true,
    apply: (value, [fallback = held(0)], rules) => {
      const float = floatOf(value, rules);
      return float === undefined ? fallback : held(float);
    },
  },
  {
    name: "round",
    signature: "precision? method?",
    summary:
      'Rounds to that many decimals, with a half going to the even side. The method may be `"floor"` or `"ceil"`',
    example: "2.5 | round",
    ...ON_NUMBERS,
    apply: roundBy,
  },
  {
    name: "filesizeformat",
    signature: "binary?",
    summary: "A number of bytes in kB, MB and so on",
    example: "1500 | filesizeformat",
    needsInput: true,
    apply: fileSize,
  },
];

/** Python's `int` and `float` skip less white space than `strip` does. */
function withoutSpace(text: string, rules: ValueRules): string {
  countItems(text.length, rules);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the four separators
  return /[\x1c-\x1f]/.test(text) ? "" : strip(text, null, rules);
}

function floatOf(value: unknown, rules: ValueRules): number | undefined {
  const text = unmarked(value);
  if (typeof text === "string") return readFloat(withoutSpace(text, rules));
  const numeric = numericOf(value);
  return numeric === undefined ? undefined : Number(numeric);
}

function toInteger(value: unknown, [fallback = 0, base = 10]: readonly unknown[], rules: ValueRules): unknown {
  const text = unmarked(value);
  const exact = typeof text === "string" ? readInteger(withoutSpace(text, rules), needInteger(base)) : numericOf(value);
  const numeric = exact ?? floatOf(value, rules);
  if (numeric === undefined) return fallback;
  return held(typeof numeric === "bigint" ? numeric : BigInt(Math.trunc(numeric)));
}

function roundBy(value: unknown, [precision = 0, method = "common"]: readonly unknown[], rules: ValueRules): unknown {
  const numeric = needNumeric(value);
  const decimals = needInteger(precision);
  countItems(50 + Math.min(Math.abs(decimals), 1000), rules);
  if (method === "common") return held(round(numeric, decimals));
  if (method !== "floor" && method !== "ceil") throw filterFailed('the method must be "common", "floor" or "ceil"');
  const scale = power(10, decimals, rules);
  const shifted = needNumeric(multiply(value, scale, rules));
  return divide(held(typeof shifted === "bigint" ? shifted : BigInt(Math[method](shifted))), scale, rules);
}

function fileSize(value: unknown, [binary]: readonly unknown[], rules: ValueRules): string {
  const bytes = floatOf(value, rules);
  if (bytes === undefined) throw refusal("a number", value);
  const isBinary = isOn(binary, rules);
  const base = isBinary ? 1024n : 1000n;
  if (bytes < base) return bytes === 1 ? "1 Byte" : `${BigInt(Math.trunc(bytes))} Bytes`;
  const prefixes = isBinary ? "KMGTPEZY" : "kMGTPEZY";
  let index = 0;
  while (index < prefixes.length - 1 && bytes >= base ** BigInt(index + 2)) index++;
  const size = finite((Number(base) * bytes) / Number(base ** BigInt(index + 2)));
  return `${fixed(size, 1)} ${prefixes[index]}${isBinary ? "iB" : "B"}`;
}
