import { join } from "node:path";
import { expect, test } from "vitest";
import { generated } from "./type-check.ts";

const TRIAGE = `---
version: 3
model: anthropic:claude-sonnet-4-5
temperature: 0
arguments:
  ticket:
    fields:
      title: string, one line
      tags?(array): string
      level(enum): [low, high]
  similar: { items: { id: integer, summary: string }, default: [] }
  screenshot: { optional: true }
  history: { type: list, default: [] }
output:
  schema:
    queue(enum): [billing, bug, other]
    reason: string, why it belongs there
    links?(array): string
---
{{ role "system" }}{{ include "parts/policy.prompt" }}{{ cache "5m" }}
{{ messages history }}
{{ role "user" }}{{ ticket.title }}{{ for s in similar }}{{ s.id }}{{ end }}
{{ if screenshot }}{{ media screenshot }}{{ end }}`;
const DECLARED = { "triage.prompt": TRIAGE, "parts/policy.prompt": "Be fair." };
const ADAPTERS = JSON.stringify(join(import.meta.dirname, "../../adapters/src/index.ts"));
const TICKET = 'ticket: { title: "t", level: "low" }';

async function expectVerdicts(templates, admitted, refused) {
  const { refusalsAmong } = await generated(templates);
  const refusals = refusalsAmong([...admitted, ...refused]);
  expect([...refusals].filter(([line]) => !refused.includes(line))).toEqual([]);
  expect([...refusals.keys()]).toEqual(refused);
  return refusals;
}

test("with no declaration, a missing or misspelt field does not compile", async () => {
  const templates = {
    "weather.prompt": "{{ place.city }} {{ place.country.code | upper }}",
    "list.prompt": '{{ for t in tickets | reverse }}{{ include "parts/row.prompt" with { who: t.author } }}{{ end }}',
    "parts/row.prompt": "{{ t.title }} by {{ who.name }}",
    "tested.prompt":
      '{{ t.id }}{{ if t.owner }}{{ t.owner.name }}{{ end }}{{ t.note | default: "-" }}{{ if long }}{{ t.body.text }}{{ end }}',
    "counted.prompt": "{{ if not (xs | length) }}none{{ else }}{{ for x in xs }}{{ x.id }}{{ end }}{{ end }}",
    "nested.prompt":
      '{{ for r in team.rows }}{{ r.id }}{{ team.unit }}{{ end }}{{ team.tags | join: "," }}{{ team.meta | json }}',
    "pairs.prompt": "{{ for key, row in rows }}{{ row.id }}{{ end }}",
    "lax.prompt": "---\nsyntax: harn\n---\n{{ user.name }}{{ for x in xs }}{{ x.id }}{{ end }}",
  };
  const misspelt = 'p.weather.render({ place: { ctiy: "Oslo", country: { code: "no" } } });';
  const refusals = await expectVerdicts(
    templates,
    [
      'p.weather.render({ place: { city: "Oslo", lat: 1, country: { code: "no", eu: false } } });',
      "interface Place { city: string; country: { code: string }; lat: number } declare const place: Place; p.weather.request({ place });",
      'class City { city = "Oslo"; country = { code: "no" } } p.weather.render({ place: new City() });',
      "export const generic = <T extends Place>(place: T) => p.weather.render({ place });",
      "export const typed: Parameters<typeof p.weather.render>[0] & p.WeatherArguments = { place };",
      'p.list.render({ tickets: [{ title: "a", author: { name: "n" }, id: 1 }] }); p.list.render({ tickets: [] });',
      "p.tested.render({ t: { id: 1 } }); p.tested.render({ t: { id: 1, owner: null, body: 1 }, long: false });",
      'p.tested.render({ t: { id: 0, owner: { name: "n" }, note: undefined } }); p.tested.render({ t: { id: 1, owner: {} } });',
      "p.counted.render({}); p.counted.render({ xs: [{ id: 1 }] });",
      'p.nested.render({ team: { rows: [], tags: "a", meta: null } });',
      "interface Rows { a: { id: 1 } } declare const rows: Rows; p.pairs.render({ rows });",
      'p.nested.render({ team: { rows, tags: ["a"], meta: 1, unit: 1 } });',
      "p.lax.render(); p.lax.render({ user: {}, xs: [1, {}, null] });",
    ],
    [
      "p.weather.render({ place: { lat: 1 } });",
      misspelt,
      'p.weather.request({ place: { city: "Oslo", country: {} } });',
      'p.weather.assemble({ place: { city: null, country: { code: "no" } } });',
      'p.weather.render({ place: { city: "Oslo", country: "no" } });',
      "p.weather.render({ place: [] });",
      "p.weather.render({ place, extra: 1 });",
      "interface Point { lat: number } declare const point: Point; p.weather.render({ place: point });",
      'p.list.render({ tickets: [{ title: "a", author: { name: "n" } }, { titel: "a", author: { name: "n" } }] });',
      'p.list.render({ tickets: [{ title: "a", author: { nmae: "n" } }] });',
      "declare const points: Point[]; p.list.render({ tickets: points });",
      'p.tested.render({ t: { id: 1, owner: { nmae: "n" } } });',
      "declare const owned: { id: 1; owner?: Point }; p.tested.render({ t: owned });",
      "p.counted.render({ xs: [{}] });",
      "p.nested.render({ team: { rows: [{}], tags: [], meta: 1 } });",
      "p.nested.render({ team: { rows: [], tags: 1, meta: 1 } });",
      "p.nested.render({ team: { rows: [], tags: [] } });",
      "p.pairs.render({ rows: [{ di: 1 }] });",
    ],
  );
  expect(refusals.get(misspelt)).toContain("Property 'city' is missing");
});

test("a value whose type leaves its fields open is admitted, unless the shape is declared", () =>
  expectVerdicts(
    { ...DECLARED, "list.prompt": "{{ user.name }}{{ for t in tickets }}{{ t.author.name }}{{ end }}" },
    [
      "declare const user: object, tickets: unknown[]; p.list.render({ user, tickets });",
      "declare const row: Record<string, unknown>; p.list.request({ user: row, tickets: [row, { author: user }] });",
      "declare const saved: { name: string | null }, partial: { author?: { name?: string } }[]; p.list.assemble({ user: saved, tickets: partial });",
      "type Json = string | null | Json[] | { [key: string]: Json }; declare const json: Record<string, Json>[]; p.list.render({ user, tickets: json });",
      "const job = { user, tickets, id: 1 }; p.list.render(job);",
      "export const count = (values: p.ListArguments) => values.tickets.length;",
    ],
    [
      "p.list.render({ user });",
      "p.list.render({ user, tickets, extra: 1 });",
      "p.list.render({ user, tickets: [{}] });",
      "declare const maybe: object | undefined; p.list.render({ user: maybe, tickets });",
      "p.triage.render({ ticket: row });",
    ],
  ));

test("declared shapes, media, history and the output have their types", () =>
  expectVerdicts(
    {
      ...DECLARED,
      "look.prompt": '{{ for page in pages }}{{ media page.scan type="image/png" }}{{ end }}',
      "tree.prompt": `---
arguments:
  node:
    schema:
      $ref: "#/$defs/node"
      $defs:
        node: { type: object, required: [id], properties: { id: { anyOf: [{ type: integer }, { const: root }] }, children: { type: array, items: { $ref: "#/$defs/node" } } } }
  circle: { optional: true, schema: { anyOf: [{ type: string }, { $ref: "#" }] } }
output:
  schema: { (*): number }
---
{{ node.id }}`,
    },
    [
      'import type { ModelMessage } from "ai"; declare const history: ModelMessage[];',
      `p.triage.request({ ${TICKET}, history, similar: [{ id: 1, summary: "s", score: 1 }] });`,
      'interface Ticket { title: string; level: "low"; tags?: readonly string[]; id: 1 } declare const ticket: Ticket;',
      'for (const screenshot of ["https://a.test/a.png", new URL("https://a.test"), Buffer.from("a"), new ArrayBuffer(1), null]) p.triage.request({ ticket, screenshot });',
      'p.look.request({ pages: [{ scan: { data: new Uint8Array(1), mediaType: "image/png", filename: "a" } }] });',
      `import { parseReply } from ${ADAPTERS};`,
      'export const output: p.TriageOutput = parseReply(p.triage.request({ ticket }), "");',
      'export const reply: p.TriageOutput = { queue: "bug", reason: "r" }; export const links: string[] | null | undefined = reply.links;',
      "export const identity: [string, string | null, string] = [p.triage.name, p.triage.version, p.triage.hash];",
      'p.tree.render({ node: { id: "root", children: [{ id: 1, children: [] }] } }); export const sums: p.TreeOutput = { a: 1 };',
    ],
    [
      'p.triage.request({ ticket: { title: "t", level: "urgent" } });',
      'p.triage.request({ ticket: { level: "low" } });',
      'p.triage.request({ ticket, similar: [{ id: "1", summary: "s" }] });',
      "p.triage.request({ ticket, screenshot: 1 });",
      'p.triage.request({ ticket, history: "Hi" });',
      'p.look.request({ pages: [{ scan: { path: "a.png" } }] });',
      'export const wrong: p.TriageOutput = { queue: "sales", reason: "r" };',
      'parseReply(p.triage.request({ ticket }), "").cause;',
      'p.tree.render({ node: { id: 1, children: [{ id: "leaf" }] } });',
      'export const words: p.TreeOutput = { a: "1" };',
    ],
  ));

test("a generated prompt gives the request, name, version and hash of the loaded template", async () => {
  const { project, load } = await generated(DECLARED);
  const { triage } = await load();
  const template = project.templates.require("triage");
  const values = { ticket: { title: "t", level: "low" }, screenshot: "https://a.test/a.png" };
  expect(triage.request(values)).toEqual(template.request(values));
  expect(triage.request(values).settings).toEqual({ temperature: 0 });
  expect([triage.name, triage.version, triage.hash]).toEqual(["triage", "3", template.hash]);
});

test("names, choices and descriptions stay text in types", async () => {
  const odd = '*/ "; } `${x}` $Media \u2028 @ts-expect-error';
  const text = JSON.stringify(odd);
  const schema = `{ type: object, properties: { ${text}: { enum: [${text}], description: ${text} }, __proto__: { type: string }, toString: { type: string } } }`;
  const head = `---\narguments:\n  a: { schema: ${schema} }\n  b:\noutput:\n  schema: ${schema}\n---\n`;
  await expectVerdicts(
    {
      "odd.prompt": `${head}{{ b["*/ $Dict"] }}{{ b.__proto__ | default: 1 }}{{ if b.constructor }}{{ b.constructor.x }}{{ end }}`,
    },
    [`p.odd.render({ a: { ${text}: ${text} }, b: { "*/ $Dict": 1 } });`.replaceAll("\u2028", "\\u2028")],
    [`p.odd.render({ a: { ${text}: "other" }, b: { "*/ $Dict": 1 } });`.replaceAll("\u2028", "\\u2028")],
  );
});

test("partials that fan out, and long paths, give a small type", async () => {
  const templates = {
    "t.prompt": `{{ include "parts/0.prompt" }}{{ deep${".a".repeat(500)} }}`,
    "parts/25.prompt": "{{ x.id }}",
  };
  for (let level = 0; level < 25; level++) {
    const include = (key) => `{{ include "${level + 1}.prompt" with { x: x.${key} } }}`;
    templates[`parts/${level}.prompt`] = include("left") + include("right");
  }
  const { code, refusalsAmong } = await generated(templates);
  expect(code.match(/ id: /g)).toHaveLength(100);
  expect(refusalsAmong([]).size).toBe(0);
});
