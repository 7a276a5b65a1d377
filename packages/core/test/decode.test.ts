import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteDecoder, decodeBytes, encodeText } from "../src/text.ts";

const SAVED_AS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(text, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
};

test.each(Object.entries(SAVED_AS))(
  "%s reads the same wherever it is cut, and is written back whole",
  (encoding, save) => {
    const texts = fc.string({ unit: fc.constantFrom(..."a\r\né漢😀\ufeff\ufffd") }).map((text) => `\ufeff${text}`);
    const property = fc.property(texts, fc.integer({ min: 1, max: 9 }), (text, size) => {
      const bytes = save(text);
      expect(decodeBytes(bytes)).toEqual({ text, encoding });
      expect(Buffer.from(encodeText(text, encoding))).toEqual(bytes);

      const decoder = new ByteDecoder();
      let streamed = "";
      for (let at = 0; at < bytes.length; at += size) {
        streamed += decoder.decode(bytes.subarray(at, at + size), { stream: true }).text;
      }
      expect(streamed + decoder.decode(new Uint8Array()).text).toBe(text);
    });
    fc.assert(property, { seed: 1 });
  },
);

test("a stream of one byte is not lost", () => {
  const decoder = new ByteDecoder();
  expect(decoder.decode(Buffer.from("a"), { stream: true }).text + decoder.decode(new Uint8Array()).text).toBe("a");
});

test.each([
  ["little-endian UTF-32", "fffe000041000000", "UTF-32"],
  ["big-endian UTF-32", "0000feff00000041", "UTF-32"],
  ["UTF-16 with no mark", "4100e900", "UTF-16 without a byte-order mark"],
  ["a NUL byte", "410042", "NUL bytes"],
  ["Latin-1", "e90a41", "line 1 is not valid UTF-8"],
  ["UTF-8 that is cut short", "410d0a42c3", "line 2 is not valid UTF-8"],
  ["half of a UTF-16 pair", "fffe0a003dd84100", "line 2 is not valid UTF-16LE"],
])("refuses %s", (_, hex, cause) => {
  expect(decodeBytes(Buffer.from(hex, "hex")).fault).toContain(cause);
});
