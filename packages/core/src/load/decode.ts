import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { toCleanText } from "../source/clean-text.ts";

/** The encodings that a file may be saved in. */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** The text keeps its byte-order mark and its line ends. A fault is worded to follow "cannot read FILE: ". */
export type Decoded = { text: string; encoding: Encoding } | { fault: string; line: number };

export interface Piece {
  /** More pieces follow, so this one may end inside a character. */
  stream?: boolean;
  /** The line that the piece starts on, for naming a fault. */
  line?: number;
}

const UTF16_MARK_BYTES = 2;
const HOLDS_NUL = "it holds NUL bytes, so it is binary, UTF-32, or UTF-16 without a byte-order mark";

/** Decodes a whole file. */
export function decodeBytes(bytes: Uint8Array): Decoded {
  return new ByteDecoder().decode(bytes);
}

/** The one place where bytes become text: UTF-8, or UTF-16 with a byte-order mark. It never guesses. */
export class ByteDecoder {
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  /** A first piece that was too short to hold a mark. */
  #held: number[] = [];

  decode(piece: Uint8Array, { stream = false, line = 1 }: Piece = {}): Decoded {
    const isFirst = this.#decoder === undefined;
    const bytes = this.#held.length > 0 ? Uint8Array.from([...this.#held.splice(0), ...piece]) : piece;
    if (isFirst && stream && bytes.length < UTF16_MARK_BYTES) {
      this.#held = [...bytes];
      return { text: "", encoding: "utf-8" };
    }

    this.#decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true, ignoreBOM: true });
    const encoding = this.#decoder.encoding as Encoding;
    try {
      const text = this.#decoder.decode(bytes, { stream });
      if (!text.includes("\0")) return { text, encoding };
    } catch {
      // Its error says neither where nor why.
    }
    return describeFault(bytes, encoding, line, isFirst);
  }
}

function describeFault(bytes: Uint8Array, encoding: Encoding, firstLine: number, isFirst: boolean): Decoded {
  const marked = new TextDecoder(encoding).decode(bytes);
  // A later piece may start with the rest of a character, which is no fault.
  const text = isFirst ? marked : marked.replace(/^\ufffd{1,3}/, "");
  const holdsNul = text.includes("\0");
  const before = text.slice(0, Math.max(0, text.indexOf(holdsNul ? "\0" : "\ufffd")));
  const line = firstLine + toCleanText(before).split("\n").length - 1;
  return { fault: holdsNul ? HOLDS_NUL : `line ${line} is not valid ${encoding.toUpperCase()}`, line };
}
