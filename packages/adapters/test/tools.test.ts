import { tool } from "ai";
import { expect, test } from "vitest";
import { z } from "zod";
import { APIS, requestOf, send } from "./support.ts";

const inputSchema = {
  type: "object",
  properties: { query: { type: "string" } },
  required: ["query"],
  additionalProperties: false,
};
const search = { description: "Search", inputSchema };
const named = requestOf("Hi", { tools: ["search"] });
const withInput = (input, name = "t") => requestOf("Hi", { tools: { [name]: { description: "d", input } } });

test.each([
  [
    "chat",
    (body) => body.tools,
    { type: "function", function: { name: "search", description: "Search", parameters: inputSchema, strict: true } },
  ],
  [
    "responses",
    (body) => body.tools,
    { type: "function", name: "search", description: "Search", parameters: inputSchema, strict: true },
  ],
  ["anthropic", (body) => body.tools, { name: "search", description: "Search", input_schema: inputSchema }],
  [
    "gemini",
    (body) => body.config.tools,
    { functionDeclarations: [{ name: "search", description: "Search", parametersJsonSchema: inputSchema }] },
  ],
])("%s offers only the listed tools, as the app defines them", (api, toolsOf, expected) => {
  const { body, found } = send(api, named, { tools: { search, remove: search } });
  expect([toolsOf(body), found]).toStrictEqual([[expected], []]);
});

test("the AI SDK gets the app's own tool, whole", () => {
  const own = tool({
    description: "Search",
    inputSchema: z.object({ query: z.string() }),
    needsApproval: true,
    execute: () => "",
  });
  expect(send("aiSdk", named, { tools: { search: own, remove: own } }).body.tools).toEqual({ search: own });
});

test("the AI SDK holds a call to the front matter's schema", async () => {
  const { validate } = send("aiSdk", withInput({ id: "integer" })).body.tools.t.inputSchema;
  expect(await validate({ id: 1 })).toEqual({ success: true, value: { id: 1 } });
  expect((await validate({ id: "1" })).error.message).toMatch(/^id must be a whole number/);
});

test.each(APIS)("%s needs a definition of a tool that is only named", (api) => {
  expect(send(api, named).found).toEqual(["tool_undefined@2"]);
  expect(send(api, requestOf("Hi", { tools: ["constructor"] }), { tools: {} }).found).toEqual(["tool_undefined@2"]);
});

test("a tool that is given in vain gets a warning", () => {
  expect(send("chat", requestOf("Hi"), { tools: { search } }).found).toEqual(["tool_unused@null"]);
  const misspelt = send("aiSdk", withInput({ a: "string" }, "search"), { tools: { serach: { execute: () => "" } } });
  expect(misspelt).toMatchObject({ found: ["tool_unused@2"], said: expect.stringContaining("`search`") });
});

test("a name or an input that the API refuses is an error", () => {
  const renamed = (name) => ({ ...named, tools: [{ name, ...search }] });
  expect(send("chat", renamed("a".repeat(64))).found).toEqual([]);
  expect(send("chat", renamed("a".repeat(65))).found).toEqual(["tool_unsupported@2"]);
  expect(send("anthropic", renamed("a.b")).found).toEqual(["tool_unsupported@2"]);
  expect(send("gemini", renamed("a.b")).found).toEqual([]);
  expect(send("gemini", renamed("1st")).found).toEqual(["tool_unsupported@2"]);
  const given = (inputSchema) => send("anthropic", named, { tools: { search: { inputSchema } } });
  expect(given({ type: "string" }).found).toEqual(["tool_unsupported@2"]);
  expect(given(z.object({})).said).toContain("z.toJSONSchema");
  expect(given(z.toJSONSchema(z.object({}))).found).toEqual([]);
});

test("a tool is strict for OpenAI only if it would get no null that its schema forbids", () => {
  const sent = (input) => send("responses", withInput(input)).body.tools[0];
  expect(sent({ "limit?": "integer" })).toMatchObject({ strict: true, parameters: { required: ["limit"] } });
  const lax = { type: "object", properties: { limit: { type: "integer" } } };
  expect(sent(lax)).toMatchObject({ strict: false });
  expect(sent(lax).parameters).toEqual(lax);
});
