import type { Advice } from "../../diagnostics/advice.ts";
import { error, Fault, limitExceeded } from "../../diagnostics/problem.ts";
import type { ValueRules } from "../semantics.ts";
import { readNumber } from "../spellings.ts";
import { nounOf, Stream } from "./kinds.ts";

/** Python fails here too. The name of the filter, method or operator is put before the reason. */
export function filterFailed(reason: string, help?: string | Advice): Fault {
  return new Fault(error("filter_failed", reason, help));
}

export function refusal(wanted: string, found: unknown, help: string | Advice | undefined = helpFor(found)): Fault {
  return filterFailed(`it takes ${wanted}, not ${nounOf(found)}`, help);
}

export function helpFor(found: unknown): string | undefined {
  return found instanceof Stream ? "add `| list` to collect its items" : undefined;
}

/** A word on a command line and a cell of a table are text, even if they spell a number. */
export function helpForNumbers(...operands: unknown[]): Advice | undefined {
  if (!operands.some((operand) => typeof operand === "string" && readNumber(operand) !== undefined)) return undefined;
  return [{ kind: "typedValue", type: "number" }, ", or add `| int` or `| float`"];
}

/** Python gives a result here, which we cannot promise to equal. */
export function unsupported(what: string, help?: string): Fault {
  return new Fault(error("construct_unsupported", `${what} is not supported`, help));
}

/** Refuses a list of this size before it is built. More items than a loop may visit would only fill memory. */
export function checkSize(size: number, { limits }: ValueRules): void {
  if (size <= limits.steps) return;
  const message = `a list or a dict would have more than ${limits.steps.toLocaleString("en")} items`;
  throw new Fault({ ...limitExceeded("steps", limits), message });
}

export function checkDepth(depth: number, { limits }: ValueRules): void {
  if (depth >= limits.depth) throw new Fault(limitExceeded("depth", limits));
}
