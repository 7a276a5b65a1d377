// What a value is, by the rules of a render.

export { pairsOfWritten } from "./arguments/free-text-key.ts";
export { isDict, isMissing, kindOf, own } from "./arguments/values.ts";
export { overlay, withSetting } from "./project/overlay.ts";
