import { describeModel, parseTemplate, type TemplateOptions } from "@cuecard/core";
import { nodeHost } from "@cuecard/core/node";
import fc from "fast-check";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { convertTemplate } from "../src/export/convert.ts";
import { addMark, readMark } from "../src/export/mark.ts";
import { TARGETS, type TargetName } from "../src/export/targets/index.ts";
import { AGENTS, RAN, readMarkdown, takeInputs } from "./export-agents.ts";

const NAMES = ["skills", "claude", "gemini", "opencode"] as const;

function exported(target: TargetName, text: string, options: TemplateOptions = {}) {
  const template = parseTemplate(text, { path: "t.md", ...options });
  const { model } = TARGETS[target];
  const llm = model ? describeModel(model) : undefined;
  const { content, diagnostics } = convertTemplate(template, TARGETS[target], { host: nodeHost, name: "t", llm });
  const file = addMark(content, "t.md", new Map());
  return {
    template,
    llm,
    file,
    diagnostics,
    found: diagnostics.map(({ code, file, line, column }) => `${code} ${file}:${line}:${column}`),
    errors: diagnostics.filter(({ severity }) => severity === "error"),
    prompt: () => (target === "gemini" ? (parseToml(file).prompt as string) : readMarkdown(file).body.trimEnd()),
  };
}

describe.each(NAMES)("%s", (target) => {
  const literal = fc.constantFrom(
    ..."$$$\\\\{}\"'`!@[] \n10ab_-é".split(""),
    "$1,500",
    "$a",
    "$ab",
    "[0]",
    "'''",
    '"""',
    "---",
    "\\n",
    "<a>",
    "$&",
    "ARGUMENTS",
  );
  const marker = fc.constantFrom("{{a}}", "{{a}}", "{{ a-b }}", "{{args}}", "$ARGUMENTS");
  const raw = fc
    .constantFrom("{{args}}", "$ARGUMENTS", "${CLAUDE_SKILL_DIR}", " !`ls`", "{", "$", "!")
    .map((text) => `{{ raw }}${text}{{ endraw }}`);
  const richOnly = fc.constantFrom(
    '{{ include "p.prompt" with { x: a } }}',
    '{{ "$" }}',
    "{{# #}}",
    '{{ section "a" }}s{{ endsection }}',
  );
  const bodies = {
    plain: fc.array(fc.oneof(literal, literal, literal, marker), { maxLength: 12 }),
    rich: fc.array(
      fc.oneof(
        literal,
        literal,
        literal,
        literal,
        marker.filter((tag) => !tag.includes("-")),
        fc.oneof(raw, richOnly),
      ),
      { maxLength: 12 },
    ),
  };

  test.each(["plain", "rich"] as const)(
    "a %s source reaches the model as it renders, or the export says where not",
    (syntax) => {
      let compared = 0;
      fc.assert(
        fc.property(bodies[syntax], (pieces) => {
          const { template, llm, file, errors, diagnostics } = exported(target, pieces.join(""), {
            syntax,
            files: { "p.prompt": "${{ x }}." },
          });
          if (template.validate().some(({ severity }) => severity === "error")) return;
          if (errors.length > 0) return void expect(errors.map(({ line }) => line)).not.toContain(null);
          if (template.arguments.some(({ name }) => !/^[\w-]+$/.test(name))) return;
          const named = template.arguments.map(({ name }, index): [string, string] => [name, `%value ${index}%`]);
          const free = template.takesFreeText ? ["%free%", "%text%"] : [];
          if (target === "claude" && named.length > 0 && free.length > 0) {
            return void expect(diagnostics.map(({ message }) => message).join()).toContain("the named arguments too");
          }
          const words = target === "gemini" ? free : [...named.map(([, value]) => value), ...free];
          const seen = takeInputs(AGENTS[target](file, words), {
            ...Object.fromEntries(named),
            arguments: free.join(" "),
          });
          expect(seen.trim()).toBe(template.render([...named, ["", free.join(" ")]], { llm }).trim());
          compared++;
        }),
        { seed: 7, numRuns: 800 },
      );
      expect(compared).toBeGreaterThan(320);
    },
  );

  test("any description parses back", () => {
    const piece = fc.constantFrom(
      ...":#'\"\\\n\t-[{&*a \u007f\u0085\u2028😀".split(/(?:)/u),
      "---",
      "yes",
      "1e3",
      "2026-01-01",
    );
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 30 }), (pieces) => {
        const description = pieces.join("");
        fc.pre(description.trim() !== "");
        const { file, template } = exported(target, `---\ndescription: ${JSON.stringify(description)}\n---\nHi`);
        const read = target === "gemini" ? [parseToml(file)] : [readMarkdown(file).keys, readMarkdown(file).keysIn11];
        for (const keys of read) expect(keys.description).toBe(template.frontMatter.description);
        expect(readMark(file)?.isEdited).toBe(false);
      }),
      { seed: 7, numRuns: 300 },
    );
  });

  test.each([
    "{{ if a }}x{{ end }}",
    "{{ for x in a }}x{{ end }}",
    "{{ a | upper }}",
    "{{ a.b }}",
    '{{ a or "b" }}',
    "{{ messages a }}",
    "{{ include a }}",
  ])("%s is refused", (body) => {
    expect(exported(target, `Hi\n${body}`, { syntax: "rich" }).found).toEqual(["export_logic t.md:2:1"]);
  });
});

test.each([
  ["claude", "Cap is $1,500, not $x", "Cap is \\$1,500, not $x"],
  ["claude", "${{a}} {{a}}s {{b}}[0] $a $about", "$$a $ARGUMENTS[0]s $ARGUMENTS[1][0] \\$a $about"],
  ["claude", "{{a}} \\$a", "$a_ \\$a"],
  ["claude", "{{my-file}} {{my file}} {{1}}", "$my_file $my_file_ $arg_1"],
  ["claude", "`println!` and `x`", "`println!` and `x`"],
  ["opencode", "{{a}} {{b}} {{a}} $ARGUMENTS", "$1 $2 $1 $3"],
  ["gemini", "Cap is $1,500: {$ARGUMENTS}", "Cap is $1,500: {{{args}}}"],
] as const)("%s writes %j as %j", (target, body, expected) => {
  const { errors, prompt } = exported(target, body);
  expect([errors, prompt()]).toEqual([[], expected]);
});

test.each([
  ["claude", "a \\$1", 4],
  ["claude", "C:\\{{a}}", 4],
  ["claude", "C:\\\\\\{{a}}", 6],
  ["claude", "$ARGUMENTS[0]", 1],
  ["claude", "a !`ls`", 3],
  ["claude", "{{a}}!`ls`", 6],
  ["claude", "a !$ARGUMENTS`ls`", 3],
  ["claude", "```!\nls\n```", 1],
  ["claude", "${CLAUDE_EFFORT}", 1],
  ["opencode", "Cap is $1,500", 8],
  ["opencode", "{{a}}0", 1],
  ["opencode", "a!`ls`", 2],
  ["gemini", "a !{ls}", 3],
  ["gemini", "HEAD@{1}", 5],
  ["gemini", "Hi @$ARGUMENTS", 4],
  ["gemini", "Hi!$ARGUMENTS", 3],
] as const)("%s refuses %j at column %i", (target, body, column) => {
  expect(exported(target, body).found).toEqual([`export_inexpressible t.md:1:${column}`]);
});

test("a problem in a partial is located there, with the way to it", () => {
  const files = { "p.prompt": "one\ntwo $", "q.prompt": "{{ x | upper }}" };
  const [split] = exported("opencode", '{{ include "p.prompt" }}5', { syntax: "rich", files }).errors;
  expect(split).toMatchObject({ file: "p.prompt", line: 2, column: 5, via: [{ file: "t.md", line: 1 }] });
  expect(exported("claude", '{{ include "q.prompt" with { x: a } }}', { syntax: "rich", files }).found).toEqual([
    "export_logic q.prompt:1:1",
  ]);
  expect(exported("claude", '{{ include "q.prompt" with { x: "a" } }}', { syntax: "rich", files }).prompt()).toBe("A");
});

test.each([
  ["{% set a %}Hi {{ name }}{% endset %}{{ a }}", "t.md:1:15"],
  ["{% filter upper %}{{ name }}{% endfilter %}", "t.md:1:19"],
  ['{% include "p.j2" %}{% set a %}{% include "p.j2" %}{% endset %}{{ a }}', "p.j2:1:1"],
  ["{% with a = name %}{{ a | upper }}{% endwith %}", "t.md:1:20"],
  ["{% with a = name %}{% if a %}yes{% endif %}{% endwith %}", "t.md:1:20"],
  ['{% for i in [0, 1] %}{% if i %}{% set name = "" %}{% endif %}{{ name | upper }}{% endfor %}', "t.md:1:62"],
])("%s does more with an argument than print it", (body, place) => {
  const { found, errors } = exported("claude", body, { syntax: "jinja", files: { "p.j2": "{{ name }}" } });
  expect(found).toEqual([`export_logic ${place}`]);
  expect(errors[0].message).toContain("the argument `name`");
});

test.each([
  ["rich", '{{ set a = "k" }}{{ a | upper }} {{ name }}'],
  ["jinja", "{% set a %}k{% endset %}{{ a | upper }} {{ name }}"],
  ["jinja", "{% filter upper %}k{% endfilter %} {{ name }}"],
  ["jinja", '{% if 1 %}{% set a = "k" %}{% else %}{% set a = "" %}{% endif %}{{ a | upper }} {{ name }}'],
  ["jinja", '{% extends "base.j2" %}{% block a %}K {{ super() }}{% endblock %}'],
] as const)("in %s, what the template itself sets is no argument: %s", (syntax, body) => {
  const files = { "base.j2": "{% block a %}{{ name }}{% endblock %}" };
  const { errors, prompt } = exported("claude", body, { syntax, files });
  expect([errors, prompt()]).toEqual([[], "K $name"]);
});

test("the model decides sections and branches, and only the branch that runs can fail", () => {
  const body = '{{ section "task" }}Go{{ endsection }}{{ if llm.family == "gemini" }}{{ a | upper }}{{ end }}';
  const [claude, gemini, skills] = (["claude", "gemini", "skills"] as const).map((target) =>
    exported(target, body, { syntax: "rich" }),
  );
  expect([claude?.prompt(), skills?.prompt(), gemini?.found]).toEqual([
    "<task>\nGo\n</task>",
    "Task:\nGo",
    ["export_logic t.md:1:70"],
  ]);
});

test.each([
  ["t.prompt", "input:\n  schema: { name: string }"],
  ["t.prompty", "inputs:\n  name: { type: string }"],
])("the declarations of %s are not said to be lost", (path, keys) => {
  const { diagnostics, prompt } = exported("claude", `---\n${keys}\n---\nHi {{name}}`, { path });
  expect([diagnostics.filter(({ code }) => code === "export_dropped"), prompt()]).toEqual([[], "Hi $name"]);
});

test("declarations are listed, or said to be unenforced", () => {
  const text =
    "---\narguments:\n  tone: { choices: [dry, warm], default: dry, description: How }\n  idle: Unused\n---\nBe {{tone}}.";
  expect(exported("claude", text).found).toEqual(["export_unenforced t.md:3:3", "export_dropped t.md:4:3"]);
  expect(exported("skills", text).prompt()).toContain(
    '- <tone> (optional; dry | warm; default "dry"): How\n\nBe <tone>.',
  );
});

test.each([
  ["lost roles", '{{ role "system" }}A{{ role "user" }}B', "export_differs"],
  ["white space at the ends", '{{ "  " }}A', "export_differs"],
  ["a file mention", "See @src/a.ts", "export_differs"],
  ["a long description", `---\ndescription: ${"a".repeat(1025)}\n---\nA`, "export_dropped"],
])("%s gives a warning", (_, text, code) => {
  expect(exported("claude", text, { syntax: "rich" }).diagnostics).toMatchObject([{ code, severity: "warning" }]);
});

describe("an agent source", () => {
  const body = "On !`git log @{u}..`, fix $file for $ARGUMENTS[1]; `{{x}}` costs \\$ 5. $ARGUMENTS";
  const text = `---\nallowed-tools: Bash(git:*), Read\nargument-hint: [file] [who]\nmodel: opus\narguments: [file]\n---\n${body}`;
  const of = (target: TargetName, source = text) => exported(target, source, { syntax: "agent" });

  test("goes to claude unchanged", () => {
    expect(of("claude").prompt()).toBe(body);
    expect(readMarkdown(of("claude").file).keys).toMatchObject({
      "allowed-tools": "Bash(git:*), Read",
      "argument-hint": "[file] [who]",
      model: "opus",
      arguments: ["file"],
    });
  });

  test("keeps its shell lines where they can run", () => {
    expect(AGENTS.opencode(of("opencode").file, ["a", "b"]).trim()).toBe(
      `On ${RAN}git log @{u}.., fix a for b; \`{{x}}\` costs \\$ 5. a b`,
    );
    expect(of("opencode").diagnostics[0]?.message).toContain("`allowed-tools`, `argument-hint`, `model`");
    expect(of("gemini").prompt()).toContain(
      "On !{git log @''{u}..}, fix <file> for <argument 2>; `{{x}}` costs \\$ 5. {{args}}",
    );
    expect(of("gemini", '```!\necho "@{u}"\nls\n```').prompt()).toBe('!{echo "@""{u}"\nls}');
    expect(of("skills", "!`ls`").found).toEqual(["export_differs t.md:1:1"]);
    expect(of("gemini", "!`echo }`").errors).toHaveLength(1);
  });

  test("has its escapes and numbers translated", () => {
    expect(of("gemini", "\\$1.00 or $1,500, \\$ARGUMENTS").prompt()).toBe("$1.00 or $1,500, $ARGUMENTS");
    expect(of("gemini", "Read @$ARGUMENTS").prompt()).toBe("Read @ {{args}}");
    expect(readMarkdown(of("claude", "---\narguments: a b\n---\n$a $b").file).keys.arguments).toEqual(["a", "b"]);
    expect(of("opencode", "---\narguments: a b\n---\n$b $a").prompt()).toBe("$2 $1");
    expect(of("claude", "---\narguments: <a file>\n---\nHi").found).toEqual(["export_dropped t.md:2:1"]);
    expect(of("opencode", "From $0 to $1").prompt()).toBe("From $1 to $2");
    expect(of("opencode", "Cap is $1,500").found).toEqual(["export_inexpressible t.md:1:8"]);
  });
});

describe("a source in an agent's folder", () => {
  const from = (folder: string, target: TargetName, text: string) =>
    exported(target, text, { syntax: "agent", path: `${folder}/t.md` });

  test.each([
    [".opencode/commands", "claude", "From $1", "From $0"],
    [".opencode/commands", "claude", "$1x $2 !`ls $1` $1,500", "$ARGUMENTS[0]x $1 !`ls $0` \\$1,500"],
    [".opencode/commands", "gemini", "(!`ls`)", "(!{ls})"],
    [".codex/prompts", "claude", "$1 $$2", "$0 \\$2"],
    [".codex/prompts", "opencode", "$2 $1", "$2 $1"],
    [".agents/skills", "claude", "Run `echo $1`", "Run `echo \\$1`"],
    [".claude/commands", "claude", "$0 \\$1 $1,500", "$0 \\$1 $1,500"],
    [".claude/commands", "opencode", "$0 !`git diff $1`", "$1 !`git diff $2`"],
    [".claude/commands", "gemini", "\\$1 \\\\$ARGUMENTS \\$ARGUMENTS", "$1 \\\\{{args}} $ARGUMENTS"],
  ] as const)("%s to %s writes %j as %j", (folder, target, text, expected) => {
    const { errors, prompt } = from(folder, target, text);
    expect([errors, prompt()]).toEqual([[], expected]);
  });

  test("a backslash that only Claude Code would take as an escape is refused", () => {
    expect(from(".opencode/commands", "claude", "C:\\$1").errors).toMatchObject([{ column: 3 }]);
    expect(from(".agents/skills", "claude", "a \\$1").errors).toMatchObject([{ column: 3 }]);
  });
});

test("a skill warns of the text that opencode would replace or run", () => {
  expect(exported("skills", "Cap is $1,500 or $2.\nSee !`ls`").found).toEqual([
    "export_differs t.md:1:8",
    "export_differs t.md:2:5",
  ]);
});

test("a well-known file with no extension is attached too", () => {
  expect(exported("claude", "Ask @someone about @Makefile").found).toEqual(["export_differs t.md:1:20"]);
});

test("a mark of version 1 stays readable", () => {
  const sample = `---
# cuecard-export v1 source="skills/a/SKILL.md" sha256=63a2e8f392baeb57d11308c4ad371a222d3094978b0da2de5192b8effe8c8391
# cuecard-export file="run.sh" sha256=0000000000000000000000000000000000000000000000000000000000000000
name: a
---
Hi
`;
  expect(readMark(sample)).toEqual({
    source: "skills/a/SKILL.md",
    siblings: new Map([["run.sh", "0".repeat(64)]]),
    isEdited: false,
  });
  expect(addMark("---\nname: a\n---\nHi\n", "skills/a/SKILL.md", new Map([["run.sh", "0".repeat(64)]]))).toBe(sample);
  expect(readMark(`\ufeff${sample.replaceAll("\n", "\r\n")}`)?.isEdited).toBe(false);
  expect(readMark(sample.replace("skills/a", "skills/b"))?.isEdited).toBe(true);
  expect(readMark(sample.replace("v1", "v2"))).toBeNull();
});

describe("the tags of a request", () => {
  const rich = (target: TargetName, text: string, options: TemplateOptions = {}) =>
    exported(target, text, { syntax: "rich", ...options });

  test.each([
    ["claude", "Now: !`git status`.", []],
    ["opencode", "Now: !`git status`.", []],
    ["gemini", "Now: !{git status}.", []],
    ["skills", "Now: !`git status`.", ["export_differs p.prompt:1:6"]],
  ] as const)("%s gets its own shell line, from a partial too", (target, prompt, found) => {
    const result = rich(target, '{{ include "p.prompt" }}', {
      files: { "p.prompt": 'Now: {{ shell "git status" }}.' },
    });
    expect([result.prompt(), result.found]).toEqual([prompt, found]);
  });

  test.each([
    ["claude", 'a{{ shell "ls" }}', "1:2"],
    ["claude", '{{ a }}{{ shell "ls" }}', "1:8"],
    ["claude", '{{ shell "ls" }} !`rm`', "1:18"],
    ["opencode", '{{ shell "ls" }} !`rm`', "1:18"],
    ["opencode", 'a {{ shell "echo $1" }}', "1:3"],
    ["gemini", 'a {{ shell "echo }" }}', "1:3"],
  ] as const)("%s refuses %s", (target, text, place) => {
    expect(rich(target, text).found).toEqual([`export_inexpressible t.md:${place}`]);
  });

  test("a dollar in a command is not left for Claude Code to fill", () => {
    expect(rich("claude", '{{ shell "echo $1" }}').prompt()).toBe("!`echo \\$1`");
  });

  test.each(NAMES)("%s loses no media, mark, setting, tool or schema in silence", (target) => {
    expect(rich(target, 'See {{ media "a.png" }}', { media: { "a.png": "AAAA" } }).found).toEqual([
      "export_inexpressible t.md:1:5",
    ]);
    expect(rich(target, "See {{ media shot }}").found).toEqual(["export_logic t.md:1:5"]);
    const keys = "model: openai:gpt-5\ntemperature: 0\ntools: [find]\noutput: { schema: { a: string } }";
    const { found, diagnostics, prompt } = rich(target, `---\n${keys}\n---\nA{{ cache "5m" }}B`);
    expect([found, prompt()]).toEqual([["export_dropped t.md:2:1", "export_dropped t.md:7:2"], "AB"]);
    expect(diagnostics[0].message).toMatch(/`model`, `temperature`, `tools`.* `output`/);
  });
});
