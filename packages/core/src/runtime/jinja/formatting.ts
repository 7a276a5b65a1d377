// Python's two ways to fill a pattern: `%` and `format`.

import { quote } from "../../diagnostics/words.ts";
import { matchAt } from "../../source/characters.ts";
import { checkLength } from "../printing.ts";
import type { ValueRules } from "../semantics.ts";
import { type Dict, own } from "../values.ts";
import { countParts } from "../work.ts";
import { entryAt } from "./dicts.ts";
import { isMapping, isTuple, unmarked } from "./kinds.ts";
import {
  finite,
  isNegative,
  MOST_DECIMALS,
  magnitude,
  type Numeric,
  needInteger,
  needNumeric,
  numericOf,
  scaled,
  spell,
} from "./numbers.ts";
import { filterFailed, refusal, unsupported } from "./refusals.ts";
import { type Alignment, offsetOf, pad } from "./text.ts";
import { toRepr, toText } from "./writing.ts";

interface Layout {
  fill: string;
  /** With `=`, the fill goes between the sign and the digits. */
  alignment: Alignment | "=";
  /** What stands before a number that is not negative. */
  sign: string;
  width: number;
  /** What stands between thousands. */
  grouping: string;
  precision: number | undefined;
  type: string;
}

const INTEGER_BASES: Readonly<Record<string, number>> = { d: 10, b: 2, o: 8, x: 16, X: 16 };

const PERCENT_FIELD = /%(?:\((?<key>[^()]*)\))?(?<flags>[-+ 0]*)(?<width>\d*)(?:\.(?<precision>\d*))?(?<type>.?)/gs;
const BRACE_FIELD = /\{\{|\}\}|\{(?<name>\w*)(?:!(?<conversion>[rs]))?(?::(?<spec>[^{}]*))?\}|[{}]/g;
const SPEC =
  /^(?:(?<fill>.)?(?<alignment>[<>^=]))?(?<sign>[-+ ])?(?<zero>0)?(?<width>\d*)(?<grouping>[,_])?(?:\.(?<precision>\d+))?(?<type>[sdboxXeEfFgG%])?$/su;

type Groups = Record<string, string | undefined>;

function fillFields(
  pattern: string,
  field: RegExp,
  rules: ValueRules,
  write: (written: string, groups: Groups) => string,
): string {
  let text = "";
  let at = 0;
  for (let found = matchAt(field, pattern, 0); found; found = matchAt(field, pattern, at)) {
    text += pattern.slice(at, found.index) + write(found[0], found.groups as Groups);
    checkLength(text.length, rules);
    countParts(10, rules);
    at = found.index + found[0].length;
  }
  return text + pattern.slice(at);
}

/** `pattern % given` */
export function formatWithPercent(pattern: string, given: unknown, rules: ValueRules): string {
  const values = isTuple(given) ? given : [given];
  let used = 0;
  const valueFor = (key: string | undefined): unknown => {
    if (key === undefined) {
      if (used >= values.length) throw filterFailed("the pattern has more fields than there are values");
      return values[used++];
    }
    if (!isMapping(given)) throw refusal("a dict for a field with a name", given);
    used = values.length;
    const entry = entryAt(given, key, rules);
    if (!entry) throw filterFailed(`there is no value for the field ${quote(key)}`);
    return entry.value;
  };
  const text = fillFields(
    pattern,
    PERCENT_FIELD,
    rules,
    (written, { key, flags = "", width, precision, type = "" }) => {
      if (written === "%%") return "%";
      if (!/[srdiuoxXeEfFgG]/.test(type))
        throw unsupported(`the field ${quote(written)}`, "for a percent sign, write `%%`");
      const value = valueFor(key);
      const isText = type === "s" || type === "r";
      const alignment = flags.includes("-") ? "<" : flags.includes("0") && !isText ? "=" : ">";
      const layout: Layout = {
        fill: alignment === "=" ? "0" : " ",
        alignment,
        sign: flags.includes("+") ? "+" : flags.includes(" ") ? " " : "",
        width: Number(width),
        grouping: "",
        precision: precision === undefined ? undefined : Number(precision),
        type: type.replace(/[iu]/, "d"),
      };
      if (isText) return layOutText(type === "r" ? reprOfPresent(value, rules) : toText(value, rules), layout, rules);
      const numeric = needNumeric(value);
      return layOutNumber(
        layout.type === "d" && typeof numeric === "number" ? BigInt(Math.trunc(numeric)) : numeric,
        layout,
        rules,
      );
    },
  );
  // Python takes whatever has keys or indexes for a dict, of which no field has to be used.
  const mayBeUnused = isMapping(given) || (Array.isArray(given) && !isTuple(given));
  if (used < values.length && !mayBeUnused) throw filterFailed("there are more values than the pattern has fields");
  return text;
}

/** `pattern.format(...values, ...named)` */
export function formatWithBraces(pattern: string, values: readonly unknown[], named: Dict, rules: ValueRules): string {
  let next = 0;
  let isNumbered = false;
  return fillFields(pattern, BRACE_FIELD, rules, (written, { name, conversion, spec }) => {
    if (written === "{{" || written === "}}") return written.slice(1);
    if (name === undefined)
      throw unsupported("a lone brace, or a field with a step or a field in it", "for a brace, write it twice");
    const isIndex = /^\d+$/.test(name);
    isNumbered ||= isIndex;
    const given = name === "" ? values[next++] : isIndex ? values[Number(name)] : own(named, name);
    if (isNumbered && next > 0) throw filterFailed("the pattern has fields both with and without numbers");
    if (given === undefined) throw filterFailed(`there is no value for the field ${quote(written)}`);
    const value = conversion === "r" ? reprOfPresent(given, rules) : conversion ? toText(given, rules) : given;
    return spec ? formatBySpec(unmarked(value), spec, rules) : toText(value, rules);
  });
}

function reprOfPresent(value: unknown, rules: ValueRules): string {
  return value === null ? toText(value, rules) : toRepr(value, rules);
}

function formatBySpec(value: unknown, spec: string, rules: ValueRules): string {
  const refused = (): unknown => unsupported(`the format ${quote(spec)} for this value`);
  const groups: Groups | undefined = SPEC.exec(spec)?.groups;
  if (!groups) throw refused();
  const { fill, alignment, sign, zero, width, grouping = "", precision, type = "" } = groups;
  const numeric = numericOf(value);
  const layout: Layout = {
    fill: fill ?? zero ?? " ",
    alignment: (alignment as Layout["alignment"] | undefined) ?? (numeric === undefined ? "<" : zero ? "=" : ">"),
    sign: sign === "-" ? "" : (sign ?? ""),
    width: Number(width),
    grouping,
    precision: precision === undefined ? undefined : Number(precision),
    type,
  };
  if (numeric === undefined) {
    if (typeof value !== "string") throw refusal("text or a number for a field with a format", value);
    if (sign || grouping || alignment === "=" || (type && type !== "s")) throw refused();
    return layOutText(value, layout, rules);
  }
  const groupsOddly = grouping && (/[boxX]/.test(type) || (layout.fill === "0" && layout.alignment === "="));
  if (type === "s" || groupsOddly || (precision && !/[efg%]/i.test(type))) throw refused();
  return layOutNumber(numeric, layout, rules);
}

function layOutText(text: string, { precision, width, fill, alignment }: Layout, rules: ValueRules): string {
  const kept = precision === undefined ? text : text.slice(0, offsetOf(text, needInteger(precision, 32)));
  return pad(kept, width, fill, alignment as Alignment, rules);
}

function layOutNumber(numeric: Numeric, layout: Layout, rules: ValueRules): string {
  const { fill, alignment, width, grouping, precision, type } = layout;
  if ((precision ?? 0) > MOST_DECIMALS) throw unsupported(`a precision past ${MOST_DECIMALS}`);
  countParts(100 + (precision ?? 0), rules);
  const sign = isNegative(numeric) ? "-" : layout.sign;
  let digits = digitsOf(magnitude(numeric), type, precision);
  if (type === type.toUpperCase() && type) digits = digits.toUpperCase();
  if (grouping) digits = digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, grouping));
  if (alignment === "=") return sign + pad(digits, width - sign.length, fill, ">", rules);
  return pad(sign + digits, width, fill, alignment, rules);
}

function digitsOf(size: Numeric, type: string, precision: number | undefined): string {
  if (type === "") return spell(size);
  const base = INTEGER_BASES[type];
  if (base) {
    if (typeof size === "number") throw filterFailed(`the format \`${type}\` takes an integer, not ${spell(size)}`);
    return size.toString(base).padStart(precision ?? 0, "0");
  }
  const float = Number(size);
  const decimals = precision ?? 6;
  if (type === "%") return `${fixed(finite(float * 100), decimals)}%`;
  if (/f/i.test(type)) return fixed(float, decimals);
  if (/e/i.test(type)) return scientific(float, decimals);
  const significant = Math.max(decimals, 1);
  const exponent = exponentOf(float, significant - 1);
  const isFixed = exponent >= -4 && exponent < significant;
  const digits = isFixed ? fixed(float, significant - 1 - exponent) : scientific(float, significant - 1);
  return digits.includes(".") ? digits.replace(/\.?0*(?=e|$)/, "") : digits;
}

function withPoint(digits: bigint, decimals: number): string {
  const padded = String(digits).padStart(decimals + 1, "0");
  return decimals === 0 ? padded : `${padded.slice(0, -decimals)}.${padded.slice(-decimals)}`;
}

export function fixed(size: number, decimals: number): string {
  return withPoint(scaled(size, decimals), decimals);
}

/** The power of ten of the first digit, once the number is rounded to this many more. */
function exponentOf(size: number, decimals: number): number {
  const exponent = Number(size.toExponential(100).split("e")[1]);
  return String(scaled(size, decimals - exponent)).length > decimals + 1 ? exponent + 1 : exponent;
}

function scientific(size: number, decimals: number): string {
  const exponent = exponentOf(size, decimals);
  const power = String(Math.abs(exponent)).padStart(2, "0");
  return `${withPoint(scaled(size, decimals - exponent), decimals)}e${exponent < 0 ? "-" : "+"}${power}`;
}
