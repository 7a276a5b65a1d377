// A loop may search or sort a large value in every turn, and print nothing. So such work has a limit of its own.

import type { ValueRules } from "./semantics.ts";

type Counter = Pick<ValueRules, "work" | "policy">;

const ITEMS_PER_UNIT = 50;
const CHARACTERS_PER_UNIT = 2000;

export function countItems(count: number, rules: Counter): void {
  if (count >= ITEMS_PER_UNIT) rules.work(Math.floor(count / ITEMS_PER_UNIT) * rules.policy.workCost);
}

export function countText(text: string, rules: Counter): void {
  if (text.length >= CHARACTERS_PER_UNIT)
    rules.work(Math.floor(text.length / CHARACTERS_PER_UNIT) * rules.policy.workCost);
}

/** For a walk through nested values, whose many small parts would each be rounded down to nothing. */
export function countParts(count: number, rules: Counter): void {
  rules.work((count / ITEMS_PER_UNIT) * rules.policy.workCost);
}
