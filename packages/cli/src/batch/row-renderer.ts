import type { Values } from "@cuecard/core";
import { quote } from "@cuecard/core/diagnostics";
import { isDict, isMissing, own } from "@cuecard/core/values";
import type { Pair } from "../arguments/words.ts";
import { warning } from "./catalogue.ts";
import type { Encoded } from "./encoder.ts";
import { atLine, type Dict } from "./row.ts";

export type RowRenderer<Result = Encoded> = (row: number, values: Dict, line: number) => Result;

/** Renders a row with the values that all rows share. As with `--args`, the command line has the last word. */
export function rowRenderer<Result extends Pick<Encoded, "warnings">>(
  shared: readonly Pair[],
  encode: (row: number, values: Values) => Result,
  file: string,
): RowRenderer<Result> {
  if (shared.length === 0) return encode;

  const sharedKeys = new Set(shared.map(([key]) => key));
  return (row, values, line) => {
    const replaced: string[] = [];
    const pairs = shared.map(([key, value]): Pair => [key, layOver(values[key], value, key, replaced)]);
    for (const key in values) if (!sharedKeys.has(key)) pairs.push([key, values[key]]);
    const encoded = encode(row, pairs);
    // The command line has already warned of its repeated keys.
    const warnings = encoded.warnings.filter(({ code }) => code !== "argument_duplicate");
    for (const path of replaced) {
      const message = `${quote(path)} on the command line replaces the rows' own`;
      warnings.push(atLine(warning("column_overridden", message, "pass it in one place"), file, line));
    }
    return { ...encoded, warnings };
  };
}

/** Objects are merged, so `user.name=Ada` keeps a row's `user.role`. The paths that lose a value join `replaced`. */
function layOver(under: unknown, over: unknown, path: string, replaced: string[]): unknown {
  if (isMissing(under)) return over;
  if (isDict(under) && isDict(over)) {
    const laid = Object.keys(over).map((key) => [key, layOver(own(under, key), over[key], `${path}.${key}`, replaced)]);
    return { ...under, ...Object.fromEntries(laid) };
  }
  if (under !== over) replaced.push(path);
  return over;
}
