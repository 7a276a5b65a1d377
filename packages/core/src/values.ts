// What a value is, by the rules of a render.

export { overlay, withSetting } from "./project/overlay.ts";
export { pairsOfWritten } from "./runtime/free-text-key.ts";
export { isDict, isMissing, kindOf, own } from "./runtime/values.ts";
