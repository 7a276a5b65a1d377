import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

/** Runs a shell line on a pseudo-terminal, and types each answer once its question is on the screen. */
async function converse(template: string, line: string, ...turns: [question: string, keys: string][]) {
  const { root, env } = sandbox({ "t.prompt": template });
  const command = `trap : INT; cuecard() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const child = spawn("script", ["-qec", command, "/dev/null"], { cwd: root, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  let raw = "";
  let seen = 0;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    raw += text;
    const [turn] = turns;
    if (!turn || !stripVTControlCharacters(raw.slice(seen)).includes(turn[0])) return;
    seen = raw.length;
    turns.shift();
    child.stdin.write(turn[1]);
  });
  const [status] = await once(child, "close");
  return { status, screen: stripVTControlCharacters(raw).replaceAll("\r", ""), unasked: turns };
}

const rendered = (text: string) => ({ status: 0, screen: expect.stringContaining(`\n${text}\n`), unasked: [] });

describe.runIf(hasScript)("on a terminal", () => {
  test("only the missing values are asked for, and an empty answer is asked again", async () => {
    const template = "---\narguments: { a: First, b: Second, c: Third }\n---\n<{{ a }} {{ b }} {{ c }}>";
    const result = await converse(
      template,
      "cuecard render t.prompt b=2",
      ["a (First): ", "\r"],
      ["a (First): ", "{{ b }}\r"],
      ["c (Third): ", "3\r"],
    );
    expect(result).toEqual(rendered("<{{ b }} 2 3>"));
  });

  test.each([
    ["{ type: number }", "0x10", "16", "16"],
    ["{ type: boolean }", "maybe", "yes", "true"],
    ["{ choices: [dry, warm] }", "wet", " warm ", '"warm"'],
    ["{ type: list }", '{"a": 1}', "[1.10]", "[1.10]"],
    ["{ type: list, choices: [a, b] }", '["c"]', '["b"]', '["b"]'],
  ])("%s refuses %s with the reason, and takes %s", async (declaration, wrong, right, json) => {
    const template = `---\narguments: { x: ${declaration} }\n---\n<{{ x | json }}>`;
    const result = await converse(template, "cuecard render t.prompt", ["): ", `${wrong}\r`], ["): ", `${right}\r`]);
    expect(result).toEqual(rendered(`<${json}>`));
    expect(result.screen).toContain("`x` must be");
  });

  test("an undeclared name that is looped over or read by key is asked for as JSON", async () => {
    const result = await converse(
      "<{{ for x in xs }}{{ x }}{{ end }} {{ user.name }}>",
      "cuecard render t.prompt",
      ["xs (a JSON list): ", '["a", "b"]\r'],
      ["user (a JSON object): ", '{"name": "Ada"}\r'],
    );
    expect(result).toEqual(rendered("<ab Ada>"));
  });

  test("Ctrl-D shows the error, and Ctrl-C exits 130", async () => {
    expect(await converse("{{ a }}", "cuecard explain t.prompt", ["a: ", "\x04"])).toEqual({
      status: 1,
      screen: expect.stringContaining("argument_missing"),
      unasked: [],
    });
    expect(await converse("{{ a }}", "cuecard render t.prompt", ["a: ", "\x03"])).toMatchObject({ status: 130 });
  });

  test.each([
    "cuecard render t.prompt --no-input",
    "cuecard render t.prompt --json",
    "cuecard render t.prompt > out",
    "export CI=true; cuecard render t.prompt",
  ])("%s asks nothing", async (line) => {
    expect(await converse("{{ name }}", line, ["name: ", "Ada\r"])).toMatchObject({
      status: 1,
      screen: expect.stringContaining("argument_missing"),
    });
  });
});
