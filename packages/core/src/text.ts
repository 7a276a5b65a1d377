// Text as it is saved and shown.

export { ByteDecoder, decodeBytes, type Encoding } from "./load/decode.ts";
export { encodeText } from "./load/encode.ts";
export { bytesAt, compareText, countBytes, showControls, skipSpace } from "./source/characters.ts";
export { toCleanText } from "./source/clean-text.ts";
export { codeDetector } from "./source/code-regions.ts";
export { countBefore, type Range, type Source } from "./source/source.ts";
