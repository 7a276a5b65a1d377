import fc from "fast-check";
import { expect, test } from "vitest";
import { dataLiteral, templateLiteral } from "../src/generate/literals.ts";

test("any text stays text in a literal, also after a CRLF checkout", () => {
  const pieces = ["\n", "\r", " ", "\0", "`", "$", "{", "\\", '"', "\ud800", "\u2028", "😀", "u", "__proto__"];
  const evaluate = (code: string) => new Function(`return ${Buffer.from(code.replace(/ *\n/g, "\r\n"))}`)();
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (text) => {
    expect(evaluate(templateLiteral(text))).toBe(text);
    expect(Object.entries(evaluate(dataLiteral({ [text]: [text] })))).toEqual([[text, [text]]]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
