import { parseValues } from "@cuecard/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Spelling, toYaml, withValue } from "../src/values/yaml-text.ts";

test.each([
  ["# note\na: x # why\nn: 1.10\nid: 007\n", ["a"], "y", "# note\na: y # why\nn: 1.10\nid: 007\n"],
  ["a: x\n", ["a"], "one\ntwo", "a: |-\n  one\n  two\n"],
  ["a: 1\n", ["a"], "1", 'a: "1"\n'],
  ["a: x\n", ["n"], new Spelling("2.50"), "a: x\nn: 2.50\n"],
  ["", ["user", "tags", 0], "a", "user:\n  tags:\n    - a\n"],
  ["d: { true: a, 5: b }\n", ["d", "true"], "c", 'd: { "true": c, "5": b }\n'],
  ["a:\n", ["a", "b"], true, "a:\n  b: true\n"],
  ["# note\na: x\n", ["a"], undefined, "# note\n"],
  ["a: &x { b: 1 }\nc: *x\n", ["c", "b"], "y", "a: &x { b: 1 }\nc: { b: y }\n"],
  ['{"a": 1.10, "b": "x"}', ["b"], "y\nz", '{\n  "a": 1.10,\n  "b": "y\\nz"\n}\n'],
])("%j with %j set", (text, path, value, expected) => {
  expect(withValue(text, path, value)).toBe(expected);
});

test("any text comes back from the arguments as it was typed", () => {
  const pieces = [..." \n\t#:-'\"{[,|>\\a1é😀\u00a0\u2028\ufeff", "true", "null", "---", "1.10", "// x", "<<"];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));
  const before = fc.constantFrom("a: [x] # c\nz: 1\n", "a:\n  - x # c\nz: 1\n", '{"a": ["x"], "z": 1}');
  fc.assert(
    fc.property(before, text, (values, typed) => {
      expect(parseValues(withValue(values, ["a", 0], typed))).toEqual({ a: [typed], z: 1 });
      expect(parseValues(toYaml(JSON.stringify({ a: [typed], z: typed })))).toEqual({ a: [typed], z: typed });
    }),
    { seed: 3, numRuns: 1500 },
  );
});

test("a test case's JSON reads as YAML", () => {
  expect(toYaml('{"a":[],"b":{"n":2.50,"s":"007"}}')).toBe('a: []\nb:\n  n: 2.50\n  s: "007"\n');
});
