import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import type { Encoding } from "./decode.ts";

/** The reverse of `decodeBytes`, for a file that is rewritten. A byte-order mark is written if the text starts with one. */
export function encodeText(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  if (encoding === "utf-16le") return utf16fromStringLoose(text, "uint8-le");
  return utf16fromStringLoose(text, "uint8-be");
}
