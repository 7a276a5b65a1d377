// Which test files there are, and the template of each.

import { type Dirent, existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Diagnostic, Template } from "@cuecard/core";
import { diagnosticFor, didYouMean, failure, quote } from "@cuecard/core/diagnostics";
import { lessExtension } from "@cuecard/core/files";
import { compareText } from "@cuecard/core/text";
import type { Workspace } from "../input/workspace.ts";
import { error } from "./catalogue.ts";

export interface Suite {
  template: Template;
  file: string;
}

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
export async function findAll(workspace: Workspace): Promise<Found> {
  const set = await workspace.templates();
  const templates = [...set];
  const suites = suitesOf(templates);
  const claimed = new Set(suites.map(({ file }) => resolve(file)));
  const files = [...filesBelow(workspace.folder ?? ".")];
  const testFiles = [...files.filter((file) => TEST_FILE.test(file)), ...suites.map(({ file }) => file)];
  const snapshots = new Set(testFiles.map((file) => resolve(snapshotFileOf(file))));
  const orphans = testFiles.filter((file) => !claimed.has(resolve(file)));
  const diagnostics = [...set.diagnostics, ...orphans.map((file) => orphaned(file, set.names()))];
  if (suites.length === 0 && diagnostics.length === 0) {
    const help = "write NAME.test.yaml beside a template, with a line such as `- name: the usual case`";
    throw failure(error("tests_missing", `there are no tests in \`${workspace.folder}\``, help));
  }
  const straySnapshots = files.filter((file) => SNAPSHOT_FILE.test(file) && !snapshots.has(resolve(file)));
  return { templates, suites, straySnapshots, diagnostics };
}

/** The tests of some templates, each given by its name, its path or the path of its test file. */
export async function findNamed(workspace: Workspace, operands: readonly string[]): Promise<Found> {
  const suites = new Map<string, Suite>();
  for (const operand of operands) {
    const found = TEST_FILE.test(operand) ? await byTestFile(workspace, operand) : await byTemplate(workspace, operand);
    for (const suite of found) suites.set(resolve(suite.file), suite);
  }
  const templates = [...suites.values()].map(({ template }) => template);
  return { templates, suites: [...suites.values()], straySnapshots: [], diagnostics: [] };
}

async function byTemplate(workspace: Workspace, operand: string): Promise<Suite[]> {
  const template = await workspace.template(operand);
  const suites = suitesOf([template]);
  if (suites.length > 0) return suites;
  const help = `write them in ${lessExtension(template.path)}.test.yaml`;
  throw failure(error("tests_missing", `${quote(template.name)} has no tests`, help), template.path);
}

async function byTestFile(workspace: Workspace, file: string): Promise<Suite[]> {
  if (!existsSync(file)) throw failure(error("tests_missing", `\`${file}\` does not exist`), file);
  const templates = await workspace.templates();
  const suites = suitesOf([...templates]).filter((suite) => resolve(suite.file) === resolve(file));
  if (suites.length > 0) return suites;
  throw failure(orphaned(file, templates.names()), file);
}

/** A test file is named after the template's file, or else after the template; one for a folder may lie beside that. */
function suitesOf(templates: readonly Template[]): Suite[] {
  const suites = new Map<string, Suite>();
  const claim = (template: Template, stem: string): void => {
    for (const file of [`${stem}.test.yaml`, `${stem}.test.yml`]) {
      if (!suites.has(resolve(file)) && existsSync(file)) suites.set(resolve(file), { template, file });
    }
  };
  for (const template of templates) claim(template, lessExtension(template.path));
  for (const template of templates) {
    const folder = dirname(template.path);
    claim(template, join(folder, basename(template.name)));
    if (/^(?:TEMPLATE|SKILL|system)\.md$/.test(basename(template.path))) claim(template, folder);
  }
  return [...suites.values()].sort((a, b) => compareText(a.file, b.file));
}

function orphaned(file: string, names: readonly string[]): Diagnostic {
  const stem = file.replace(TEST_FILE, "");
  const isUnread = [".md", ".prompt", "/TEMPLATE.md"].some((ending) => existsSync(stem + ending));
  const help = isUnread
    ? "the file beside it was not read as a template; subfolders are read with --recursive"
    : `${didYouMean(basename(stem), names)}put it beside its template, under the same name`;
  return diagnosticFor(error("test_orphaned", `\`${file}\` has no template`, help), file);
}

function* filesBelow(folder: string): Generator<string> {
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) yield path;
    else if (!NEVER_READ.includes(entry.name)) yield* filesBelow(path);
  }
}

/** Discovery has reported each unreadable folder that could hold a template. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  } catch {
    return [];
  }
}
