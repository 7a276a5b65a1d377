import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { compile, formatDiagnostics } from "../src/index.ts";
import { clip, columnsOf, columnWidths, lineUp, widthOf, wrapWords } from "../src/terminal.ts";

const FAMILY = "👨\u200d👩\u200d👧";
const CHARACTERS = [
  ..."a 語ꀀ、Ａｱ𠮷😀…─\uf900",
  ...["e\u0301", "का", "한".normalize("NFD"), "❤\ufe0f", "👍🏽", "☝🏽", "🇯🇵", "1\ufe0f\u20e3", FAMILY],
];
const characters = fc.array(fc.constantFrom(...CHARACTERS), { maxLength: 20 });
const plain = (text) => [{ text, styles: [] }];
const textOf = (row) => row.map(({ text }) => text).join("");

test("measures as string-width does", () => {
  const texts = fc.string({ unit: fc.constantFrom(...CHARACTERS, "\u200b", "\u00ad", "\ufeff") });
  fc.assert(
    fc.property(texts, (text) => columnsOf(text) === stringWidth(text)),
    { seed: 1, numRuns: 300 },
  );
});

test("wraps within the width, and neither loses, changes nor splits a character", () => {
  const property = fc.property(fc.array(characters), fc.integer({ min: 2, max: 30 }), (words, width) => {
    const rows = wrapWords(
      words.map((word) => plain(word.join(""))),
      width,
    );
    const segmenter = new Intl.Segmenter();
    const shown = rows.flatMap((row) => Array.from(segmenter.segment(textOf(row)), ({ segment }) => segment));
    expect(shown).toEqual(words.flat());
    expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(width);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [false, ["ab", " ", "cd"]],
  [true, ["ab", "cd"]],
])("with dropsGaps %s, a space that does not fit gives %j", (dropsGaps, expected) => {
  expect(wrapWords(["ab", " ", "cd"].map(plain), 2, { dropsGaps }).map(textOf)).toEqual(expected);
});

test.each([
  ["語語語", 6, "語語語"],
  ["語語語", 4, "語…"],
  [FAMILY.repeat(3), 5, `${FAMILY}${FAMILY}…`],
])("clips %s to %i columns", (text, width, expected) => {
  expect(textOf(clip(plain(text), width))).toBe(expected);
});

test("lines up cells by the columns that they take", () => {
  const table = [
    ["日本語", "1", "x"],
    [FAMILY, "100", "y"],
  ].map((cells) => cells.map(plain));
  const lines = table.map((cells) => textOf(lineUp(cells, columnWidths(table), ["left", "right"])));
  expect(lines).toEqual(["日本語    1  x", `${FAMILY}      100  y`]);
});

test.each([FAMILY, "❤\ufe0f", "👍🏽", "🇯🇵", "한".normalize("NFD")])("a code frame counts %s as two columns", (wide) => {
  const marksAfter = (lead) => {
    try {
      compile(`${lead} {{ name }}`).render({});
    } catch ({ diagnostics }) {
      return formatDiagnostics(diagnostics).match(/.*\^/)[0];
    }
    throw new Error("it rendered");
  };
  expect(marksAfter(wide)).toBe(marksAfter("ab"));
});
