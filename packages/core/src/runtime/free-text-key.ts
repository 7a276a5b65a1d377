import { keysInOrder } from "./key-order.ts";
import { FREE_TEXT } from "./names.ts";
import type { Dict } from "./values.ts";

/** Written values as pairs. Free text comes last, and each item of a list of it is a word of its own. */
export function pairsOfWritten(written: Dict): [string, unknown][] {
  const named = keysInOrder(written)
    .filter((key) => key !== FREE_TEXT && key !== "")
    .map((key): [string, unknown] => [key, written[key]]);
  const free = [written[""] ?? [], written[FREE_TEXT] ?? []].flat();
  return [...named, ...free.map((value): [string, unknown] => ["", value])];
}
