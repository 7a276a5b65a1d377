import { compile } from "@cuecard/core";
import fc from "fast-check";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { countingLinesOnce } from "../src/diff/token-change.ts";
import { cachedPrefix, loadTokenizer } from "../src/tokens.ts";

describe("the tokenizer", async () => {
  const tokenizer = await loadTokenizer();

  test("counts a long text as one pass of the encoding does, whatever it holds", () => {
    const parts = [..."aB1 \n\t/.'sé漢😀𝒜\u0301\ufeff\x85", "\ud800", "\udc00", "<|endoftext|>", " word", "'ll"];
    const texts = fc.array(fc.constantFrom(...parts), { minLength: 4000, maxLength: 6000 });
    const property = fc.property(texts, (list) => {
      const text = `${list.join("")}\nend`;
      const starts = tokenizer.starts(text);
      expect(starts.length).toBe(encode(text, { disallowedSpecial: new Set() }).length);
      expect([tokenizer.count(text), countingLinesOnce(tokenizer)(text)]).toEqual([starts.length, starts.length]);
      expect(starts.at(-1)).toBe(text.length - "end".length);
    });
    fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });

  test("counts a megabyte with no spaces", () => {
    expect(tokenizer.count("a".repeat(2 ** 20))).toBe(2 ** 17);
  });
});

test.each([
  ["{{ if vip }}Hurry. {{ end }}{{ q }}", { vip: false }, "vip"],
  ["{{ if vip }}{{ name }}: {{ end }}{{ q }}", { vip: false }, "vip"],
  ["{{ if vip }}{{ name }}: {{ end }}{{ q }}", { name: "Bo" }, "name"],
  ["{{ for x in xs }}{{ name }}{{ end }}{{ q }}", { xs: [1, 2] }, "xs"],
])("the prefix of %j, against a call with %j, ends at the argument that differs", (template, change, argument) => {
  const values = { vip: true, name: "Al", xs: [1], q: "Why?" };
  const [a, b] = [values, { ...values, ...change }].map((given) =>
    compile(template, { syntax: "rich" }).explain(given),
  );
  const count = ({ length }) => length;
  expect([cachedPrefix(a, count, b), cachedPrefix(b, count, a)]).toMatchObject([{ argument }, { argument }]);
});
