// A loop may search or sort a large value in every turn, and print nothing. So such work counts towards the limit of steps.

import type { ValueRules } from "./semantics.ts";

const ITEMS_PER_STEP = 50;
const CHARACTERS_PER_STEP = 2000;

export function countItems(count: number, rules: Pick<ValueRules, "spend">): void {
  if (count >= ITEMS_PER_STEP) rules.spend(Math.floor(count / ITEMS_PER_STEP));
}

export function countText(text: string, rules: Pick<ValueRules, "spend">): void {
  if (text.length >= CHARACTERS_PER_STEP) rules.spend(Math.floor(text.length / CHARACTERS_PER_STEP));
}

/** For a walk through nested values, whose many small parts would each be rounded down to nothing. */
export function countParts(count: number, rules: Pick<ValueRules, "spend">): void {
  rules.spend(count / ITEMS_PER_STEP);
}
