// A template rendered with one of its test cases.

import type { Explanation, LeafKind, Role, Syntax } from "@cuecard/core";
import { isLeaf } from "@cuecard/core/analysis";
import { didYouMean, failure, quote, withoutSilenced } from "@cuecard/core/diagnostics";
import { absolute, readText } from "@cuecard/core/files";
import { readCases, type TestCase, valuesOf } from "../test/cases.ts";
import { error } from "../test/catalogue.ts";
import { suitesOf } from "../test/suites.ts";
import type { Tokenizer } from "../tokens/tokenizer.ts";
import { diagnosticsOf, type FileRange, type Finding, findingOf } from "./findings.ts";
import type { CheckedProject } from "./workspace/checked-project.ts";
import type { Loaded } from "./workspace/loaded.ts";

/** A test case, at its name in its test file. */
export interface CaseName extends FileRange {
  name: string;
  /** The path of the template that it renders. */
  template: string;
}

/** The cases that a file can be previewed with, and the problems of their files. */
export interface Cases {
  /** The file itself, or for a partial some templates that include it. */
  templates: string[];
  /** The syntax that the file is read in, if there are templates. */
  syntax?: Syntax;
  cases: CaseName[];
  findings: Finding[];
}

/** A render, and where each character came from. `start` and `end` count in `text`. */
export interface Preview {
  /** Null if the render failed. */
  text: string | null;
  messages: { role: Role; start: number; end: number }[];
  /** They cover the text exactly. */
  spans: { kind: LeafKind; start: number; end: number; source: FileRange; argument?: string }[];
  findings: Finding[];
}

const MESSAGE_GAP = "\n\n".length;

export function testFilesOf({ host }: CheckedProject, { template }: Loaded): string[] {
  return suitesOf(host, [template]).map(({ file }) => absolute(host, file));
}

export function listCases(project: CheckedProject, templates: readonly Loaded[]): Cases {
  const syntax = templates[0]?.template.syntax;
  const found: Cases = { templates: templates.map(({ path }) => path), syntax, cases: [], findings: [] };
  for (const loaded of templates) {
    for (const path of testFilesOf(project, loaded)) {
      try {
        for (const { name } of casesIn(project, path)) {
          found.cases.push({ name: name.value, path, ...name.range, template: loaded.path });
        }
      } catch (thrown) {
        found.findings.push(...diagnosticsOf(thrown).map((diagnostic) => findingOf(diagnostic, project.root, path)));
      }
    }
  }
  return found;
}

/** With no case, only the defaults have values. */
export async function preview(
  project: CheckedProject,
  path: string,
  caseName: string | undefined,
  loadTokenizer?: () => Promise<Tokenizer>,
): Promise<Preview> {
  try {
    const loaded = await project.load(path);
    const testCase = caseName === undefined ? undefined : requireCase(project, loaded, caseName);
    const { model, budget: tokens } = testCase ?? {};
    const budget = tokens !== undefined && loadTokenizer ? { tokens, count: (await loadTokenizer()).count } : undefined;
    const llm = model === undefined ? undefined : project.reader?.describeModel(model);
    return previewOf(project, loaded, loaded.template.explain(testCase ? valuesOf(testCase) : [], { llm, budget }));
  } catch (thrown) {
    const findings = diagnosticsOf(thrown).map((diagnostic) => findingOf(diagnostic, project.root, path));
    return { text: null, messages: [], spans: [], findings };
  }
}

function casesIn({ host }: CheckedProject, file: string): TestCase[] {
  return readCases({ file, text: readText(host, file) }, () => {});
}

function requireCase(project: CheckedProject, loaded: Loaded, wanted: string): TestCase {
  const cases = testFilesOf(project, loaded).flatMap((file) => casesIn(project, file));
  const found = cases.find(({ name }) => name.value === wanted);
  if (found) return found;
  const names = cases.map(({ name }) => name.value);
  const help = `${didYouMean(wanted, names)}choose another, or add it to the test file`;
  throw failure(error("tests_missing", `there is no case ${quote(wanted)}`, help));
}

function previewOf(project: CheckedProject, loaded: Loaded, { text, messages, spans, warnings }: Explanation): Preview {
  let next = 0;
  return {
    text,
    messages: messages.map(({ role, content }) => {
      const start = next;
      next += content.length + MESSAGE_GAP;
      return { role, start, end: start + content.length };
    }),
    spans: spans.filter(isLeaf).map(({ kind, start, end, source, argument }) => ({
      kind: kind as LeafKind,
      start,
      end,
      source: { path: loaded.pathOf(source), start: source.start, end: source.end },
      ...(argument && { argument }),
    })),
    findings: withoutSilenced(warnings, project.reader?.config.rules).map((warning) =>
      findingOf(warning, project.root, loaded.path),
    ),
  };
}
