// What a value is, by the rules of a render.

export { withSetting } from "./project/overlay.ts";
export { pairsOfWritten } from "./runtime/free-text-key.ts";
export { setInOrder } from "./runtime/key-order.ts";
export { isDict, isMissing, kindOf, own } from "./runtime/values.ts";
export { withPlainNumbers } from "./runtime/without-numerals.ts";
export { readJson } from "./template/json-values.ts";
export { valueOfText } from "./template/text-values.ts";
export { writeJson } from "./template/values.ts";
