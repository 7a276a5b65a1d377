import { error, Fault } from "../../diagnostics/problem.ts";
import type { Print } from "../../program/instructions.ts";
import { asNumber } from "../numeral.ts";
import type { Output } from "../output.ts";

/** Where in each output the last `first` addend ends. */
const ends = new WeakMap<Output, number>();

/** For a value that has just been printed, from `start` on. */
export function checkAddend({ addend }: Print, value: unknown, output: Output, start: number): void {
  if (typeof asNumber(value) !== "number" && typeof value !== "boolean") return;
  if (addend === "first") ends.set(output, output.text.length);
  if (addend === "first" || ends.get(output) !== start) return;
  const message = "Handlebars would add this value to the one before it, and print the sum";
  throw new Fault(error("construct_unsupported", message, "put text between the two, or print one with {{json …}}"));
}
