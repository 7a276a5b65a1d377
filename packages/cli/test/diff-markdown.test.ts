// The comment on a pull request, and the manual's recipe that posts it.

import { readFileSync } from "node:fs";
import { marked } from "marked";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { COMMIT, repository } from "./git-sandbox.ts";

test("a prompt's text, its name and its arguments' names stay inside code", () => {
  const name = "templates/x`|\\|<img src=a> @team *b*.md";
  const box = repository({ [name]: "```\n````\nOld" });
  box.write(name, "```\n````\n</details><script>1</script> @team #1 \x1b[2J\u202e {{`@team <img src=b> `[a](b)}}");
  const { stdout } = box.run("diff", "--format", "markdown");
  const html = marked.parse(stdout);
  const outsideCode = html.replace(/<code[^>]*>[^<]*<\/code>/g, "");
  expect(outsideCode).toContain("is a new required argument");
  expect(outsideCode).not.toMatch(/team|script|img|details|#1|href|Old/);
  expect(html.match(/<td/g)).toHaveLength(4);
  for (const shown of [stdout, box.run("diff").stdout]) expect(shown).toContain("@team #1 ␛[2J<U+202E>");
});

test("a large change fits in a comment, and says what is left out", () => {
  const lines = (word, count) =>
    Array.from({ length: count }, (_, index) => `${word} line ${index} ${"x ".repeat(40)}`).join("\n");
  const names = Array.from({ length: 400 }, (_, index) => `templates/a-prompt-with-a-long-name-${index}.md`);
  const box = repository({
    "cuecard.yaml": "maxTemplates: 400",
    ...Object.fromEntries(names.map((name) => [name, "Old"])),
  });
  for (const [index, name] of names.entries()) box.write(name, `{{a}}\n${lines(index, index === 0 ? 2000 : 5)}`);
  const { stdout } = box.run("diff", "--format", "markdown");
  expect(stdout.length).toBeLessThanOrEqual(65_536);
  expect(stdout).toContain("### 400 prompts changed; 400 breaking");
  for (const noun of ["lines", "prompts", "edits"])
    expect(marked.parse(stdout)).toMatch(new RegExp(`<em>\\d+ more ${noun} did not fit`));
});

test("a long edit beside short ones is whole, if all fit", () => {
  const box = repository({});
  box.write("templates/a.md", `${"A line of the prompt.\n".repeat(2000)}The end.`);
  for (const name of "bcdef") box.write(`templates/${name}.md`, name);
  expect(box.run("diff", "--format", "markdown").stdout).toMatch(/\+The end.*\+f\n```\n$/s);
});

test("the recipe posts one comment, updates it, and posts none for no change or from a fork", () => {
  const page = readFileSync(new URL("../../../docs/diff.md", import.meta.url), "utf8");
  const box = repository({ "templates/a.prompt": "One", ".gitignore": "ci" });
  box.write("ci/step", parse(/```yaml\n(.*?)```/s.exec(page)[1]).jobs.diff.steps.at(-1).run);
  box.write("ci/npx", '#!/bin/sh\nshift 3; exec "$NODE" "$CLI" "$@"');
  box.write(
    "ci/gh",
    `#!/bin/sh
case "$*" in
  "api repos/o/r/issues/7/comments --paginate --jq "*) [ ! -f ci/comment ] || echo 42 ;;
  "api repos/o/r/issues/comments/42 --method PATCH --field body=@"*) cp "\${6#body=@}" ci/comment; echo updated ;;
  "pr comment 7 --body-file "*) cp "$5" ci/comment; echo posted ;;
  *) exit 9 ;;
esac`,
  );
  box.must("chmod +x ci/gh ci/npx; git update-ref refs/remotes/origin/main HEAD");
  const variables = "RUNNER_TEMP=ci GITHUB_STEP_SUMMARY=ci/summary GITHUB_BASE_REF=main GITHUB_REPOSITORY=o/r PR=7";
  const push = (text, isFork = false) => {
    box.write("templates/a.prompt", text);
    const { status, stdout } = box.shell(
      `${COMMIT}; PATH="$PWD/ci:$PATH" ${variables} FROM_FORK=${isFork} bash -e ci/step`,
    );
    return [status, stdout.trim()];
  };
  expect([push("One"), push("Fork", true), push("Two")]).toEqual([
    [0, ""],
    [0, ""],
    [0, "posted"],
  ]);
  expect(box.read("ci/summary")).toContain("+Fork");
  expect(box.read("ci/comment")).toMatch(/^<!-- cuecard diff -->\n.*-One\n\+Two/s);
  expect(push("{{ end }}")).toEqual([1, "updated"]);
  expect(box.read("ci/comment")).toContain("no longer renders");
});
