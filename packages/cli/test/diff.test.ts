import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { repository } from "./git-sandbox.ts";

const SUPPORT = {
  "cuecard.yaml": "templates: ./templates\n",
  "templates/parts/tone.prompt": "{{# Agreed with support. #}}\nBe polite.\nAnswer briefly.\n",
  "templates/reply.prompt":
    '{{ include "parts/tone.prompt" }}\n\nHelp the customer.\nYou cannot give refunds.\nReply to {{ ticket }}.\n',
  "templates/triage.prompt": '{{ include "parts/tone.prompt" }}\n\nLabel {{ ticket }}.\n',
  "templates/old.md": "Say hello.\n",
};

const countOf = (text: string, part: string) => text.split(part).length - 1;

describe("what is shown", () => {
  test("the manual's example", () => {
    const box = repository(SUPPORT);
    box.edit("templates/parts/tone.prompt", "Answer briefly.", "Answer in at most three sentences.");
    box.edit("templates/reply.prompt", "{{ ticket }}", "{{ ticket }} in {{ language }}");
    const page = readFileSync(new URL("../../../docs/diff.md", import.meta.url), "utf8");
    expect(box.run("diff")).toEqual({ status: 0, stdout: /\$ cuecard diff\n(.*?)```/s.exec(page)?.[1], stderr: "" });
    expect(box.run("diff", "--exit-code").status).toBe(1);
  });

  test("a shared edit stands once, with or without cases, and JSON has each prompt's own render", () => {
    const box = repository({ ...SUPPORT, "templates/reply.test.yaml": "- { name: one, arguments: { ticket: T-1 } }" });
    box.edit("templates/parts/tone.prompt", "briefly", "in rhyme");
    box.edit("templates/reply.prompt", "\nHelp the customer.\nYou cannot give refunds.\nReply to", "Respond to");
    for (const format of ["text", "markdown"]) {
      const { stdout } = box.run("diff", "--format", format);
      expect([countOf(stdout, "in rhyme"), countOf(stdout, "+Respond to T-1.")]).toEqual([1, 1]);
    }
    const [reply, triage] = box.compare().prompts;
    const explained = JSON.parse(box.run("explain", "reply", "ticket=T-1", "--json").stdout);
    expect(reply).toMatchObject({ countedCase: "one", tokens: { after: explained.tokens.total }, breaking: false });
    expect(reply.diff).toMatch(
      /@@ case "one" @@\n Be polite.\n-Answer briefly.\n.*\+Answer in rhyme.\n\+Respond to T-1/s,
    );
    expect(triage).toMatchObject({ countedCase: null, causes: ["templates/parts/tone.prompt"] });
  });

  test("a shared edit shows the text that it newly brings in", () => {
    const box = repository({ ...SUPPORT, "rules.txt": "Rule one" });
    box.edit("templates/parts/tone.prompt", "briefly.", 'briefly.\n{{ include "more.prompt" }}');
    box.write("templates/parts/more.prompt", "Offer a refund.\n>>> file://rules.txt");
    const [edit, ...others] = box.compare().edits;
    expect([edit.prompts, others]).toEqual([["reply", "triage"], []]);
    expect(edit.diff).toContain("@@ now includes templates/parts/more.prompt @@\n+Offer a refund.");
    expect(edit.diff).toContain("@@ now includes rules.txt @@\n+Rule one");
  });

  test("a template that others include shows what else changed in it", () => {
    const box = repository({
      "cuecard.yaml": "public: { team: Red }",
      "templates/a.prompt": "Old\n${public.team}",
      "templates/b.prompt": '{{ include "a.prompt" }}',
    });
    box.edit("templates/a.prompt", "Old", "New");
    box.edit("cuecard.yaml", "Red", "Blue");
    const told = box.compare().edits.filter(({ diff }) => diff.includes("+Blue"));
    expect(told.flatMap(({ prompts }) => prompts)).toEqual(["a", "b"]);
  });

  test("a shared edit hides no other change", () => {
    const box = repository({
      "cuecard.yaml": "syntax: jinja",
      "prompts/base.j2": "Start\n{% block b %}{% endblock %}",
      "prompts/child.j2": '{% extends "base.j2" %}{% block b %}{% if a %}\nYes{% endif %}{% endblock %}',
    });
    box.edit("prompts/base.j2", "Start", "Begin");
    box.write("cuecard.yaml", "syntax: jinja\njinja: { trimBlocks: true }");
    expect(box.overview()).toEqual([
      "base changed by prompts/base.j2",
      "child changed by prompts/base.j2, cuecard.yaml",
    ]);
    expect(box.compare().edits).toMatchObject([{ files: ["prompts/base.j2"] }, { files: ["cuecard.yaml"] }]);
  });

  test("what changes no render is no change", () => {
    const box = repository({
      ...SUPPORT,
      "templates/if.prompt": "---\ndescription: Old\n---\n{{ if a }}\nOne\nTwo\n{{ end }}\n",
      "templates/reply.test.yaml": "- { name: one, arguments: { ticket: T-1 } }",
    });
    box.edit("templates/parts/tone.prompt", "Agreed with support. #}}", "Signed off. #}}\n{{# Twice. #}}");
    box.write(
      "templates/if.prompt",
      '---\ndescription: New\n---\n  {{if a}}\n{{ include "parts/one.prompt" }}\nTwo\n{{end}}',
    );
    box.write("templates/parts/one.prompt", "One\n");
    box.edit("templates/reply.test.yaml", "T-1", "T-2");
    box.write("templates/triage.prompt", `\ufeff${box.read("templates/triage.prompt").replaceAll("\n", "\r\n")}`);
    box.must("mv templates/old.md templates/moved.md; sed -i '1i ---\\nname: old\\n---' templates/moved.md");
    expect(box.run("diff", "--exit-code")).toEqual({
      status: 0,
      stdout: "",
      stderr: "note: no prompt differs from HEAD\n",
    });
  });

  test("a change that no case reaches is shown beside the renders", () => {
    const box = repository({
      "templates/t.prompt": "Hello\n1\n2\n3\n4\n5\n{{ if loud }}\nShout\n{{ end }}",
      "templates/t.test.yaml": "- name: quiet\n- name: quiet too",
    });
    box.edit("templates/t.prompt", "Hello", "Welcome");
    box.edit("templates/t.prompt", "Shout", "Roar");
    expect(box.compare().prompts[0].diff).toBe(
      '@@ template @@\n 5\n {{ if loud }}\n-Shout\n+Roar\n {{ end }}\n@@ case "quiet" @@\n-Hello\n+Welcome\n 1\n 2',
    );
  });

  test("a line that changes in two branches is shown in both, though a case takes one", () => {
    const text = (word) => `{{ if a }}\n${word}\n{{ end }}\n1\n2\n3\n4\n5\n{{ if b }}\n${word}\n{{ end }}`;
    const box = repository({
      "templates/t.prompt": text("Shout"),
      "templates/t.test.yaml": "- { name: c, arguments: { a: 1 } }",
    });
    box.write("templates/t.prompt", text("Roar"));
    expect(box.compare().prompts[0].diff).toContain(" {{ if b }}\n-Shout\n+Roar");
  });

  test("after an argument is renamed, each side renders its own case", () => {
    const box = repository({
      "templates/t.md": "Hi {{a}}",
      "templates/t.test.yaml": "- { name: c, arguments: { a: Ada } }",
    });
    box.write("templates/t.md", "Dear {{b}}");
    box.edit("templates/t.test.yaml", "a: Ada", "b: Ada");
    expect(box.compare().prompts[0].diff).toContain("-Hi Ada\n+Dear Ada");
    box.edit("templates/t.test.yaml", "b: Ada", "a: Ada");
    expect(box.compare().prompts[0].diff).toContain('@@ case "c" fails @@\n+no value for `b`');
  });

  test("the value of a new argument is no free text to the old side", () => {
    const box = repository({ "templates/t.md": "Fix it.\n$ARGUMENTS" });
    box.write("templates/t.md", "Fix {{a}}.\n$ARGUMENTS");
    box.write("templates/t.test.yaml", "- { name: c, arguments: { a: this, $ARGUMENTS: now } }");
    expect(box.compare().prompts[0].diff).toContain("-Fix it.\n+Fix this.\n now");
  });

  test("a case that a change makes fail is breaking", () => {
    const box = repository({
      "templates/t.prompt": "{{ if a }}A{{ end }}",
      "templates/t.test.yaml": "- { name: c, arguments: { a: 1 } }",
    });
    box.edit("templates/t.prompt", "A", "{{ b }}");
    expect(box.compare().prompts[0].reasons).toEqual(["the case `c` now fails: no value for `b`"]);
  });

  test("settings, tools, the output schema, defaults and media", () => {
    const heading = (temperature, tool, type, tone) =>
      `---\ntemperature: ${temperature}\ntools: [${tool}]\noutput: { schema: { label: ${type} } }\n` +
      `arguments: { tone: { default: ${tone} } }\n---\n{{ tone }}{{ media "a.png" }}`;
    const box = repository({ "templates/t.prompt": heading(0, "find", "string", "dry"), "templates/a.png": "one" });
    box.write("templates/t.prompt", heading(1, "fetch", "number", "warm"));
    box.write("templates/a.png", "other");
    const [{ diff, causes, breaking }] = box.compare().prompts;
    expect(diff.match(/^@@ .*/gm).join("")).toBe(
      "@@ settings @@@@ arguments @@@@ tools @@@@ output schema @@@@ media @@",
    );
    expect(diff).toMatch(
      /\+temperature: 1.*\+ +default: warm.*\+- name: fetch.*\+ +type: number.*\+templates\/a.png: 5 bytes/s,
    );
    expect({ causes, breaking }).toEqual({ causes: ["templates/t.prompt", "templates/a.png"], breaking: false });
  });

  test("a shared value, a referenced file and a computed include each name their cause", () => {
    const box = repository({
      "cuecard.yaml": "public: { team: Red }",
      "rules.txt": "Rule one",
      "templates/a.md": "For ${public.team}",
      "templates/b.md": "For ${public.team}",
      "templates/c.md": ">>> file://rules.txt",
      "templates/d.prompt": "{{ include path }}",
      "templates/parts/x.prompt": "Old",
    });
    box.edit("cuecard.yaml", "Red", "Blue");
    box.edit("rules.txt", "one", "two");
    box.write("templates/parts/x.prompt", "New");
    expect(box.compare().edits).toEqual([
      { files: ["cuecard.yaml"], prompts: ["a", "b"], diff: "@@ template @@\n-For Red\n+For Blue" },
      { files: ["rules.txt"], prompts: ["c"], diff: "@@ template @@\n-Rule one\n+Rule two" },
      {
        files: ["templates/parts/x.prompt"],
        prompts: ["d"],
        diff: "@@ may include templates/parts/x.prompt @@\n-Old\n+New",
      },
    ]);
  });

  test("partials that double at each level end, and the last one's edit is found", () => {
    const level = (n) => [`templates/p/${n}.prompt`, `{{ include "${n + 1}.prompt" }}`.repeat(2)];
    const levels = Object.fromEntries(Array.from({ length: 28 }, (_, n) => level(n)));
    const box = repository({
      ...levels,
      "templates/p/28.prompt": "a\n\n",
      "templates/t.prompt": '{{ include "p/0.prompt" }}',
    });
    box.write("templates/p/28.prompt", "b\n\n");
    expect(box.overview()).toEqual(["t changed by templates/p/28.prompt"]);
  });
});

describe("in every syntax", () => {
  test.each([
    ["harn", "a.harn.prompt", "p/x.harn.prompt", '{{ include "p/x.harn.prompt" }}', "{{# note #}}"],
    ["jinja", "a.j2", "p/x.inc", '{% include "p/x.inc" %}', "{# note #}"],
    ["dotprompt", "a.prompt", "_x.prompt", "{{> x}}", "{{! note }}"],
  ])("%s", (syntax, name, partial, include, comment) => {
    const [template, part] = [`prompts/${name}`, `prompts/${partial}`];
    const box = repository({
      "cuecard.yaml": `syntax: ${syntax}`,
      [template]: `Hi ${include}`,
      [part]: `${comment}old`,
    });
    box.edit(part, "note", "another note");
    expect(box.overview()).toEqual([]);
    box.edit(part, "old", "new");
    expect(box.compare().prompts).toMatchObject([{ causes: [part], diff: "@@ template @@\n-Hi old\n+Hi new" }]);
  });

  test("an edit to a Jinja block reaches only the prompts that keep it", () => {
    const box = repository({
      "prompts/base.j2": "Start\n{% block rules %}Be kind.{% endblock %}\nEnd\n",
      "prompts/keeps.j2": '{% extends "base.j2" %}',
      "prompts/replaces.j2": '{% extends "base.j2" %}\n{% block rules %}Be curt.{% endblock %}',
    });
    box.edit("prompts/base.j2", "kind", "warm");
    expect(box.overview()).toEqual(["base changed by prompts/base.j2", "keeps changed by prompts/base.j2"]);
    box.edit("prompts/replaces.j2", "curt", "brief");
    expect(box.compare().edits).toMatchObject([
      { files: ["prompts/base.j2"], prompts: ["base", "keeps"] },
      { files: ["prompts/replaces.j2"], diff: "@@ template @@\n Start\n-Be curt.\n+Be brief.\n End" },
    ]);
  });

  test.each([
    [
      "jinja",
      "a.j2",
      '{% include "p/" ~ k ~ ".j2" ignore missing %}',
      "p/x.j2",
      "@@ may include prompts/p/x.j2 @@\n+New",
    ],
    ["dotprompt", "a.prompt", "{{#> x}}Old{{/x}}", "_x.prompt", "@@ template @@\n-{{#> x}}Old{{/x}}\n+New"],
  ])("%s: a partial that was allowed to be missing appears", (syntax, name, text, partial, diff) => {
    const box = repository({ "cuecard.yaml": `syntax: ${syntax}`, [`prompts/${name}`]: text });
    box.write(`prompts/${partial}`, "New");
    expect(box.compare().prompts[0]).toMatchObject({ name: "a", causes: [`prompts/${partial}`], diff });
  });

  test("a Jinja setting that changes only white space", () => {
    const box = repository({ "prompts/a.j2": "{% if a %}\nYes{% endif %}" });
    box.write("cuecard.yaml", "jinja: { trimBlocks: true }");
    expect(box.overview()).toEqual(["a changed by cuecard.yaml"]);
  });

  test.each([
    ["a.prompt", "syntax: dotprompt\nmaxTurns: «»", "1", "4"],
    ["a.prompt", "syntax: dotprompt\noutput: { format: «» }", "text", "media"],
    ["a.prompt", "syntax: dotprompt\noutput: { schema: «» }", "Recipe", "Menu"],
    ["a.prompt", "syntax: dotprompt\ninput: { schema: «» }", "Recipe", "Menu"],
    ["a.prompt", "syntax: dotprompt\nconfig: { apiKey: hidden, safety: «» }", "high", "none"],
    ["a.prompty", "model: { configuration: { api_key: hidden }, parameters: { presence_penalty: «» } }", "1", "2"],
    ["a.prompty", "model: { configuration: { azure_deployment: '${env:«»}' } }", "SMALL", "LARGE"],
  ])("a setting that only another tool acts on: %s with %j", (name, heading, old, now) => {
    const box = repository({ [`prompts/${name}`]: `---\n${heading.replace("«»", old)}\n---\nGo` });
    box.write(`prompts/${name}`, `---\ndescription: New\n${heading.replace("«»", now)}\n---\nGo`);
    const [{ diff }] = box.compare().prompts;
    expect(diff).toMatch(new RegExp(`^@@ settings @@.*\\n-.*${old}.*\\n\\+.*${now}`, "s"));
    expect(diff).not.toMatch(/hidden|New/);
  });

  test("what cuecard.yaml says of a prompt's model", () => {
    const box = repository({ "prompts/a.prompt": '---\nmodel: acme:one\n---\n{{ section "task" }}Go{{ endsection }}' });
    box.write("cuecard.yaml", "models: { 'acme:one': { capabilities: { prefers_xml_scaffolding: true } } }");
    expect(box.compare().prompts).toMatchObject([
      { causes: ["cuecard.yaml"], diff: expect.stringMatching(/^@@ model @@.*\+ +prefers_xml_scaffolding: true/s) },
    ]);
  });

  test("an agent's allowed tools", () => {
    const box = repository({ ".claude/commands/a.md": "---\nallowed-tools: Read\n---\nGo" });
    box.edit(".claude/commands/a.md", "Read", "Bash");
    expect(box.compare().prompts[0].diff).toBe("@@ settings @@\n-allowed-tools: Read\n+allowed-tools: Bash");
  });
});

test("what breaks callers, and what does not", () => {
  const declared = (declaration, body = "{{ a | json }}") => `---\narguments: { a: ${declaration} }\n---\n${body}`;
  const schema = (text) => declared(`{ schema: ${text} }`);
  const tree = (type) => schema(`{ type: object, properties: { id: { type: ${type} }, next: { $ref: "#" } } }`);
  const changes = [
    ["{{ a }}", "{{ a }}{{ b }}", "`b` is a new required argument"],
    ["{{ a }}", "{{ a }}{{ b | default: 1 }}"],
    ["{{ a }}{{ b }}", "{{ a }}"],
    [declared("{ default: 1 }"), declared("{}"), "`a` is now required"],
    [declared("{}"), declared("{ type: number }"), "`a` must now be a number"],
    [declared("{ type: number }"), declared("{}")],
    [declared('{ default: "0.0" }'), declared("{ default: 0.0 }")],
    ["Go", "---\ntemperature: hot\n---\nGo", expect.stringMatching(/^its request now fails: .*temperature/)],
    [declared("{ choices: [x, y] }"), declared("{ choices: [x, z] }"), "`a` can no longer be `y`"],
    [declared("{ choices: [x] }"), declared("{ type: string }")],
    [
      declared("{ items: { id: string } }"),
      declared("{ items: { id: string, url: string } }"),
      "`a[].url` is now required",
    ],
    [declared("{ fields: { id: string } }"), declared("{ fields: { id: string, url?: string } }")],
    [schema("{ type: array, maxItems: 5 }"), schema("{ type: array, maxItems: 3 }"), "`a` now has `maxItems: 3`"],
    [schema("{ type: integer, minimum: 1 }"), schema("{ type: number, minimum: 0 }")],
    [schema("{ anyOf: [{ type: string }, { type: number }] }"), schema("{ type: string }"), "`a` must now be text"],
    [schema("{ type: string }"), schema("{ anyOf: [{ type: number }, { type: string }] }")],
    [tree("number"), tree("integer"), "`a.id` must now be a whole number", "`a.next.id` must now be a whole number"],
    ["{{ a.name }}", "{{ a.name }}{{ a.email }}", "`a.email` is now required"],
    ["{{ a.name }}", "{{ a.name }}{{ if a.email }}{{ a.email }}{{ end }}"],
    ["{{ a.name }}", declared("{ type: object }", "{{ a.name }}")],
    ["{{ a }}", "{{ a }}{{ end }}", expect.stringContaining("it no longer renders: ")],
  ];
  const pathOf = (index) => `templates/t${index + 10}.prompt`;
  const box = repository(Object.fromEntries(changes.map(([before], index) => [pathOf(index), before])));
  for (const [index, [, after]] of changes.entries()) box.write(pathOf(index), after);
  expect(box.compare().prompts.map(({ breaking, reasons }, index) => [changes[index][1], breaking, reasons])).toEqual(
    changes.map(([, after, ...reasons]) => [after, reasons.length > 0, reasons]),
  );
});

test("added, removed and renamed prompts", () => {
  const box = repository(SUPPORT);
  box.must("rm templates/old.md; git mv templates/reply.prompt templates/answer.prompt");
  box.write("templates/new.md", "Say {{what}}.");
  const { prompts, edits } = box.compare();
  expect(prompts).toMatchObject([
    { name: "answer", status: "added", breaking: false },
    { name: "new", status: "added", breaking: false, tokens: { before: null }, diff: "@@ template @@\n+Say {{what}}." },
    { name: "old", status: "removed", reasons: ["it was removed"], tokens: { before: 3, after: null } },
    { name: "reply", status: "removed", breaking: true, reasons: ["it is now named `answer`"] },
  ]);
  expect(edits.map((edit) => edit.prompts)).toEqual([["new"], ["old"]]);
});

describe("a broken template", () => {
  test("that is broken now fails with its place, once, and the rest is still shown", () => {
    const box = repository(SUPPORT);
    box.edit("templates/parts/tone.prompt", "Be polite.", "{{ if a }}");
    box.edit("templates/old.md", "hello", "goodbye");
    const { status, stdout, stderr } = box.run("diff");
    expect([status, countOf(stderr, "error["), countOf(stdout, "no longer renders")]).toEqual([1, 1, 2]);
    expect(stderr).toContain("templates/parts/tone.prompt:2:1");
    expect(stdout).toContain("+Say goodbye.");
  });

  test("that was broken is a warning", () => {
    const box = repository({ "templates/t.prompt": "Hi {{ a", "templates/u.md": new Uint8Array([0xff]) });
    box.write("templates/t.prompt", "Hi {{ a }}");
    box.write("templates/u.md", "Fine");
    const { status, stdout, stderr } = box.run("diff");
    expect([status, countOf(stderr, "warning[revision_broken]")]).toEqual([0, 2]);
    expect(stdout).toContain("-Hi {{ a\n+Hi {{ a }}");
    expect(stdout).toMatch(/2 prompts changed\n$/);
  });

  test("that keeps an old error is a warning, and a new one fails", () => {
    const box = repository({ "templates/t.prompt": "Hi {{ a | nope }}" });
    box.edit("templates/t.prompt", "Hi", "Hello");
    expect(box.run("diff")).toMatchObject({ status: 0, stderr: expect.stringContaining("and still is") });
    box.edit("templates/t.prompt", "Hello", "{{ end }}");
    expect(box.run("diff")).toMatchObject({ status: 1, stdout: expect.stringContaining("it has a new error") });
  });

  test("that lost its partial names that as the cause", () => {
    const box = repository(SUPPORT);
    box.must("rm templates/parts/tone.prompt");
    expect(box.overview()).toEqual(["reply", "triage"].map((name) => `${name} changed by templates/parts/tone.prompt`));
  });
});
