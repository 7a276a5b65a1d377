// A loop may ask the same thing of a large value in every turn, which no limit counts. Remembering keeps the time linear.

import { type Dict, isDict } from "./values.ts";

const MANY_ITEMS = 64;
const LONG_TEXT = 1000;

/** What one render has found out about its large values, which do not change while it runs. */
export class Memory {
  /** Whether the running tag has changed a value that the template made. */
  hasChanged = false;
  readonly #keyCounts = new Map<Dict, number>();
  /** The last small result of each pipeline. A large one is printed or looped over, and so is counted. */
  readonly #results = new Map<object, { input: unknown; value: unknown }>();
  readonly #made = new WeakSet<object>();

  /** Notes a list or a dict that the template made. It alone may be changed, so nothing is remembered of it. */
  made<Value extends object>(value: Value): Value {
    this.#made.add(value);
    return value;
  }

  isMade(value: unknown): boolean {
    return this.#made.has(value as object);
  }

  countKeys(dict: Dict): number {
    const count = this.#keyCounts.get(dict) ?? Object.keys(dict).length;
    if (count > MANY_ITEMS && !this.isMade(dict)) this.#keyCounts.set(dict, count);
    return count;
  }

  isLarge(value: unknown): boolean {
    if (this.isMade(value)) return false;
    return isLong(value) || (isDict(value) && this.countKeys(value) > MANY_ITEMS);
  }

  recall(pipeline: object, input: unknown): unknown {
    const last = this.#results.get(pipeline);
    return last?.input === input ? last?.value : undefined;
  }

  remember(pipeline: object, input: unknown, value: unknown): void {
    if (typeof value !== "object" && !isLong(value)) this.#results.set(pipeline, { input, value });
  }
}

/** Whether a value may be large: a quick test, which spares most renders a `Memory`. */
export function mayBeLarge(value: unknown): boolean {
  return isLong(value) || (typeof value === "object" && !Array.isArray(value));
}

function isLong(value: unknown): boolean {
  return typeof value === "string" ? value.length > LONG_TEXT : Array.isArray(value) && value.length > MANY_ITEMS;
}
