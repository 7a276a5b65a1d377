import { expect, test } from "vitest";
import { LanguageChooser } from "../src/languages.ts";
import { MANIFEST } from "../src/package/contents.ts";

test("only .prompt is claimed", () => {
  expect(MANIFEST.contributes.languages.flatMap(({ extensions }) => extensions)).toEqual([".prompt"]);
});

test.each([
  ["cuecard", "rich", null],
  ["cuecard", "dotprompt", "cuecard-dotprompt"],
  ["plaintext", "jinja", "cuecard-jinja"],
  ["jinja-html", "jinja", null],
  ["markdown", "rich", null],
  ["cuecard-jinja", "rich", null],
] as const)("a %s file in the syntax %s is switched to %s", (current, syntax, expected) => {
  expect(new LanguageChooser().choose("a", current, syntax)).toBe(expected);
});

test("the language follows the syntax, until the user picks one", () => {
  const chooser = new LanguageChooser();
  expect(chooser.choose("a", "cuecard", "dotprompt")).toBe("cuecard-dotprompt");
  expect(chooser.choose("a", "cuecard-dotprompt", "rich")).toBe("cuecard");
  expect(chooser.choose("a", "plaintext", "rich")).toBeNull();
  chooser.forget("a");
  expect(chooser.choose("a", "plaintext", "rich")).toBe("cuecard");
});
