// Handlebars templates that nest blocks and partials over odd contexts, and tell null, undefined and `{}` apart.

import type { Random } from "../fuzz/inputs.ts";
import type { Sample } from "./language.ts";

const OPERANDS = [
  ...["this", ".", "none", "none.x", "this.none", "inner", "inner.none", "absent", "given", "length", "none.length"],
  ...["../this", "../none", "../inner.none", "../../this", "@root.none", "@root.none.x", "@root.inner", "@root.odd"],
  ...["(lookup this 'none')", "null", "undefined", "@root.odd.x", "@root.odd.length", "@root.odd.[0]", "@root.odd.x.y"],
  ...[
    "[0]",
    "item",
    "item.none",
    "item.length",
    "@key",
    "@../index",
    "@first",
    "@index.x",
    "(lookup @root.odd 0)",
    "(lookup absent 0)",
  ],
];
const ODD_VALUES = [null, null, null, 0, 1, "", "1", "text", true, false, [], [1], { none: null, inner: null }];
const DEEPEST = 3;

export function generateContexts(random: Random): Sample {
  const depth = random.below(DEEPEST);
  const odd = (): unknown => structuredClone(random.pick(ODD_VALUES));
  const list = Array.from({ length: 1 + random.below(2) }, odd);
  return {
    template: `x${bodyOf(random, depth, ["p", "q"])}`,
    files: { "_p.prompt": bodyOf(random, depth + 1, ["q"]), "_q.prompt": bodyOf(random, DEEPEST - 1, []) },
    values: { none: null, yes: true, empty: [], list, inner: odd(), odd: odd() },
  };
}

function bodyOf(random: Random, depth: number, partials: readonly string[]): string {
  const operand = (): string => random.pick(OPERANDS);
  const inside = (): string => bodyOf(random, depth + 1, partials);
  const offers = (): string =>
    random.pick(["", "", ` ${operand()}`]) + random.pick(["", "", ` given=${operand()}`, ` none=${operand()}`]);
  const probes = [
    () => `{{#ifEquals ${operand()} ${random.pick(["null", "undefined"])}}}={{else}}!{{/ifEquals}}`,
    () => `{{same (kind ${operand()})}}`,
    () => `{{#if ${operand()}}}T{{else}}F{{/if}}`,
    () => (random.below(4) === 0 ? `{{json ${operand()}}}` : "-"),
  ];
  const include = (): string => (partials.length > 0 ? `{{> ${random.pick(partials)}${offers()}}}` : "-");
  const blocks = [
    () => `{{#if 1}}${inside()}{{/if}}`,
    () => `{{#unless 1}}{{else}}${inside()}{{/unless}}`,
    () => `{{#ifEquals 1 1}}${inside()}{{/ifEquals}}`,
    () => `{{#each @root.list}}${inside()}{{/each}}`,
    () => `{{#each @root.list as |item|}}${inside()}{{/each}}`,
    () => `{{#with ${operand()} as |item|}}${inside()}{{/with}}`,
    () => `{{#each @root.empty}}{{else}}${inside()}{{/each}}`,
    () => `{{#with ${operand()}}}${inside()}{{else}}${inside()}{{/with}}`,
    () => `{{^absent}}${inside()}{{/absent}}`,
    () => `{{#@root.yes}}${inside()}{{/@root.yes}}`,
    () => `{{#@root.odd}}${inside()}{{else}}${inside()}{{/@root.odd}}`,
    () => `{{#> absent${offers()}}}${inside()}{{/absent}}`,
    include,
    include,
    include,
  ];
  const statement = (): string => random.pick(depth >= DEEPEST || random.below(4) === 0 ? probes : blocks)();
  return Array.from({ length: 1 + random.below(2) }, statement).join("");
}
