import fc from "fast-check";
import { expect, test } from "vitest";
import { nameFor, sample } from "./marked.ts";

const HEAD = "---\narguments:\n  xs: { items: { a: string } }\n  b: B\n---\n";
const RICH =
  '{{ for x in xs }}{{ x.a | join: "," }}{{ include "parts/p.md" with { c: b } }}{{ else }}😀{{ end }}{{# c #}}';
const TEMPLATES = {
  plain: `${HEAD}{{b}} $ARGUMENTS 😀\n>>> file://templates/parts/p.md`,
  agent: "---\narguments: b c\n---\n$b ${input:c} {{d}} $ARGUMENTS[0] `{{e}}`",
  rich: `${HEAD}{{ role "user" }}\n{{ set y = b }}${RICH}`,
  harn: `${RICH}{{ raw }}{{{{ endraw }}`,
  dotprompt:
    "---\ninput:\n  schema:\n    b?: string\n---\n{{#each xs as |x|}}{{../b}}{{@index}}{{> q c=x.a}}{{else}}{{json b}}{{/each}}{{! c }}",
  jinja:
    '{% extends "base.j2" %}{% block m %}{% for k, v in xs.items() if v is odd %}{{ v|trim ~ b }}{% set c %}{# d #}{% endset %}{% endfor %}{% endblock %}',
};
const OTHERS = {
  "parts/p.md": "{{ c }}{{ b }}",
  "_q.prompt": "{{c}}{{@root.b}}",
  "base.j2": "{{ b }}{% block m %}{% endblock %}",
  "main.test.yaml": "- name: one\n  arguments: { b: 1, xs: [] }",
};
const PIECES = [
  "",
  "{{",
  "}}",
  "{%",
  "%}",
  "{#",
  '"',
  "'",
  ".",
  "|",
  "(",
  "[",
  "\n",
  "\n---\n",
  " ",
  "#",
  "/",
  ">",
  "@",
  "$",
  ":",
  "-",
  "\ud83d",
  "\0",
];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...PIECES)), { minLength: 1, maxLength: 3 });
const mutated = (text, changes) =>
  changes.reduce(
    (old, [at, cut, piece]) => old.slice(0, at % (old.length + 1)) + piece + old.slice((at % (old.length + 1)) + cut),
    text,
  );
const RUNS = { seed: Number(process.env.SEED ?? 17), numRuns: Number(process.env.RUNS ?? 3), endOnFailure: true };

/** Asks for everything everywhere, and holds each range against its file. */
async function askEverything(service, path) {
  const expectInside = (ranges, file = path) => {
    for (const { start, end, path: own = file } of ranges) {
      if (!(start >= 0 && start <= end && end <= service.textOf(own).length))
        expect.fail(`${start}-${end} is outside ${own}`);
    }
  };
  const text = service.textOf(path);
  const flat = (parts) => parts.flatMap((part) => [part, part.head, ...flat(part.children)]);
  expectInside([
    ...(await service.diagnostics(path)),
    ...(await service.highlights(path)),
    ...(await service.folds(path)),
  ]);
  expectInside([...flat(await service.parts(path)), ...(await service.cases(path)).cases]);
  expectInside((await service.render(path, "one")).spans.map(({ source }) => source));
  for (let offset = 0; offset <= text.length; offset++) {
    const { from = offset, options = [] } = (await service.complete(path, offset)) ?? {};
    const replaced = options.map(({ replaces = 0 }) => ({ start: from, end: offset + replaces }));
    // The protocol wants a completion's range on one line.
    expect(replaced.filter(({ start, end }) => text.slice(start, end).includes("\n"))).toEqual([]);
    const [hover, name, renamed] = [
      await service.hover(path, offset),
      await service.renameable(path, offset),
      await service.rename(path, offset, "z"),
    ];
    const actions = await service.actions(path, { start: offset, end: offset });
    const places = [await service.definitions(path, offset), await service.references(path, offset)];
    expectInside(
      [replaced, hover ?? [], name ?? [], renamed, ...places, ...actions.map((action) => action.edits)]
        .flat()
        .filter((found) => !found.refusal),
    );
  }
}

test.each(Object.entries(TEMPLATES))(
  "%s: every feature answers at every offset of a mutated template and its partial",
  async (syntax, text) => {
    const partial = { dotprompt: "_q.prompt", jinja: "base.j2" }[syntax] ?? "parts/p.md";
    const property = fc.asyncProperty(edits, edits, async (ofMain, ofPartial) => {
      const { service, pathOf } = sample(syntax, mutated(text, ofMain), {
        ...OTHERS,
        [partial]: mutated(OTHERS[partial], ofPartial),
      });
      await askEverything(service, pathOf(nameFor(syntax)));
      await askEverything(service, pathOf(partial));
    });
    await fc.assert(property, RUNS);
  },
  600_000,
);

const NAME = fc.constantFrom("a", "b", "c");
const LOGIC = {
  rich: {
    loop: "{{ for X in Y }}…{{ end }}",
    branch: "{{ if X }}…{{ end }}",
    others: ["{{ set X = Y }}", '{{ include "parts/p.md" with { X: Y } }}'],
    include: '{{ include "parts/p.md" }}',
  },
  jinja: {
    loop: "{% for X in Y %}…{% endfor %}",
    branch: "{% if X %}…{% endif %}",
    others: ["{% set X = Y %}", "{% with X = Y %}…{% endwith %}"],
    include: '{% include "parts/p.md" %}',
  },
  dotprompt: {
    loop: "{{#each X}}{{../Y}}{{@root.X}}{{/each}}",
    branch: "{{#if X}}…{{/if}}",
    others: ["{{> q X=Y}}"],
    include: "{{> q}}",
  },
};

function bodies(forms: string[], depth = 2): fc.Arbitrary<string> {
  const inner = depth === 0 ? fc.constant("") : bodies(forms, depth - 1);
  const tag = fc
    .tuple(fc.constantFrom("{{X}}", "{{X}}", ...forms), NAME, NAME, inner)
    .map(([form, x, y, body]) => form.replaceAll("X", x).replaceAll("Y", y).replace("…", body));
  return fc.array(tag, { minLength: 1, maxLength: 3 }).map((tags) => tags.join(" "));
}

test.each(Object.entries(LOGIC))(
  "%s: a rename changes no render",
  async (syntax, { loop, branch, others, include }) => {
    const cases = "- name: one\n  arguments: { a: [[[1]]], b: [[[2]], [[3]]], c: [[[4]]] }";
    const property = fc.asyncProperty(
      bodies([loop, branch, include, ...others]),
      bodies([loop, branch], 0),
      fc.nat(),
      async (main, partial, pick) => {
        const text = `{{a}}{{b}}{{c}}${main}`;
        const { service, pathOf, edited } = sample(syntax, text, {
          [syntax === "dotprompt" ? "_q.prompt" : "parts/p.md"]: partial,
          "main.test.yaml": cases,
        });
        const path = pathOf(nameFor(syntax));
        const before = await service.render(path, "one");
        const names = [...text.matchAll(/\b[abc]\b/g)];
        const renamed = await service.rename(path, names[pick % names.length].index, "z");
        fc.pre(before.text !== null && !renamed.refusal);
        expect(renamed).not.toEqual([]);
        for (const [name, changed] of Object.entries(edited(renamed))) service.setText(pathOf(name), changed);
        expect((await service.render(path, "one")).text).toBe(before.text);
      },
    );
    await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 30 });
  },
  600_000,
);
