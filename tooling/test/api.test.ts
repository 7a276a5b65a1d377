import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI_REPORT, cliReport } from "../scripts/cli-report.mjs";
import { libraryReport, publicEntries } from "../scripts/library-report.mjs";
import { ROOT } from "../scripts/workspace.mjs";

const IF_MEANT = "the public API has changed; if that is meant, run `npm run docs`";

/** These only compute other types. What they give can be named through an export, as in `Config["harness"]`. */
const TYPE_HELPERS = ["Details", "EXPORT_TARGETS", "HARNESSES", "RenderArguments", "Space", "Trimmed", "ValuesWith"];

const entries = publicEntries();
const forApps = entries.filter(({ isForApps }) => isForApps);
const forTools = entries.filter(({ isForApps }) => !isForApps);

test("docs/api/ holds a page for each entry and the CLI, and no other", () => {
  const pages = readdirSync(join(ROOT, "docs/api")).map((name) => `docs/api/${name}`);
  expect(pages.sort()).toEqual(["docs/api/cli.md", ...entries.map(({ report }) => report)].sort());
  expect(forApps.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["cuecard", "cuecard/node", "cuecard/runner"]),
  );
});

test.each(entries)("$report matches the declarations", (entry) => {
  expect(libraryReport(entry), IF_MEANT).toBe(readFileSync(join(ROOT, entry.report), "utf8"));
});

test("docs/api/cli.md matches the commands and flags", () => {
  expect(cliReport(), IF_MEANT).toBe(readFileSync(CLI_REPORT, "utf8"));
});

test("each type that a public signature mentions is exported", () => {
  expect(forApps.flatMap(({ unexported }) => unexported.map(({ name }) => name)).sort()).toEqual(TYPE_HELPERS);
});

test.each(forApps)("each export of $name has a doc comment", ({ exported }) => {
  expect(exported.filter(({ text }) => !text.startsWith("/**")).map(({ name }) => name)).toEqual([]);
});

test.each(forTools)("$name says its subject, and each export has a doc comment", ({ subject, exported }) => {
  expect(subject).not.toBe("");
  expect(exported.filter(({ text }) => !text.startsWith("/**")).map(({ name }) => name)).toEqual([]);
});
