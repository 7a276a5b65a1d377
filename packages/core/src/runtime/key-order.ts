// JavaScript lists an object's whole-number keys first, in rising order. A dict that was written in another order says so.

import type { Dict } from "./values.ts";

/** An ordinary property, so that a copy by spreading keeps it. */
const ORDER = Symbol("key order");

type Ordered = Dict & { [ORDER]?: readonly string[] };

/** A dict's keys in the order in which they were written. */
export function keysInOrder(dict: Dict): string[] {
  const keys = Object.keys(dict);
  const order = (dict as Ordered)[ORDER];
  return order ? [...new Set([...order.filter((key) => Object.hasOwn(dict, key)), ...keys])] : keys;
}

export function hasWrittenOrder(value: object): boolean {
  return ORDER in value;
}

/** Makes `keysInOrder` give these keys first, in this order. */
export function keepOrder(dict: Dict, order: readonly string[]): void {
  if (keysInOrder(dict).some((key, index) => index < order.length && key !== order[index]))
    (dict as Ordered)[ORDER] = order;
}

/** Sets a key as an own property, even `__proto__`. A new key comes last. */
export function setInOrder(dict: Dict, key: string, value: unknown): void {
  const order = /^\d/.test(key) && !Object.hasOwn(dict, key) ? [...keysInOrder(dict), key] : null;
  Object.defineProperty(dict, key, { value, enumerable: true, writable: true, configurable: true });
  if (order) keepOrder(dict, order);
}
