import { expect, test } from "vitest";
import { placeFiles } from "../src/assist/place-files.ts";
import { readDropped } from "../src/assist/read-dropped.ts";
import { FIRST_SESSION } from "../src/shell/examples.ts";
import { assembleSession } from "../src/worker/render-session.ts";

const listOf = (files) => Object.entries(files).map(([path, text]) => ({ path, text }));
const sessionOf = (template, partials = {}) => ({ ...FIRST_SESSION, template, partials: listOf(partials) });
const MAIN = '{{ include "parts/a.prompt" }}';
const NESTED = '{{ include "b.prompt" }}';

test.each([
  ["on the template", "template"],
  ["on its tab", { partial: "parts/a.prompt" }],
  ["on another tab", { partial: "z.prompt" }],
])("a file replaces the partial of its name when it is dropped %s", (_where, target) => {
  const before = sessionOf(MAIN, { "parts/a.prompt": "old", "z.prompt": "z" });
  const { session } = placeFiles(before, listOf({ "a.prompt": "new" }), target);
  expect(session).toEqual(sessionOf(MAIN, { "parts/a.prompt": "new", "z.prompt": "z" }));
});

test.each([
  ["b.prompt", "a.prompt", "main.prompt"],
  ["a.prompt", "main.prompt", "b.prompt"],
  ["main.prompt", "b.prompt", "a.prompt"],
])("the includes decide, in the order %s, %s, %s", (...names) => {
  const texts = { "main.prompt": MAIN, "a.prompt": NESTED, "b.prompt": "B" };
  const files = names.map((path) => ({ path, text: texts[path] }));
  const { session } = placeFiles(FIRST_SESSION, files, "template");
  expect(session).toEqual({
    ...sessionOf(MAIN, { "parts/a.prompt": NESTED, "parts/b.prompt": "B" }),
    path: "main.prompt",
  });
});

test("a partial that was dropped alone makes way for its template", () => {
  const first = placeFiles(FIRST_SESSION, listOf({ "a.prompt": "A" }), "template");
  const { session } = placeFiles(first.session, listOf({ "main.prompt": MAIN }), "template", first.main);
  expect(session).toEqual({ ...sessionOf(MAIN, { "parts/a.prompt": "A" }), path: "main.prompt" });
});

test("a data file that the template brings in is no file of arguments", () => {
  const template = ">>> file://data/schema.json";
  const { session } = placeFiles(sessionOf(template), listOf({ "schema.json": "{}", "v.yaml": "a: 1" }), "template");
  expect(session).toEqual({ ...sessionOf(template, { "data/schema.json": "{}" }), values: "a: 1" });
});

test("of two tabs with one name, the one that it is dropped on decides", () => {
  const before = sessionOf("", { "x/a.md": "x", "y/a.md": "y" });
  const files = listOf({ "a.md": "new" });
  expect(placeFiles(before, files, "template").problem).toContain("x/a.md or y/a.md");
  expect(placeFiles(before, files, { partial: "y/a.md" }).session).toEqual(
    sessionOf("", { "x/a.md": "x", "y/a.md": "new" }),
  );
});

test("the syntax that a file's name gives ends with that file", () => {
  const skill = placeFiles(FIRST_SESSION, [{ path: "SKILL.md", text: "a", syntax: "agent" }], "template").session;
  expect(skill.syntax).toBe("agent");
  expect(placeFiles(skill, listOf({ "b.md": "b" }), "template").session.syntax).toBe("plain");
});

test.each([
  [
    "jinja",
    {
      "base.j2": '<{% block b %}{% endblock %}{% include "parts/end.j2" %}',
      "end.j2": ">",
      "page.j2": '{% extends "layouts/base.j2" %}{% block b %}x{% endblock %}',
    },
    "<x>",
  ],
  ["dotprompt", { "_tone.prompt": "kind", "a.prompt": "Be {{> tone}}." }, "Be kind."],
  ["jinja", { "a.prompty": "---\nname: a\n---\nsystem:\nOne\nuser:\nTwo" }, "One\n\nTwo"],
  ["plain", { "rules.txt": "No.", "a.md": ">>> file://docs/rules.txt" }, "No."],
])("dropped files in %s render: %j", async (syntax, texts, text) => {
  const files = await Promise.all(listOf(texts).map(({ path, text }) => readDropped(new File([text], path))));
  const { session } = placeFiles({ ...FIRST_SESSION, values: "" }, files, "template");
  expect([session.syntax, assembleSession(session).text]).toEqual([syntax, text]);
});
