import { expect, test } from "vitest";
import { generated } from "./type-check.ts";

const CONFIG = "filters: [shout, wrap, unused]";
const TEMPLATES = {
  "greet.prompt": '{{ user.name | shout | trim }}{{ if note }}{{ include "parts/note.prompt" }}{{ end }}',
  "parts/note.prompt": '{{ "-" | default: (note | wrap: 2) }}{{ note | wrap: 1 }}',
  "quiet.prompt": "---\noutput: { schema: { ok: boolean } }\n---\n{{ name | lower }}",
  "typed.prompt": '---\noutput: { schema: { ok: boolean } }\n---\n{{ "a" | shout }}',
};

test("a prompt asks by type for the app's filters that it calls", async () => {
  const { refusalsAmong } = await generated(TEMPLATES, CONFIG);
  const admitted = [
    "const shout = (text: string) => text.toUpperCase(), wrap = (text: string, width: number) => text.slice(width);",
    'p.greet.withFilters({ shout, wrap }).render({ user: { name: "a" } });',
    'p.quiet.render({ name: "a" });',
    'p.prompts.typed.withFilters({ shout }).request()["~output"]?.ok satisfies boolean | undefined;',
  ];
  const refused = [
    'p.greet.render({ user: { name: "a" } });',
    "p.greet.withFilters({ shout });",
    'p.greet.withFilters({ shout, wrap: "text" });',
    "p.greet.withFilters({ shout, wrap }).render({ user: { nmae: 1 } });",
  ];
  expect([...refusalsAmong([...admitted, ...refused]).keys()]).toEqual(refused);
});

test("it renders with them, and with no other function of the same object", async () => {
  const { greet } = await (await generated(TEMPLATES, CONFIG)).load();
  const filters = { shout: (text) => ` ${text}! `, wrap: (text, width) => `[${text}${width}]`, trim: () => "wrong" };
  expect(greet.withFilters(filters).render({ user: { name: "Ada" }, note: "n" })).toBe("Ada!-[n1]");
});

test("a filter in a built-in one's place is not taken to need what that one does", async () => {
  const templates = {
    "a.prompt": "{{ words | join: 1 }} {{ user.tags | join: 1 }} {{ for r in rows | first }}{{ r.x }}{{ end }}",
  };
  const call = '.render({ words: "a b", user: { tags: 3 }, rows: [[{ y: 1 }]] });';
  const own = await generated(templates, "filters: [join, first]");
  expect(own.refusalsAmong([`p.a.withFilters({ join: String, first: () => [] })${call}`])).toEqual(new Map());
  expect((await generated(templates)).refusalsAmong([`p.a${call}`]).size).toBe(1);
});

test("naming filters that no template calls changes nothing", async () => {
  const templates = { "quiet.prompt": TEMPLATES["quiet.prompt"] };
  expect((await generated(templates, CONFIG)).code).toBe((await generated(templates)).code);
});

test("a Dotprompt file takes the app's helpers, and any value where it reads them all", async () => {
  const templates = { "all.prompt": "{{shout name}} {{json this}}", "one.prompt": "{{name}}" };
  const { load, refusalsAmong } = await generated(templates, "syntax: dotprompt\nfilters: [shout]");
  const { all } = await load();
  expect(all.withFilters({ shout: (text) => `${text}!` }).render({ name: "a", other: 1 })).toBe(
    'a! {"name":"a","other":1}',
  );
  const calls = [
    'p.all.withFilters({ shout: String }).render({ name: "a", other: 1 });',
    'p.one.render({ name: "a", other: 1 });',
  ];
  expect([...refusalsAmong(calls).keys()]).toEqual(calls.slice(1));
});
