import { conform, Misfit } from "@cuecard/core/requests";
import fc from "fast-check";
import { toStrictJsonSchema } from "openai/lib/transform";
import { describe, expect, test } from "vitest";
import { parseReply } from "../src/index.ts";
import { requestOf, send } from "./support.ts";

const TEXT = { type: "string" };
const NULL = { type: "null" };
const object = (properties, rest = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...rest,
});
const withSchema = (schema, matter) => requestOf("Hi", { output: { schema }, ...matter });
const fields = (count, mark = "") =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}${mark}`, "string"]));
const nested = (depth) => (depth === 0 ? "string" : { a: nested(depth - 1) });
const TREE = object({ children: { type: "array", items: { $ref: "#" } } });

function refusalOf(request, text) {
  try {
    parseReply(request, text);
  } catch (thrown) {
    const [{ code, line, message }] = thrown.diagnostics;
    return `${code}@${line}: ${message}`;
  }
}

describe("for OpenAI", () => {
  const formatOf = (schema) => {
    const { body, ...rest } = send("responses", withSchema(schema));
    return { ...body?.text.format, ...rest };
  };

  test.each([
    [
      { "a?": "string", "b?(enum)": ["x"] },
      object({ a: { type: ["string", "null"] }, b: { type: ["string", "null"], enum: ["x", null] } }),
    ],
    [{ type: "object", properties: { a: TEXT } }, object({ a: { anyOf: [TEXT, NULL] } })],
    [object({ a: { oneOf: [TEXT, { const: 1 }] } }), object({ a: { anyOf: [TEXT, { const: 1, type: "number" }] } })],
    [
      object({ a: { $ref: "#/$defs/a", description: "d" } }, { $defs: { a: TEXT } }),
      object({ a: { anyOf: [{ $ref: "#/$defs/a" }], description: "d" } }, { $defs: { a: TEXT } }),
    ],
    [TREE, TREE],
  ])("%j is written in strict form", (schema, strict) => {
    expect(formatOf(schema)).toEqual({
      type: "json_schema",
      name: "t",
      schema: strict,
      strict: true,
      found: [],
      said: "",
    });
  });

  test.each([
    [{ a: "any" }, "`a` may be anything"],
    [{ a: { "(*)": "string" } }, "`a` has keys that it does not list"],
    [object({ a: { type: "array", items: { not: TEXT } } }), "`a[]` has `not`"],
    [object({ a: { ...TEXT, format: "uri" } }), "`a` has the format `uri`"],
    [object({ a: TEXT, b: { $ref: "#/properties/a" } }), "`b` refers to"],
    [object({ a: { anyOf: [TEXT, NULL], additionalProperties: false } }), "`a` has `additionalProperties` without"],
    [object({ a: { $ref: "#", required: ["a"] } }), "`a` has `required` without"],
    [object({ a: { ...TEXT, patternProperties: {} } }), "`a` has `patternProperties` without"],
    [object({ a: { $ref: "#", $defs: { b: TEXT } } }), "beside a reference"],
    [object({ a: TEXT }, { $defs: { b: false } }), "a schema that nothing fits"],
    [nested(11), "more than 10 objects deep"],
    [{ "a(enum)": Object.keys(fields(1001)) }, "more than 1,000 choices"],
  ])("strict mode is off, with a warning that says why (%#)", (schema, reason) => {
    const format = formatOf(schema);
    expect(format).toMatchObject({
      strict: false,
      found: ["schema_unenforced@2"],
      said: expect.stringContaining(reason),
    });
    expect(format.schema).toEqual(withSchema(schema).outputSchema);
  });

  test("a schema at the limits is strict, and one that is no object is an error", () => {
    expect(formatOf(nested(10)).strict).toBe(true);
    expect(formatOf({ "a(enum)": Object.keys(fields(1000)) }).strict).toBe(true);
    expect(formatOf({ type: "array", items: TEXT }).found).toEqual(["schema_unsupported@2"]);
  });

  test("the prompt's name is made one that the API takes", () => {
    const request = withSchema({ a: "string" });
    const nameOf = (name) =>
      send("chat", { ...request, prompt: { ...request.prompt, name } }).body.response_format.json_schema.name;
    expect([nameOf("support/größe"), nameOf("a".repeat(70)).length]).toEqual(["support_gr_e", 64]);
  });

  test("the AI SDK is told when strict mode is off", () => {
    const request = withSchema({ a: "any" });
    const providerOptions = { openai: { strictJsonSchema: false } };
    expect(send("aiSdk", request, { model: "openai:gpt-5" })).toMatchObject({
      body: { providerOptions },
      found: ["schema_unenforced@2"],
    });
    expect(send("aiSdk", request, { model: "google:gemini-3-flash" }).found).toEqual([]);
  });
});

describe("for Anthropic", () => {
  const schemaOf = (schema) => {
    const { body, ...rest } = send("anthropic", withSchema(schema));
    return { schema: body?.output_config.format.schema, ...rest };
  };

  test("objects are closed, and optional fields stay optional", () => {
    const open = {
      type: "object",
      properties: { a: { oneOf: [TEXT, NULL] }, b: { type: ["array", "null"], items: TEXT } },
    };
    const properties = { a: { anyOf: [TEXT, NULL] }, b: { anyOf: [{ type: "array", items: TEXT }, NULL] } };
    expect(schemaOf(open)).toEqual({
      schema: { type: "object", properties, additionalProperties: false },
      found: [],
      said: "",
    });
  });

  test("a constraint that it cannot enforce moves into the description", () => {
    const kept = { ...TEXT, pattern: "^a+$", format: "uri" };
    const { schema, found } = schemaOf(
      object({
        minimum: { type: "integer", minimum: 1, description: "A rank" },
        kept,
        word: { ...TEXT, pattern: "(?=a)" },
      }),
    );
    expect(schema.properties).toEqual({
      minimum: { type: "integer", description: "A rank (minimum: 1)" },
      kept,
      word: { ...TEXT, description: 'pattern: "(?=a)"' },
    });
    expect(found).toEqual(["schema_unenforced@2", "schema_unenforced@2"]);
  });

  test.each([
    [{ a: "any" }, "`a` may be anything"],
    [{ "(*)": "string" }, "keys that it does not list"],
    [TREE, "refers to itself"],
    [fields(17, "?"), "17 unions"],
    [
      { type: "object", properties: Object.fromEntries(Object.keys(fields(25)).map((name) => [name, TEXT])) },
      "25 optional fields",
    ],
  ])("what it has no mode for is an error (%#)", (schema, reason) => {
    expect(schemaOf(schema)).toMatchObject({ found: ["schema_unsupported@2"], said: expect.stringContaining(reason) });
  });

  test("16 unions and a definition used twice are taken, but not by a model before 4.5", () => {
    expect(schemaOf(fields(16, "?")).found).toEqual([]);
    expect(
      schemaOf(object({ a: { $ref: "#/$defs/t" }, b: { $ref: "#/$defs/t" } }, { $defs: { t: TEXT } })).found,
    ).toEqual([]);
    expect(send("anthropic", withSchema({ a: "string" }), { model: "claude-sonnet-4-20250514" }).found).toEqual([
      "schema_unsupported@2",
    ]);
  });
});

describe("for Gemini", () => {
  test("choices are text or numbers, and a keyword that it passes over gets a warning", () => {
    const { body, found, said } = send(
      "gemini",
      withSchema(object({ a: { enum: ["x", null] }, b: { const: "y" }, c: { ...TEXT, maxLength: 3 } })),
    );
    expect(body.config.responseJsonSchema).toEqual(
      object({
        a: { anyOf: [{ ...TEXT, enum: ["x"] }, NULL] },
        b: { ...TEXT, enum: ["y"] },
        c: { ...TEXT, maxLength: 3 },
      }),
    );
    expect([found, said]).toEqual([["schema_unenforced@2"], expect.stringContaining("`maxLength` on `c`")]);
  });

  test("tools go with a schema only from version 3 on", () => {
    const tools = { t: { description: "d", input: { a: "string" } } };
    const model = "gemini-2.5-flash";
    expect(send("gemini", withSchema({ a: "string" }), { model }).found).toEqual([]);
    expect(send("gemini", withSchema({ a: "string" }, { tools }), { model }).found).toEqual(["schema_unsupported@2"]);
  });
});

describe("parseReply", () => {
  const request = withSchema({ "queue(enum)": ["billing", "bug"], "steps?(array)": { id: "integer" } });

  test.each(['{"queue":"bug"}', '\ufeff\n```json\r\n{"queue":"bug"}\r\n```\n', '```\n{"queue":"bug"}```'])(
    "reads %j",
    (text) => {
      expect(parseReply(request, text)).toEqual({ queue: "bug" });
    },
  );

  test.each([
    ['{"queue":"sales"}', "`queue` in the reply must be one of `billing`, `bug`, not"],
    ['{"queue":"bug","steps":[{"id":1},{"id":"2"}]}', "`steps[1].id` in the reply must be a whole number"],
    ['{"queue":null}', "`queue` in the reply must be one of"],
    ["{}", "`queue` in the reply is missing"],
    ['{"queue":"bug","__proto__":{}}', "`__proto__` in the reply is not allowed"],
    ["[]", "the reply must be an object"],
    ['{"queue":"bu', "the reply's JSON is broken"],
    ["I cannot help.", "the reply is not JSON: `I cannot help.`"],
    [null, "the reply is empty"],
    [{ choices: [] }, "the reply is not text"],
  ])("refuses %j", (text, message) => {
    expect(refusalOf(request, text)).toContain(`reply_invalid@2: ${message}`);
  });

  test("needs an output schema", () => {
    expect(refusalOf(requestOf("Hi"), "{}")).toContain("output_undeclared");
  });

  test("refuses a reply that nests without end", () => {
    expect(refusalOf(withSchema(TREE), `${'{"children":['.repeat(20_000)}${"]}".repeat(20_000)}`)).toContain(
      "limit_exceeded",
    );
  });

  test("keeps a null that the schema allows, and removes one that only strict mode added", async () => {
    expect(parseReply(request, '{"queue":"bug","steps":null}')).toEqual({ queue: "bug", steps: null });
    const branch = (kind, note) => object({ kind: { const: kind }, note }, { required: ["kind"] });
    const $defs = { step: { anyOf: [branch("a", TEXT), branch("b", { type: ["string", "null"] })] } };
    const union = withSchema(object({ steps: { type: "array", items: { $ref: "#/$defs/step" } } }, { $defs }));
    const text = JSON.stringify({
      steps: [
        { kind: "a", note: null },
        { kind: "b", note: null },
      ],
    });
    const expected = { steps: [{ kind: "a" }, { kind: "b", note: null }] };
    expect(parseReply(union, text)).toStrictEqual(expected);
    expect(await send("aiSdk", union).body.output.parseCompleteOutput({ text }, {})).toStrictEqual(expected);
  });

  test("gives back, from any reply in strict form, the value that was meant", () => {
    // A schema, a value of it, and that value as strict mode has the model write it.
    const leaf = (schema, value) => fc.constant({ schema, value, written: value });
    const { record } = fc.letrec((tie) => ({
      any: fc.oneof(
        { maxDepth: 3 },
        leaf(TEXT, "a"),
        leaf({ enum: [1, 2] }, 2),
        leaf({ type: ["integer", "null"] }, 3),
        tie("list"),
        tie("record"),
      ),
      list: tie("any").map(({ schema, value, written }) => ({
        schema: { type: "array", items: schema },
        value: [value],
        written: [written],
      })),
      record: fc
        .array(fc.tuple(tie("any"), fc.constantFrom("required", "present", "absent")), { minLength: 1, maxLength: 3 })
        .map((members) => {
          const [schema, value, written] = [{ type: "object", properties: {}, required: [] }, {}, {}];
          for (const [at, [member, kind]] of members.entries()) {
            const key = ["type", "items", "not"][at];
            schema.properties[key] = member.schema;
            if (kind === "required") schema.required.push(key);
            written[key] = kind === "absent" ? null : member.written;
            if (kind !== "absent" || Array.isArray(member.schema.type))
              value[key] = kind === "absent" ? null : member.value;
          }
          return { schema, value, written };
        }),
    }));
    fc.assert(
      fc.property(record, ({ schema, value, written }) => {
        const request = withSchema(schema);
        const { format } = send("responses", request).body.text;
        expect(format.strict).toBe(true);
        // OpenAI's own helper throws on a schema that is not strict, and changes one that is not yet.
        expect(toStrictJsonSchema(format.schema)).toEqual(format.schema);
        expect(conform(written, format.schema)).not.toBeInstanceOf(Misfit);
        expect(parseReply(request, JSON.stringify(written))).toStrictEqual(value);
      }),
      { seed: 3, numRuns: 150 },
    );
  });
});
