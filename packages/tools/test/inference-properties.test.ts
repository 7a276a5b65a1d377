import fc from "fast-check";
import { expect, test } from "vitest";
import { generated } from "./type-check.ts";

const SEED = 20261225;
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((texts) => texts.join(""));

// Few names and keys, so that reads meet. Loops and `with` bind `x` and `y`.
const step = fc.constantFrom(".a", ".a", ".a", ".b", ".b", ".b", ".length", "[0]", "[v.b]");
const pathFrom = (names) =>
  joined(
    fc.constantFrom(...names),
    fc.array(step, { maxLength: 2 }).map((steps) => steps.join("")),
  );

function bodyOf(names, depth, hasPartial) {
  const path = pathFrom(names);
  const filter = fc.oneof(
    fc.constantFrom(" | upper", " | json", ' | join: ","', " | length", " | first", " | reverse", ' | default: "d"'),
    joined(" | default: ", path),
  );
  const piped = joined(
    path,
    fc.array(filter, { minLength: 1, maxLength: 2 }).map((filters) => filters.join("")),
  );
  const value = fc.oneof(
    { arbitrary: path, weight: 4 },
    { arbitrary: piped, weight: 2 },
    joined(path, fc.constantFrom(" or ", " and "), path),
  );
  // `#` stands for one path, which the branch then reads.
  const condition = fc.oneof(
    fc.constantFrom(
      "#",
      "#",
      "not #",
      "# != nil",
      "# == nil",
      "# != 0",
      "# | length",
      "(# | length) > 0",
      "(# | length) == 0",
      "# and #.a",
      "not (# or #.b)",
    ),
    joined("#", fc.constantFrom(" or ", " and ", " == "), path),
  );
  const tags = [joined("{{ ", value, " }}")];
  if (hasPartial) tags.push(joined('{{ include "parts/NAME.prompt" with { x: ', value, ", y: ", path, " } }}"));
  if (depth > 0) {
    const inner = (more) => bodyOf([...names, ...more], depth - 1, hasPartial);
    const branches = joined(
      "{{ if ",
      condition,
      " }}",
      inner(["#", "#"]),
      fc.constantFrom("{{ else }}", "{{ elif v.a }}", ""),
      inner(["#"]),
      "{{ end }}",
    );
    tags.push(
      fc.tuple(branches, path).map(([text, chosen]) => text.replaceAll("#", chosen)),
      joined("{{ for x in ", value, " }}", inner(["x", "x"]), fc.constantFrom("", "{{ else }}"), "{{ end }}"),
      joined("{{ for k, y in ", value, " }}", inner(["y", "y"]), "{{ end }}"),
    );
  }
  return fc.array(fc.oneof(...tags), { minLength: 1, maxLength: 2 }).map((parts) => parts.join(""));
}

// Jinja and Handlebars loop over values that nobody means as lists, which the types refuse. So loops read `l`, a list.
function jinjaBodyOf(names, depth) {
  const path = pathFrom(names);
  const suffixes = [
    " | upper",
    " | tojson",
    '.l | join(",")',
    " | length",
    " | first",
    ' | default("d")',
    ".strip()",
    '.get("a")',
    "[:1]",
    " | indent",
    " | trim | tojson",
    '.l | map(attribute="a") | select | join',
  ];
  const value = fc.oneof(
    path,
    path,
    joined(path, fc.constantFrom(...suffixes)),
    joined(path, fc.constantFrom(" or ", " ~ ", " + "), path),
  );
  const tags = [joined("{{ ", value, " }}")];
  if (depth > 0) {
    const inner = (more) => jinjaBodyOf([...names, ...more], depth - 1);
    const condition = fc.constantFrom(
      "#",
      "not #",
      "# is defined",
      "# is not none",
      "# | length > 0",
      "# and #.a",
      "#.a == 1",
      '"a" in #',
      "# > 0",
    );
    const branches = joined(
      "{% if ",
      condition,
      " %}",
      inner(["#", "#"]),
      fc.constantFrom("{% else %}", ""),
      inner([]),
      "{% endif %}",
    );
    const items = fc.constantFrom("", "", " | reverse", ' | selectattr("a")', ' | sort(attribute="a")', " if x.b");
    tags.push(
      fc.tuple(branches, path).map(([text, chosen]) => text.replaceAll("#", chosen)),
      joined(
        "{% for x in ",
        path,
        ".l",
        items,
        " %}",
        inner(["x", "x"]),
        fc.constantFrom("", "{% else %}"),
        "{% endfor %}",
      ),
      joined(
        "{% for k, y in ",
        path,
        fc.constantFrom(".items()", " | dictsort"),
        " %}",
        inner(["y", "y"]),
        "{% endfor %}",
      ),
      joined("{% set y = ", value, " %}", inner(["y"])),
    );
  }
  return fc.array(fc.oneof(...tags), { minLength: 1, maxLength: 2 }).map((parts) => parts.join(""));
}

function handlebarsBodyOf(names, depth) {
  const path = joined(fc.constantFrom(...names), fc.constantFrom("", "", ".a", ".b", ".l.length", ".l.[0]"));
  const tags = [joined("{{", path, "}} ")];
  for (const block of depth > 0 ? ["if", "unless", "each", "with"] : []) {
    const inner = handlebarsBodyOf(
      block === "each" || block === "with" ? ["this", "a", "b", "@root.v.a"] : names,
      depth - 1,
    );
    tags.push(
      joined(
        `{{#${block} `,
        path,
        block === "each" ? ".l}}" : "}}",
        inner,
        fc.constantFrom("", "{{else}}"),
        `{{/${block}}}`,
      ),
    );
  }
  return fc.array(fc.oneof(...tags), { minLength: 1, maxLength: 2 }).map((parts) => parts.join(""));
}

function dataOf(depth) {
  const leaf = fc.constantFrom(null, false, true, 0, 1, "", "a", [], {});
  if (depth === 0) return leaf;
  const inner = dataOf(depth - 1);
  const dict = fc.record(
    { a: inner, b: inner, length: leaf, l: fc.option(fc.array(inner, { maxLength: 2 })) },
    { requiredKeys: [] },
  );
  return fc.oneof(leaf, fc.array(inner, { maxLength: 2 }), dict, fc.record({ a: inner, b: inner }));
}

/** Each looks as if it always needed a field `a`, and does not. Chance seldom writes them with nothing else that fails. */
const NEAR_MISSES = [
  "{{ if v.a and v.a.b }}{{ else }}{{ if v.a }}{{ v.a.a }}{{ end }}{{ end }}",
  "{{ if v.a.b or v.a.length }}{{ v.a.a }}{{ end }}",
  "{{ if not (v.a and v.a.b) }}{{ else }}{{ v.a.a }}{{ end }}",
  '{{ include "parts/NAME.prompt" with { x: v.a | default: v.b } }}',
  "{{ for x in v.a }}{{ for y in v.a }}{{ if x.b }}{{ y.a }}{{ end }}{{ end }}{{ end }}",
  "{{ for x in v.b }}{{ v.a.a }}{{ end }}",
  "{{ if v.b }}{{ elif v.a }}{{ v.a.a }}{{ end }}",
];

function renders(template, values) {
  try {
    template.render(values);
    return true;
  } catch {
    return false;
  }
}

test("an inferred shape never refuses values that render", { timeout: 180_000 }, async () => {
  const sample = fc.record({
    syntax: fc.constantFrom("rich", "rich", "rich", "harn"),
    body: bodyOf(["v.a", "v.b"], 2, true),
    partial: bodyOf(["x", "y", "v.a"], 1, false),
  });
  const rich = (body) => ({ syntax: "rich", body, partial: "{{ x.a }}" });
  const foreign = (syntax, bodies) =>
    fc.sample(bodies, { seed: SEED, numRuns: 100 }).map((body) => ({ syntax, body, partial: "" }));
  const samples = [
    ...fc.sample(sample, { seed: SEED, numRuns: 200 }),
    ...NEAR_MISSES.map(rich),
    ...foreign("jinja", jinjaBodyOf(["v.a", "v.b"], 2)),
    ...foreign("dotprompt", handlebarsBodyOf(["v.a", "v.b"], 2)),
  ];
  const files = samples.flatMap(({ syntax, body, partial }, index) => [
    [`t${index}.prompt`, `---\nsyntax: ${syntax}\n---\n${body.replaceAll("NAME", index)}`],
    [`parts/${index}.prompt`, partial],
  ]);
  const { project, refusalsAmong } = await generated(Object.fromEntries(files));

  const rendering = [];
  const failing = [];
  for (const [index, { body, partial }] of samples.entries()) {
    const template = project.templates.require(`t${index}`);
    const candidates = fc.sample(fc.record({ a: dataOf(3), b: dataOf(3) }), { seed: SEED + index, numRuns: 100 });
    const lineOf = (v) => `({ v: ${JSON.stringify(v)} }) satisfies p.T${index}Arguments; // ${body} PARTIAL ${partial}`;
    const sound = candidates.filter((v) => renders(template, { v }));
    rendering.push(...sound.slice(0, 20).map(lineOf));
    failing.push(
      ...candidates
        .filter((v) => !sound.includes(v))
        .slice(0, 3)
        .map(lineOf),
    );
  }
  const refusals = refusalsAmong([...rendering, ...failing]);
  const isFailing = new Set(failing);
  expect([...refusals].filter(([line]) => !isFailing.has(line))).toEqual([]);
  // Many values must render, and the types must refuse many of the others, or this would prove nothing.
  expect(rendering.length).toBeGreaterThan(1500);
  expect(refusals.size).toBeGreaterThan(100);
});

test("Jinja's methods and loops give types, and a test of a field needs its holder", { timeout: 60_000 }, async () => {
  const body =
    "{{ text.strip() }}{% for k, v in meta.items() %}{{ v }}{% endfor %}{% for k in table %}{{ k }}{% endfor %}{% if user.admin %}!{% endif %}";
  const { refusalsAmong } = await generated({ "t.j2": body }, "syntax: jinja");
  const values = { text: "a", meta: { a: 1 }, table: ["a"], user: {} };
  const lineOf = (change) => `(${JSON.stringify({ ...values, ...change })}) satisfies p.TArguments;`;
  const sound = [{}, { table: { a: 1 } }, { user: null }].map(lineOf);
  const unsound = [{ text: 1 }, { meta: [1] }, { table: 1 }, { user: undefined }].map(lineOf);
  expect([...refusalsAmong([...sound, ...unsound]).keys()]).toEqual(unsound);
});

test("Jinja's filters, `range` and an ordering give types", { timeout: 60_000 }, async () => {
  const body =
    "{% for i in range(n) %}{% endfor %}{% if score > 1 %}{% endif %}{% if notes | length %}{% endif %}{{ text | indent }}" +
    '{% for row in rows | sort(attribute="rank") %}{{ row.name }}{% endfor %}';
  const { refusalsAmong } = await generated({ "t.j2": body }, "syntax: jinja");
  const values = { n: 1, score: 2, text: "a", rows: [{ name: "a", rank: 1 }] };
  const lineOf = (change) => `(${JSON.stringify({ ...values, ...change })}) satisfies p.TArguments;`;
  const sound = [{}, { notes: ["a"] }].map(lineOf);
  const unsound = [{ n: "1" }, { n: undefined }, { score: undefined }, { text: 1 }, { rows: [{ rank: 1 }] }].map(
    lineOf,
  );
  expect([...refusalsAmong([...sound, ...unsound]).keys()]).toEqual(unsound);
});
