import { decodeBytes } from "@cuecard/core/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { repairBytes } from "../src/fix/repair-bytes.ts";
import { ENCODERS } from "./encoders.ts";

test("a repair of the clean text lands on the same characters of any saved file", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "é", "😀", "$&", " "), maxLength: 3 });
  // The dot keeps a CR from meeting the next line's LF.
  const line = fc.record({ old: word, next: word, end: fc.constantFrom(".\n", ".\r\n", ".\r") });
  const piece = fc.record({ lines: fc.array(line, { maxLength: 3 }), old: word, next: word, isFixed: fc.boolean() });
  const property = fc.property(fc.array(piece), fc.constantFrom(...Object.values(ENCODERS)), (pieces, encode) => {
    const textOf = (part, side, end?) => part.lines.map((at) => at[side] + (end ?? at.end)).join("") + part[side];
    let offset = 0;
    const fixes = pieces.flatMap((part) => {
      const start = offset;
      offset += textOf(part, "old", ".\n").length;
      return part.isFixed ? { start, end: offset, text: textOf(part, "next", ".\n") } : [];
    });
    const saved = decodeBytes(encode(pieces.map((part) => textOf(part, "old")).join("")));
    if ("fault" in saved) throw new Error(saved.fault);
    const expected = encode(pieces.map((part) => textOf(part, part.isFixed ? "next" : "old")).join(""));
    expect(Buffer.from(repairBytes(saved.text, saved.encoding, fixes))).toEqual(expected);
  });
  fc.assert(property, { seed: 20261225, numRuns: 300 });
});
