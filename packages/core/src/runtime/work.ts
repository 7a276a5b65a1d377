// A loop may search or sort a large value in every turn, and print nothing. So such work counts towards the limit of steps.

import type { ValueRules } from "./semantics.ts";

type Spender = Pick<ValueRules, "spend" | "policy">;

const ITEMS_PER_STEP = 50;
const CHARACTERS_PER_STEP = 2000;

export function countItems(count: number, rules: Spender): void {
  if (count >= ITEMS_PER_STEP) rules.spend(Math.floor(count / ITEMS_PER_STEP) * rules.policy.workCost);
}

export function countText(text: string, rules: Spender): void {
  if (text.length >= CHARACTERS_PER_STEP)
    rules.spend(Math.floor(text.length / CHARACTERS_PER_STEP) * rules.policy.workCost);
}

/** For a walk through nested values, whose many small parts would each be rounded down to nothing. */
export function countParts(count: number, rules: Spender): void {
  rules.spend((count / ITEMS_PER_STEP) * rules.policy.workCost);
}
