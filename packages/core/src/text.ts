// Text as it is saved and shown.

export { columnsOf } from "./diagnostics/code-frame.ts";
export { compareText, showControls } from "./source/characters.ts";
export { codeDetector } from "./source/code-regions.ts";
export { decodeBytes, type Encoding, toCleanText } from "./source/decode.ts";
export { countBefore, type Range, type Source } from "./source/source.ts";
