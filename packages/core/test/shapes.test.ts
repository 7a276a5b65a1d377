import { describe, expect, test } from "vitest";
import { compile, parseTemplate, readValues } from "../src/index.ts";
import { diagnosticsOf } from "./support.ts";

const indented = (yaml, margin) => yaml.replaceAll("\n", `\n${margin}`);
const outputOf = (shape) =>
  parseTemplate(`---\noutput:\n  schema:\n    ${indented(shape, "    ")}\n---\nHi`).request().outputSchema;
const declaring = (details, body = "{{ x | json }}", options = {}) =>
  parseTemplate(`---\narguments:\n  x:\n    ${indented(details, "    ")}\n---\n${body}`, {
    syntax: "rich",
    ...options,
  });
const messageOf = (call) =>
  diagnosticsOf(call)
    .map(({ message }) => message)
    .join("; ");

describe("a shape", () => {
  test("in Picoschema becomes JSON Schema", () => {
    const shape =
      "name: string, the name, in full\nage?: integer\nmood?(enum, how it is): [up, down]\npets(array):\n  kind: any\n(*): boolean";
    expect(outputOf(shape)).toEqual({
      type: "object",
      properties: {
        name: { type: "string", description: "the name, in full" },
        age: { type: ["integer", "null"] },
        mood: { enum: ["up", "down", null], description: "how it is" },
        pets: {
          type: "array",
          items: { type: "object", properties: { kind: {} }, required: ["kind"], additionalProperties: false },
        },
      },
      required: ["name", "pets"],
      additionalProperties: { type: "boolean" },
    });
  });

  test("in JSON Schema is kept", () => {
    expect(outputOf("type: array\nitems: { type: number, minimum: 0.0 }")).toEqual({
      type: "array",
      items: { type: "number", minimum: 0 },
    });
  });

  test("may have fields named `type` and `description`", () => {
    expect(Object.keys(outputOf("type: string\ndescription: string").properties)).toEqual(["type", "description"]);
    expect(declaring("fields: { type: string }").render({ x: { type: "a" } })).toBe('{"type":"a"}');
    expect(
      declaring("items: { type: string, description: string }").render({ x: [{ type: "a", description: "b" }] }),
    ).toContain('"b"');
  });

  test.each([
    ["fields: { a: strng }", "the field `a` has the unknown type `strng`"],
    ["fields: { a: [x, y] }", "the field `a` is a list"],
    ["type: list\nfields: { a: string }", "`fields` describes the type `object`, not `list`"],
    ["items: string\nfields: { a: string }", "`fields` and `items` both give a shape"],
    ['schema: { $ref: "https://example.com/s.json" }', "which is not in it"],
    ["items: integer\ndefault: [1, x]", "in the default, `x[1]` must be a whole number"],
  ])("that is malformed says why: %s", (details, message) => {
    expect(declaring(details).validate()).toMatchObject([
      { code: "declaration_invalid", line: 3, message: expect.stringContaining(message) },
    ]);
  });
});

describe("an argument", () => {
  const LIST = "items:\n  id: integer\n  tags?(array): string\n  size?(enum): [s, m]";

  test.each([
    [[{ id: 1 }, { id: 2 }, { id: "x" }], "`x[2].id` must be a whole number, not `x`"],
    [[{}], "`x[0].id` is missing"],
    [[{ id: 1, tags: [[]] }], "`x[0].tags[0]` must be text, not a list"],
    [[{ id: 1, size: "l" }], "`x[0].size` must be one of `s`, `m`, not `l`"],
  ])("that does not fit names the path, once", (x, message) => {
    expect(messageOf(() => declaring(LIST, "{{ for i in x }}{{ i.id }}{{ end }}").render({ x }))).toBe(message);
  });

  test("may have more fields, and null for an optional one", () => {
    expect(declaring(LIST).render({ x: [{ id: 1, tags: null, more: true }] })).toBe(
      '[{"id":1,"tags":null,"more":true}]',
    );
  });

  test("has its text read as its shape wants, in a copy", () => {
    const x = Object.freeze({ n: "3", on: "false" });
    expect(declaring("fields: { n: number, on: boolean }").render({ x })).toBe('{"n":3,"on":false}');
  });

  test("keeps a number as it was written", () => {
    const values = readValues('{ "x": { "price": 1.10, "version": 2.0 } }');
    expect(
      declaring("fields: { price: number, version: string }", "{{ x.price }} {{ x.version }}").render(values),
    ).toBe("1.10 2.0");
  });

  test("obeys bounds, patterns, references and choices of shapes", () => {
    const tree =
      'schema:\n  type: object\n  properties:\n    n: { type: number, minimum: 0.0 }\n    id: { anyOf: [{ type: integer }, { type: string, pattern: "^a" }] }\n    next: { $ref: "#" }';
    expect(declaring(tree).render({ x: { id: "ab", next: { n: 0 } } })).toContain("next");
    expect(messageOf(() => declaring(tree).render({ x: { next: { next: { n: -1 } } } }))).toBe(
      "`x.next.next.n` must be at least 0, not -1",
    );
    expect(messageOf(() => declaring(tree).render({ x: { id: "b" } }))).toContain("fits none of its 2 shapes");
    const circle = {};
    circle.next = circle;
    expect(diagnosticsOf(() => declaring(tree).render({ x: circle }))[0].code).toBe("limit_exceeded");
  });

  test("is checked within a limit", () => {
    const template = declaring("items: integer", "Hi", { limits: { shapeChecks: 3 } });
    expect(diagnosticsOf(() => template.render({ x: [1, 2, 3] }))[0].help).toContain("limits.shapeChecks");
  });

  test("can be given a shape in the options", () => {
    const prompt = compile("{{ x.a }}", { syntax: "rich", arguments: { x: { fields: { a: "string" } } } });
    expect(messageOf(() => prompt.render({ x: {} }))).toBe("`x.a` is missing");
  });
});
