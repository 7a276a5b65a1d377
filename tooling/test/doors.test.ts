// A value means the same through every door. Each sample is one argument of one template, so a door costs one process.

import { spawn, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { assembleSession } from "../../apps/playground/src/worker/render-session.ts";
import { ROOT } from "../scripts/workspace.mjs";
import { Sandbox } from "./support/sandbox.ts";

const CLI = join(ROOT, "packages/cli/dist/cli.js");
const sandbox = new Sandbox();
afterAll(() => sandbox.remove());

const number = fc.constantFrom("0", "0.0", "-0", "1", "1.0", "1.10", "2.5", "-3", "1e3", "10");
const boolean = fc.constantFrom("true", "false");
const item = fc.oneof(number, boolean, fc.constantFrom('"a"', '"0.0"', '"a, \\"b\\""', "12345678901234567890"));
const list = fc.array(item, { maxLength: 3 }).map((items) => `[${items}]`);
const object = fc
  .uniqueArray(fc.tuple(fc.constantFrom("5", "3", "1", "b", "a"), fc.oneof(item, list)), {
    maxLength: 4,
    selector: ([key]) => key,
  })
  .map((pairs) => `{${pairs.map(([key, value]) => `"${key}":${value}`)}}`);
const samples = fc.sample(
  fc.oneof(
    ...Object.entries({ number, boolean, list, object }).map(([type, json]) =>
      fc.record({ type: fc.constant(type), json }),
    ),
  ),
  { seed: 20261225, numRuns: 80 },
);
const values = samples.map((sample, index) => ({ ...sample, name: `v${index}` }));

function probe({ name, type }) {
  const tested = `{{ ${name} }} {{ ${name} | json }} {{ if ${name} }}T{{ else }}F{{ end }} {{ ${name} == 1 }}`;
  const items = `{{ for key, x in ${name} }} {{ key }}:{{ x }}:{{ not x }}{{ end }}.`;
  return type === "list" || type === "object" ? tested + items : tested;
}

const body = values.map(probe).join("\n");
const asJson = `{${values.map(({ name, json }) => `"${name}": ${json}`)}}`;
const asYaml = (indent) => values.map(({ name, json }) => `${indent}${name}: ${json}\n`).join("");

function cuecard(cwd, ...words) {
  const env = { PATH: process.env.PATH, HOME: cwd };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words], { cwd, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return stdout;
}

const render = (cwd, ...words) => JSON.parse(cuecard(cwd, "render", "t", "--json", "--no-stdin", ...words)).text;

function fromFile(flag, name, content) {
  return (cwd) => {
    writeFileSync(join(cwd, name), content);
    return flag === "--each" ? JSON.parse(cuecard(cwd, "render", "t", flag, name)).text : render(cwd, flag, name);
  };
}

/** These say a value's type themselves. */
const TYPED_DOORS = {
  "key:=JSON": (cwd) => render(cwd, ...values.map(({ name, json }) => `${name}:=${json}`)),
  "--args in JSON": fromFile("--args", "a.json", asJson),
  "--args in YAML": fromFile("--args", "a.yaml", asYaml("")),
  "a JSON row": fromFile("--each", "rows.jsonl", `${asJson}\n`),
  "a test case": (cwd) => {
    writeFileSync(join(cwd, "templates/t.test.yaml"), `- name: one\n  arguments:\n${asYaml("    ")}`);
    cuecard(cwd, "test", "--update");
    return [...readFileSync(join(cwd, "templates/t.test.snap"), "utf8").matchAll(/^\| (.*)$/gm)]
      .map(([, line]) => line)
      .join("\n");
  },
  "the page": (cwd) => {
    const template = readFileSync(join(cwd, "templates/t.prompt"), "utf8");
    return assembleSession({
      template,
      syntax: "rich",
      partials: [],
      values: asYaml(""),
      model: "",
      compare: null,
      style: "",
    }).text;
  },
};

/** These have only text, so the template must declare the type. */
const TEXT_DOORS = {
  "key=value": (cwd) => render(cwd, ...values.map(({ name, json }) => `${name}=${json}`)),
  "a CSV row": fromFile(
    "--each",
    "rows.csv",
    `${values.map(({ name }) => name)}\n${values.map(({ json }) => `"${json.replaceAll('"', '""')}"`)}\n`,
  ),
  MCP: async (cwd) => {
    const server = spawn(process.execPath, [CLI, "mcp"], { cwd, env: { PATH: process.env.PATH, HOME: cwd } });
    const send = (id, method, params) =>
      server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    send(1, "initialize", {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "test", version: "1" },
    });
    send(2, "prompts/get", { name: "t", arguments: Object.fromEntries(values.map(({ name, json }) => [name, json])) });
    for await (const line of createInterface({ input: server.stdout })) {
      const { id, result, error } = JSON.parse(line);
      if (id !== 2) continue;
      server.stdin.end();
      return error ?? result.messages[0].content.text;
    }
  },
};

describe.each([
  ["undeclared", "", TYPED_DOORS],
  [
    "declared",
    `---\narguments:\n${values.map(({ name, type }) => `  ${name}: { type: ${type} }\n`).join("")}---\n`,
    { ...TYPED_DOORS, ...TEXT_DOORS },
  ],
])("%s values", (name, frontMatter, doors) => {
  const cwd = sandbox.folder(name, { "templates/t.prompt": frontMatter + body });

  test.each(Object.keys(doors))("mean through %s what they mean to JSON", async (door) => {
    const lines = (await doors[door](cwd)).split("\n");
    const meanings = values.map(({ json }) => {
      const value = JSON.parse(json);
      return expect.stringContaining(
        ` ${(typeof value === "object" ? Object.keys(value).length : value) ? "T" : "F"} ${value === 1}`,
      );
    });
    expect(lines).toEqual(meanings);
    expect(lines).toEqual(TYPED_DOORS["the page"](cwd).split("\n"));
  });
});
