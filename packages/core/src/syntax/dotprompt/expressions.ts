// Operands and calls of helpers to expressions.

import { error, warning } from "../../diagnostics/problem.ts";
import { nearest } from "../../diagnostics/suggest.ts";
import { plural, quote } from "../../diagnostics/words.ts";
import type { Expression, FilterCall } from "../../program/expressions.ts";
import { NAME_IT } from "../../runtime/call-names.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import type { Call, Operand, Pair } from "./calls.ts";
import { applied, stepsInto, undefinedAt, whole } from "./contexts.ts";
import type { Scope } from "./scope.ts";
import { BLOCK_HELPERS, TAG_HELPERS } from "./tags.ts";

/** The app's helpers that are there to replace a missing value, and so get one even where they are printed. */
const FALLBACKS = ["default", "or"];
const HELPER_NAME = /^[^\s.]+$/;

export class Expressions {
  readonly #builder: TreeBuilder;
  readonly #scope: Scope;

  constructor(builder: TreeBuilder, scope: Scope) {
    this.#builder = builder;
    this.#scope = scope;
  }

  lower(operand: Operand): Expression {
    if (operand.kind === "path") return whole(this.#scope.resolve(operand));
    if (operand.kind === "call") return this.lowerCall(operand, false);
    const { start, end, value } = operand;
    return value === undefined ? undefinedAt(operand) : { kind: "literal", start, end, value };
  }

  /** The helper that a tag calls, if one has the name at its head. */
  helperOf({ head }: Call): string | null {
    const name = this.#scope.helperNameOf(head);
    if (name === null) return null;
    return BLOCK_HELPERS.includes(name) || TAG_HELPERS.includes(name) || this.#givesValue(name) ? name : null;
  }

  lowerCall(call: Call, isPrinted: boolean): Expression {
    const name = this.helperOf(call);
    if (name === null || !this.#givesValue(name)) return this.#lowerMistaken(call, name);
    const { start, end } = call;
    const filter = this.#builder.grammar.filters.get(name);
    const isFit = filter?.isCustom || (name === "json" ? this.fits(call, 1, ["indent"]) : this.fits(call, 2));
    const [input = applied(undefinedAt(call), "no operand", call), ...operands] = call.operands.map((operand) =>
      this.lower(operand),
    );
    const [key] = operands;
    if (name === "lookup" && !filter?.isCustom && input.kind === "values" && key?.kind === "literal") {
      return stepsInto(input, [{ start, end, key: String(key.value) }], this.#builder.grammar.isPartial === true);
    }
    const pairs = this.pairsOf(call);
    const lowered: FilterCall = {
      start,
      end,
      name,
      arguments: [...operands, ...pairs.map(({ value }) => this.lower(value))],
    };
    if (pairs.length > 0) lowered.keywords = pairs.map((pair) => pair.name);
    if (!isFit) lowered.isBroken = true;
    if (filter?.isOverride) lowered.isOverridden = true;
    if (filter?.isCustom && (!isPrinted || FALLBACKS.includes(name))) lowered.takesMissing = true;
    return { kind: "pipeline", start, end, input, filters: [lowered] };
  }

  /** Holds a call of a built-in helper against what that takes. A pair that it would ignore gets a warning. */
  fits(call: Call, operands: number, pairs: readonly string[] = []): boolean {
    const name = quote(call.head.spelling);
    for (const pair of call.pairs.filter((given) => !pairs.includes(given.name))) {
      const help = pairs.length > 0 ? `it reads ${pairs.map((known) => quote(known)).join(" and ")}` : "remove it";
      this.#builder.report(warning("marker_ignored", `${name} does not read ${quote(pair.name)}`, help), pair);
    }
    const count = call.operands.length;
    if (count === operands) return true;
    const help =
      count === 0 && !BLOCK_HELPERS.includes(call.head.spelling)
        ? `for a value of this name, write {{this.${call.head.spelling}}}`
        : null;
    this.#builder.report(error("tag_invalid", `${name} takes ${plural(operands, "value")}, not ${count}`, help), call);
    return false;
  }

  /** In the order in which Handlebars hands them on, which is from the last. */
  pairsOf({ pairs }: Call): Pair[] {
    const seen = new Set<string>();
    for (const pair of pairs) {
      if (seen.has(pair.name))
        this.#builder.report(error("tag_invalid", `${quote(pair.name)} is given twice`, "remove one"), pair);
      if (pair.value.kind === "constant" && pair.value.value === undefined) {
        const message = "Handlebars ignores a pair that is written as `undefined`";
        this.#builder.report(error("construct_unsupported", message, "remove it, or write `null`"), pair);
      }
      seen.add(pair.name);
    }
    return pairs.toReversed();
  }

  /** An expression that never runs, in which the operands of a call still count as read. */
  broken(call: Call): Expression {
    const { start, end } = call;
    const operands = [...call.operands, ...call.pairs.map(({ value }) => value)].map((operand) => this.lower(operand));
    const filter: FilterCall = {
      start,
      end,
      name: call.head.spelling,
      arguments: operands,
      takesMissing: true,
      isBroken: true,
    };
    return { kind: "pipeline", start, end, input: undefinedAt(call), filters: [filter] };
  }

  #givesValue(name: string): boolean {
    return this.#builder.grammar.filters.has(name) && HELPER_NAME.test(name);
  }

  #lowerMistaken(call: Call, helper: string | null): Expression {
    const { head } = call;
    if (helper === null) {
      this.reportUnknown(call, ["json", "lookup", "role", "media", "section"]);
    } else {
      const help = BLOCK_HELPERS.includes(helper)
        ? `write {{#${helper} …}} … {{/${helper}}}`
        : "give it a tag of its own";
      const orValue = call.end === head.end ? `; for a value of this name, write {{this.${helper}}}` : "";
      this.#builder.report(error("tag_invalid", `the helper ${quote(helper)} gives no value`, help + orValue), head);
    }
    return this.broken(call);
  }

  reportUnknown({ head }: Call, builtIn: readonly string[]): void {
    const { start, end, spelling } = head;
    this.#builder.report(error("filter_unknown", `there is no helper ${quote(spelling)}`), head, () => {
      const own = [...this.#builder.grammar.filters.values()].filter(({ isCustom }) => isCustom);
      const text = nearest(spelling, [...builtIn, ...own.map(({ name }) => name)]);
      if (text === undefined) return { help: `if it is your app's, ${NAME_IT}` };
      return { help: `did you mean ${quote(text)}?`, suggestion: { start, end, text } };
    });
  }
}
