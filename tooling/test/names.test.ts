// Users read of one package, `cuecard`. Only docs/install.md tells of the separate ones.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publicEntries } from "../scripts/library-report.mjs";
import { MANIFEST, ROOT } from "../scripts/workspace.mjs";

/** The files that match git's patterns, committed or not. */
function read(...patterns: string[]): { path: string; text: string }[] {
  const words = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...patterns];
  return execFileSync("git", words, { cwd: ROOT, encoding: "utf8" })
    .split("\0")
    .filter((path) => path !== "" && existsSync(join(ROOT, path)))
    .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));
}

const manual = read("README.md", "docs/*.md", "examples");
const namesScope = ({ text }) => text.includes("@cuecard/");

test("only docs/install.md names the separate packages", () => {
  expect(manual.filter(namesScope).map(({ path }) => path)).toEqual(["docs/install.md"]);
});

test("no help, message or snippet names them", () => {
  const importsAndComments = /^(?:import|export|\}) .*from "[^"]+";$|\bimport\("[^"]+"\)|^\s*(?:\/\/|\/?\*).*/gm;
  const sources = read("packages/*/src/*", "apps/*/src/*", "apps/*.html").map(({ path, text }) => ({
    path,
    text: text.replace(importsAndComments, ""),
  }));
  expect(sources.filter(namesScope).map(({ path }) => path)).toEqual(["packages/tools/src/generate/installed-name.ts"]);
});

test("each entry that the manual names is exported", () => {
  const entries = Object.keys(MANIFEST.exports).map((path) => `cuecard${path.slice(1)}`);
  // The language server's own requests are spelled like entries.
  const pages = manual.filter(({ path }) => !["docs/editors.md", "docs/api/tools-language.md"].includes(path));
  const named = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/(?<=["'`])cuecard\/[\w/-]+(?=["'`])/g)].map(([entry]) => ({ path, entry })),
  );
  expect(named).toContainEqual({ path: "README.md", entry: "cuecard/node" });
  expect(named.filter(({ entry }) => !entries.includes(entry))).toEqual([]);
});

test("each name that the manual's code imports is in its entry", () => {
  const exported = new Map(publicEntries().map((entry) => [entry.name, entry.exported.map(({ name }) => name)]));
  const imported = manual.flatMap(({ path, text }) =>
    [...text.matchAll(/\bimport (?:type )?\{([^}]*)\} from ["'](cuecard[^"']*)["']/g)].flatMap(([, list, entry]) =>
      [...list.matchAll(/(?:type )?(\w+)(?: as [\w$]+)?/g)].map(([, name]) => ({ path, entry, name })),
    ),
  );
  expect(imported).toContainEqual({ path: "README.md", entry: "cuecard/node", name: "discover" });
  expect(imported.filter(({ entry, name }) => !exported.get(entry)?.includes(name))).toEqual([]);
});
