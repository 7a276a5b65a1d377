import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

describe("--budget", () => {
  const docs = Array.from({ length: 30 }, (_, index) => `Document number ${index}.`);
  const FILES = {
    "templates/answer.prompt": "Read these.\n{{ for doc in docs priority=1 }}\n{{ doc }}\n{{ end }}\nAnswer.",
    "docs.json": JSON.stringify({ docs }),
    "rows.jsonl": `${JSON.stringify({ docs })}\n${JSON.stringify({ docs: ["Short."] })}\n`,
  };
  const CALL = ["answer", "--args", "docs.json", "--budget", "40"];
  const KEPT = `Read these.\n${docs.slice(0, 7).join("\n")}\nAnswer.`;

  test("render keeps what fits, and warns of the rest at its tag", () => {
    const { status, stdout, stderr } = sandbox(FILES).run("render", ...CALL);
    expect({ status, stdout }).toEqual({ status: 0, stdout: `${KEPT}\n` });
    expect(encode(KEPT).length).toBeLessThanOrEqual(40);
    expect(stderr).toMatch(/budget_cut\]: the budget drops 23 turns of `docs`\n --> templates\/answer.prompt:2:1/);
  });

  test("a request, a batch's row, a run and an explanation make the same cuts", () => {
    const box = sandbox(FILES);
    const json = (...words) => JSON.parse(box.run(...words).stdout);
    const dropped = [{ kind: "turns", file: "templates/answer.prompt", line: 2, argument: "docs", count: 23 }];
    expect(json("render", ...CALL, "--to", "request")).toMatchObject({ messages: [{ content: KEPT }], dropped });
    expect(json("explain", ...CALL, "--json")).toMatchObject({ text: KEPT, dropped });
    expect(box.run("explain", ...CALL).stdout).toContain(
      "Dropped to fit the budget\n  answer.prompt:2  23 turns of `docs`",
    );
    const rows = box.run("render", "answer", "--each", "rows.jsonl", "--budget", "40").stdout.trim().split("\n");
    expect(rows.map((row) => JSON.parse(row))).toMatchObject([{ text: KEPT, dropped }, { dropped: [] }]);
    for (const mode of [["--bare"], []]) {
      const { requests, warnings } = json("run", ...CALL, ...mode, "--dry-run", "--json", "--model", "openai:gpt-5");
      expect(requests[0].messages.at(-1).content).toContain(KEPT);
      expect(warnings).toMatchObject([{ code: "budget_cut" }]);
    }
  });

  test("a prompt that cannot fit fails, and prints nothing", () => {
    const { status, stdout, stderr } = sandbox(FILES).shell("cuecard render answer --args docs.json --budget=2");
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain("budget_exceeded]: the prompt has 5 tokens after every cut, and its budget is 2");
  });
});

describe("the cached prefix", () => {
  const POLICY = "Follow the rule. ".repeat(600).trim();
  const FILES = {
    "templates/chat.prompt":
      '{{ role "system" }}\nThe time is {{ now }}\n{{ include "parts/policy.prompt" }}\n{{ if vip }}Hurry.{{ end }}',
    "templates/parts/policy.prompt": POLICY,
    "a.yaml": "now: 9 am",
    "later.yaml": "now: 9 pm",
    "vip.yaml": "{ now: 9 am, vip: true }",
    "empty.yaml": "{}",
  };
  const explain = (...words) => sandbox(FILES).run("explain", "chat", "--args", "a.yaml", ...words);
  const prefixOf = (...words) => JSON.parse(explain("--json", ...words).stdout).prefix;
  const fixedTokensAfter = encode(`\n${POLICY}`).length;

  test("names the time in the first line, and the fixed tokens that it keeps out of the cache", () => {
    const tokens = encode("The time is ").length;
    expect(prefixOf()).toEqual({ tokens, file: "templates/chat.prompt", line: 2, argument: "now", fixedTokensAfter });
    expect(explain().stdout).toContain(
      "The first 4 tokens never change; `now` at chat.prompt:2 ends that, and 2,401 tokens of fixed text follow it.",
    );
  });

  test("--vs says where two calls part, and why", () => {
    expect(prefixOf("--vs", "later.yaml")).toMatchObject({
      tokens: encode("The time is 9 ").length,
      argument: "now",
      fixedTokensAfter,
    });
    expect(prefixOf("--vs", "vip.yaml")).toMatchObject({ line: 4, argument: "vip", fixedTokensAfter: 0 });
    expect(prefixOf("--vs", "a.yaml")).toMatchObject({ file: null, argument: null, fixedTokensAfter: 0 });
  });

  test("the second call has the command line's values, but not those of --args", () => {
    expect(explain("--vs", "empty.yaml").stderr).toContain("with empty.yaml: no value for `now`");
    expect(prefixOf("--vs", "empty.yaml", "now=noon").argument).toBeNull();
    expect(prefixOf("--vs", "later.yaml", "now=noon").argument).toBe("now");
  });

  test.each([
    ["the free text of --args is the first call's alone", "--args free.yaml --vs free.yaml", null],
    ["typed free text serves both calls", "go --vs none.yaml", null],
    ["unless the file has its own", "go --vs free.yaml", null],
    ["a typed field serves both calls", "--args role.yaml user.name=Ada --vs role.yaml", null],
    ["also if the file lacks its object", "--args ada.yaml user.name=Bo --vs none.yaml", null],
    ["unless the file has that field", "user.name=Bo --vs ada.yaml", "user"],
  ])("%s", (_, words, argument) => {
    const { run } = sandbox({
      "t.prompt": '{{ user.name | default: "nobody" }}: $ARGUMENTS.',
      "free.yaml": "$ARGUMENTS: go",
      "role.yaml": "user: { role: admin }",
      "ada.yaml": "user: { name: Ada }",
      "none.yaml": "{}",
    });
    expect(JSON.parse(run("explain", "t.prompt", "--json", ...words.split(" ")).stdout).prefix.argument).toBe(argument);
  });
});
