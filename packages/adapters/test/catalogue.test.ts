import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CATALOGUE } from "../src/catalogue.ts";

test("each code is expected by some test", () => {
  const names = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".test.ts"));
  const tests = names.map((name) => readFileSync(join(import.meta.dirname, name), "utf8")).join("");
  expect(Object.keys(CATALOGUE).filter((code) => !tests.includes(code))).toEqual([]);
});
