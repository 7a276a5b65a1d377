// Which test files there are, and the template of each.

import { basename, join } from "node:path";
import type { Diagnostic, Template } from "@cuecard/core";
import { diagnosticFor, didYouMean, failure, quote } from "@cuecard/core/diagnostics";
import { absolute, type Host, kindAt, lessExtension } from "@cuecard/core/files";
import type { Project } from "@cuecard/core/node";
import { error } from "./catalogue.ts";
import { entriesOf } from "./entries.ts";
import { type Suite, suitesOf } from "./suites.ts";

/** What there is to run. */
export interface Found {
  /** The templates that were asked for, with or without tests. */
  templates: Template[];
  suites: Suite[];
  /** Snapshot files whose test file is gone. */
  straySnapshots: string[];
  diagnostics: Diagnostic[];
}

const TEST_FILE = /\.test\.ya?ml$/;
const SNAPSHOT_FILE = /\.test(?:\.yml)?\.snap$/;
const NEVER_READ = [".git", "node_modules"];

export function snapshotFileOf(testFile: string): string {
  return `${testFile.replace(/\.yaml$/, "")}.snap`;
}

/** Every test in the templates folder. */
export function findTests({ host, templates: set, templatesFolder }: Project): Found {
  const templates = [...set];
  const suites = suitesOf(host, templates);
  const claimed = new Set(suites.map(({ file }) => absolute(host, file)));
  const files = [...filesBelow(host, templatesFolder)];
  const testFiles = [...files.filter((file) => TEST_FILE.test(file)), ...suites.map(({ file }) => file)];
  const snapshots = new Set(testFiles.map((file) => absolute(host, snapshotFileOf(file))));
  const orphans = testFiles.filter((file) => !claimed.has(absolute(host, file)));
  const diagnostics = [...set.diagnostics, ...orphans.map((file) => orphaned(host, file, set.names()))];
  if (suites.length === 0 && diagnostics.length === 0) {
    const help = "write NAME.test.yaml beside a template, with a line such as `- name: the usual case`";
    throw failure(error("tests_missing", `there are no tests in \`${templatesFolder}\``, help));
  }
  const straySnapshots = files.filter((file) => SNAPSHOT_FILE.test(file) && !snapshots.has(absolute(host, file)));
  return { templates, suites, straySnapshots, diagnostics };
}

/** Some suites, each once. */
export function onlySuites(host: Host, chosen: readonly Suite[]): Found {
  const suites = [...new Map(chosen.map((suite) => [absolute(host, suite.file), suite])).values()];
  return { templates: suites.map(({ template }) => template), suites, straySnapshots: [], diagnostics: [] };
}

/** Whether a path is named like a test file. */
export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}

/** Its own, and then those of its `includers`. Throws when there are none. */
export function suitesOfTemplate(host: Host, template: Template, includers: readonly Suite[] = []): Suite[] {
  const suites = [...suitesOf(host, [template]), ...includers];
  if (suites.length > 0) return suites;
  const help = `write them in ${lessExtension(template.path, template.syntax)}.test.yaml`;
  throw failure(error("tests_missing", `${quote(template.name)} has no tests`, help), template.path);
}

/** Throws when the test file belongs to none of the project's templates. */
export function suiteOfFile({ host, templates }: Project, file: string): Suite {
  if (kindAt(host, file) === null) throw failure(error("tests_missing", `\`${file}\` does not exist`), file);
  const suite = suitesOf(host, [...templates]).find((found) => absolute(host, found.file) === absolute(host, file));
  if (suite) return suite;
  throw failure(orphaned(host, file, templates.names()), file);
}

function orphaned(host: Host, file: string, names: readonly string[]): Diagnostic {
  const stem = file.replace(TEST_FILE, "");
  const isUnread = [".md", ".prompt", "/TEMPLATE.md"].some((ending) => kindAt(host, stem + ending) !== null);
  const help = isUnread
    ? "the file beside it was not read as a template; subfolders are read with --recursive"
    : `${didYouMean(basename(stem), names)}put it beside its template, under the same name`;
  return diagnosticFor(error("test_orphaned", `\`${file}\` has no template`, help), file);
}

function* filesBelow(host: Host, folder: string): Generator<string> {
  for (const entry of entriesOf(host, folder)) {
    const path = join(folder, entry.name);
    if (entry.kind !== "folder") yield path;
    else if (!NEVER_READ.includes(entry.name)) yield* filesBelow(host, path);
  }
}
