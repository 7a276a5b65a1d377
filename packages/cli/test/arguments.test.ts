import { describe, expect, test } from "vitest";
import { codesOf, printed, sandbox } from "./sandbox.ts";

describe("words", () => {
  test.each([
    ["a value is literal", "{{a}}", ["a=@types/node={{b}} $& $ARGUMENTS"], "@types/node={{b}} $& $ARGUMENTS"],
    ["a value may be empty", "[{{a}}]", ["a="], "[]"],
    ["JSON", "{{a}} {{b}}", ["a:=1.5", "b:=true"], "1.5 true"],
    ["a key with dots and dashes stays flat in plain", "{{a.b-c}}", ["a.b-c=1"], "1"],
    ["the template's own name is a key", "{{my key}}", ["my key=1"], "1"],
    ["other words with = are free", "$ARGUMENTS", ["x == y", "=1", "http://h/?q=1"], "x == y =1 http://h/?q=1"],
    ["words after -- are free", "{{a}}: $ARGUMENTS", ["a=1", "--", "a=2", "--json", "--"], "1: a=2 --json --"],
    ["a negative number is not a flag", "$ARGUMENTS", ["-5"], "-5"],
    ["__proto__ is a key like any other", "{{__proto__}}", ["__proto__=x"], "x"],
    ["rich: dots nest", "{{ u.a }} {{ u.b[0] }}", ["--syntax", "rich", "u.a=1", "u.b:=[2]"], "1 2"],
    ["agent: an unnamed key is free, whole", "Do $ARGUMENTS", ["--syntax", "agent", "n=3", "m:=x"], "Do n=3 m:=x"],
    ["agent: a named key fills", "To {{lang}}.", ["--syntax", "agent", "lang=nb"], "To nb."],
  ])("%s", (_, body, words, output) => {
    expect(sandbox({ "t.md": body }).run("render", "t.md", ...words)).toEqual(printed(`${output}\n`));
  });

  test("bad JSON is an error that names the key", () => {
    const result = sandbox({ "t.md": "{{a}}" }).run("render", "t.md", "a:=[x]");
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("`a:=` is not JSON") });
  });

  test("a key among free words gets a warning that shows --", () => {
    const { run } = sandbox({ "t.md": "$ARGUMENTS" });
    const result = run("render", "t.md", "fix", "timeout=30", "is too low");
    expect(result).toMatchObject({ status: 0, stdout: "fix 30 is too low\n" });
    expect(result.stderr).toContain("-- fix timeout=30 'is too low'");
    expect(run("render", "t.md", "timeout=30")).toEqual(printed("30\n"));
  });

  test("the same key twice gets a warning, which --strict makes an error", () => {
    const { run } = sandbox({ "t.md": "{{a}}", "a.txt": "2" });
    const result = run("render", "t.md", "a=1", "--file", "a=a.txt");
    expect(result).toMatchObject({ status: 0, stdout: "1\n", stderr: expect.stringContaining("argument_duplicate") });
    const strict = run("render", "t.md", "a=1", "a=2", "--strict");
    expect(strict).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("error[argument_duplicate]"),
    });
    expect(run("render", "t.md", "a=1", "a=2", "--quiet")).toEqual(printed("1\n"));
  });
});

describe("--args and --file", () => {
  test("the command line replaces --args, a later file an earlier one, and numbers keep their spelling", () => {
    const { run } = sandbox({
      "t.md": "{{a}} {{b}} {{c}} {{d}}",
      "one.yaml": "a: old\nb: 1.10\nc: old\nd: 01234",
      "two.json": '{"c": "newer"}',
    });
    const result = run("render", "t.md", "--args", "one.yaml", "--args", "two.json", "a=new");
    expect(result).toEqual(printed("new 1.10 newer 01234\n"));
  });

  test("a file that is missing or malformed is named", () => {
    const { run } = sandbox({ "t.md": "{{a}}", "bad.yaml": "a: 1\nb: [" });
    expect(run("render", "t.md", "--file", "a=gone.txt").stderr).toContain("`gone.txt`: it does not exist");
    expect(run("render", "t.md", "--args", "bad.yaml")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("bad.yaml:2:"),
    });
  });
});

describe("standard input", () => {
  const files = { "named.md": "<{{input}}> $ARGUMENTS.", "free.md": "<$ARGUMENTS>", "in.txt": "text" };

  test.each([
    ["a pipe fills `input`", "printf diff | cuecard render named.md", "<diff> ."],
    ["so does a redirected file", "cuecard render named.md < in.txt", "<text> ."],
    ["it is free text when `input` was passed", "printf diff | cuecard render named.md input=x", "<x> diff."],
    ["or is not named", "printf diff | cuecard render free.md see", "<see diff>"],
    ["--no-stdin", "printf diff | cuecard render free.md --no-stdin", "<>"],
    ["--file claims it", "printf diff | cuecard render named.md --file input=-", "<diff> ."],
    ["--args claims it", "echo 'input: x' | cuecard render named.md --args -", "<x> ."],
    ["so does its device", "cuecard render named.md --file input=/dev/stdin < in.txt", "<text> ."],
    ["or its descriptor", "cuecard render /dev/fd/0 < free.md", "<>"],
    ["the template claims it", "echo 'Hi {{a}}$ARGUMENTS' | cuecard render - a=1", "Hi 1"],
  ])("%s", (_, line, output) => {
    expect(sandbox(files).shell(line)).toEqual(printed(`${output}\n`));
  });

  test("an empty pipe gives nothing", () => {
    expect(codesOf(sandbox(files).shell("true | cuecard render named.md --json"))).toEqual(["argument_missing"]);
  });

  test("two claims on it are wrong usage", () => {
    expect(sandbox(files).shell("echo x | cuecard render - --args -").status).toBe(2);
    expect(sandbox(files).shell("echo x | cuecard render - --file a=/dev/stdin").status).toBe(2);
  });

  test("but a device that can be opened again may be named twice", () => {
    const line = "cuecard render two.md --file a=/dev/stdin --file b=/dev/stdin </dev/null";
    expect(sandbox({ "two.md": "[{{a}}{{b}}]" }).shell(line).stdout).toBe("[]\n");
  });
});

test("a pipe that was empty is named, where the template needed it", () => {
  const box = sandbox({ "needs.md": "{{input}}", "free.md": "Hi $ARGUMENTS" });
  expect(box.shell("true | cuecard render needs.md").stderr).toMatch(/^note: nothing was piped in\nerror/);
  expect(box.shell("true | cuecard render free.md").stderr).toBe("");
});
