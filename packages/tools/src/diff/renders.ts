// A prompt's test cases, rendered on both sides.

import { type Assembly, CuecardError, type Diagnostic, type Template } from "@cuecard/core";
import { diagnosticFor } from "@cuecard/core/diagnostics";
import { readText } from "@cuecard/core/files";
import { readCases, type TestCase } from "../test/cases.ts";
import { renderCase } from "../test/render-case.ts";
import { suitesOf } from "../test/suites.ts";
import { warning } from "./catalogue.ts";
import type { Side } from "./comparison.ts";
import type { Version } from "./version.ts";

/** A side is null where the prompt is absent. */
export interface Render {
  name: string;
  before: Assembly | null;
  after: Assembly | CuecardError | null;
}

/** The test cases of one side. */
export class Cases {
  readonly warnings: Diagnostic[] = [];
  readonly #side: Side;
  readonly #model: string | undefined;
  readonly #read = new Map<Template, TestCase[]>();
  #files: Map<Template, string[]> | undefined;

  /** `model` is for a case that names none. */
  constructor(side: Side, model: string | undefined) {
    this.#side = side;
    this.#model = model;
  }

  /** Those that expect a render. */
  of(template: Template): TestCase[] {
    const cases = this.#read.get(template) ?? this.#filesOf(template).flatMap((file) => this.#readFile(file));
    this.#read.set(template, cases);
    return cases;
  }

  async render({ prompt }: Version, testCase: TestCase): Promise<Assembly | CuecardError> {
    try {
      return await renderCase(prompt, testCase, { project: this.#side, model: this.#model });
    } catch (thrown) {
      if (thrown instanceof CuecardError) return thrown;
      throw thrown;
    }
  }

  #filesOf(template: Template): string[] {
    if (!this.#files) {
      this.#files = new Map();
      for (const suite of suitesOf(this.#side.host, [...this.#side.templates])) {
        this.#files.set(suite.template, [...this.#filesOf(suite.template), suite.file]);
      }
    }
    return this.#files.get(template) ?? [];
  }

  #readFile(file: string): TestCase[] {
    try {
      return readCases({ file, text: readText(this.#side.host, file) }, () => {}).filter(({ error }) => !error);
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      const message = `the cases of ${file} are left out: ${thrown.diagnostics[0]?.message}`;
      this.warnings.push(diagnosticFor(warning("test_skipped", message, "`cuecard test` shows the place"), file));
      return [];
    }
  }
}

/** Something of each side. */
export interface Both<Value> {
  before: Value;
  after: Value;
}

/**
 * Both sides get today's values, so that a changed case is no change. Where those did not fit yet, as after an argument was
 * renamed, the old side gets those of its own case of that name.
 */
export async function renderBoth({ before, after }: Both<Version | null>, cases: Both<Cases>): Promise<Render[]> {
  const oldCases = (): TestCase[] => (before ? cases.before.of(before.template) : []);
  const renders: Render[] = [];
  for (const testCase of after ? cases.after.of(after.template) : oldCases()) {
    const name = testCase.name.value;
    const now = after && (await cases.after.render(after, testCase));
    let old = before && (await cases.before.render(before, withoutNewArguments(testCase, before, after)));
    if (before && old instanceof CuecardError && !(now instanceof CuecardError)) {
      const namesake = oldCases().find((other) => other.name.value === name);
      if (namesake) old = await cases.before.render(before, namesake);
    }
    if (!(old instanceof CuecardError)) renders.push({ name, before: old, after: now });
  }
  return renders;
}

/** The old version would print a value that it has no name for as free text. */
function withoutNewArguments(testCase: TestCase, before: Version, after: Version | null): TestCase {
  if (!after || !before.template.takesFreeText) return testCase;
  const takes = ({ template }: Version, key: string): boolean => template.arguments.some(({ name }) => name === key);
  const kept = Object.entries(testCase.arguments ?? {}).filter(([key]) => takes(before, key) || !takes(after, key));
  return { ...testCase, arguments: Object.fromEntries(kept) };
}
