// `cuecard diff` in repositories as people have them.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { COMMIT, repository } from "./git-sandbox.ts";
import { CLI, codesOf, sandbox } from "./sandbox.ts";

const ONE = { "templates/a.md": "One\nTwo\n" };
const namesIn = ({ stdout }) => JSON.parse(stdout).prompts.map(({ name, status }) => `${name} ${status}`);

test("it writes nothing, not even a fresher index", () => {
  const box = repository({ ...ONE, "templates/b.md": "B" });
  box.must("echo Three >> templates/a.md; git add -A; echo Four >> templates/a.md; touch -d 2001-01-01 templates/b.md");
  const state = () => box.shell("find . -type f -exec ls -l --full-time {} + -exec cksum {} +").stdout;
  const before = state();
  expect(box.run("diff").stdout).toContain("+Three\n+Four");
  expect(state()).toBe(before);
});

test("from a subfolder, with a cuecard.yaml or without, and in a hook", () => {
  const box = repository({ ...ONE, "src/x": "", "app/cuecard.yaml": "templates: p", "app/p/b.md": "B" });
  box.must("echo more | tee -a templates/a.md app/p/b.md; mkdir app/new");
  expect(JSON.parse(box.shell("cd app/new && cuecard diff --json").stdout).prompts[0].causes).toEqual(["../p/b.md"]);
  expect(namesIn(box.shell("cd src && cuecard diff --json"))).toEqual(["a changed"]);
  expect(namesIn(box.shell("cd app && GIT_DIR=.git GIT_INDEX_FILE=.git/index cuecard diff --json"))).toEqual([
    "b changed",
  ]);
});

test("each side has its own cuecard.yaml and templates folder, or none", () => {
  const box = repository({ "readme.txt": "" });
  expect(codesOf(box.run("diff", "--json"))).toEqual(["templates_missing"]);
  expect(codesOf(box.run("diff", "--json", "--dir", "typo"))).toEqual(["folder_unreadable"]);
  box.write("cuecard.yaml", "templates: old");
  box.write("old/a.md", "A");
  expect(box.overview()).toEqual(["a added by old/a.md"]);
  box.must(`${COMMIT}; mv old new; echo 'templates: new' > cuecard.yaml`);
  expect(box.overview()).toEqual([]);
  box.must("rm -r new");
  expect(box.overview()).toEqual(["a removed by old/a.md"]);
  box.must(`echo 'templates: [' > cuecard.yaml; ${COMMIT}; git checkout -q HEAD~1 -- .`);
  expect(box.run("diff").stderr).toMatch(/^error\[yaml_invalid]: at HEAD, /);
});

test("a project that is new inside another has only added prompts", () => {
  const box = repository({ ...ONE, "cuecard.yaml": "", "app/x": "" });
  box.write("app/cuecard.yaml", "");
  box.write("app/templates/b.md", "B");
  expect(namesIn(box.shell("cd app && cuecard diff --json"))).toEqual(["b added"]);
});

test("no repository, no commit and no git", () => {
  const box = sandbox(ONE);
  expect(codesOf(box.run("diff", "--json"))).toEqual(["repository_missing"]);
  box.shell("git init -q");
  expect(namesIn(box.run("diff", "--json"))).toEqual(["a added"]);
  expect(box.shell("PATH=/nowhere cuecard diff").stderr).toContain("cannot use git: it is not installed");
});

test("revisions", () => {
  const box = repository({ ...ONE, "templates/b.md": "B" });
  box.must(`git branch topic; echo theirs >> templates/b.md; ${COMMIT}; git checkout -q topic`);
  box.must(`echo ours >> templates/a.md; ${COMMIT}`);
  const changed = (revision) => namesIn(box.run("diff", revision, "--json"));
  expect(changed("main")).toEqual(["a changed", "b changed"]);
  for (const revision of ["main...", "main...HEAD", "HEAD~1"]) expect(changed(revision)).toEqual(["a changed"]);
  for (const revision of ["nowhere", "", "--all", "^main", "main..topic", "topic...main", "HEAD:templates"]) {
    expect(codesOf(box.run("diff", "--json", "--", revision)), revision).toEqual(["revision_unknown"]);
  }

  box.must('git clone -q --depth 1 --no-single-branch "file://$PWD" shallow');
  for (const revision of ["HEAD~1", "origin/main..."]) {
    expect(box.shell(`cd shallow && cuecard diff ${revision}`).stderr).toMatch(/this shallow clone .*fetch-depth: 0/s);
  }
});

test("a CRLF checkout, odd names, links and a file in Git LFS are unchanged", () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash("sha256").update("image").digest("hex")}\nsize 5\n`;
  const box = repository(
    {
      "real/a.md": "One\nTwo\n",
      'real/é "b"\t.prompt': '{{ media "i.png" }}',
      "real/i.png": pointer,
      "shared/c.md": "C\n",
    },
    "ln -s real templates; ln -s ../shared/c.md real/c.md; ln -s loop.md real/loop.md",
  );
  box.must("git config core.autocrlf true; rm real/a.md; git checkout -q real/a.md; printf image > real/i.png");
  expect(box.read("real/a.md")).toBe("One\r\nTwo\r\n");
  expect(box.overview()).toEqual([]);
  box.write("shared/c.md", "D");
  expect(box.overview()).toEqual(["c changed by templates/c.md"]);
});

test("what git ignores is the same on both sides, and an ignored folder is refused", () => {
  const box = repository({
    ".gitignore": "node_modules\n*.local.md\nbuilt\n",
    "node_modules/kit/x.prompt": "Kit",
    "templates/a.prompt": '{{ include "@/node_modules/kit/x.prompt" }} one',
    "templates/mine.local.md": "Mine",
    "built/a.md": "A",
  });
  box.edit("templates/a.prompt", "one", "two");
  expect(box.compare()).toMatchObject({ prompts: [{ diff: "@@ template @@\n-Kit one\n+Kit two" }], diagnostics: [] });
  expect(codesOf(box.run("diff", "--json", "--dir", "built"))).toEqual(["repository_missing"]);
});

test("a submodule is read at the commit that the revision names", () => {
  const files = { "templates/a.prompt": '{{ include "@/kit/x.prompt" }}', "kit/x.prompt": "Old" };
  const box = repository(files, `(cd kit && git init -q && ${COMMIT})`);
  box.must(`cd kit; echo New > x.prompt; ${COMMIT}`);
  expect(box.compare().prompts).toMatchObject([{ causes: ["kit/x.prompt"], diff: "@@ template @@\n-Old\n+New" }]);
});

test("a file that the repository has lost is a failure of git", () => {
  const box = repository(ONE);
  box.must("rm -f .git/objects/$(git rev-parse HEAD:templates/a.md | sed 's|..|&/|')");
  expect(codesOf(box.run("diff", "--json"))).toEqual(["git_failed"]);
});

test("a URL is fetched only from an allowed host, and its text is no change", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`Answer ${++requests}`));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const line = `>>> http://127.0.0.1:${server.address().port}/rules`;
  const box = repository({ "templates/a.md": `${line}\nOne`, "templates/b.md": line });
  box.edit("templates/a.md", "One", "Two");
  const diffs = async (...words) => {
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, "diff", "--json", ...words], {
      cwd: box.root,
      env: box.env,
    });
    return JSON.parse(stdout).prompts.map(({ diff }) => diff);
  };
  expect([await diffs(), requests]).toEqual([[`@@ template @@\n ${line}\n-One\n+Two`], 0]);
  expect(await diffs("--allow-host", "127.0.0.1")).toEqual(["@@ template @@\n Answer 1\n-One\n+Two"]);
});
