// Reads a test file.

import { CuecardError, type Diagnostic, describeModel, type Pairs, type Problem, type Range } from "@cuecard/core";
import { count, fields, listOf, readShape, renderValues, type Shape, scalar, text } from "@cuecard/core/config";
import { failure, quote } from "@cuecard/core/diagnostics";
import type { Source } from "@cuecard/core/text";
import { isDict, pairsOfWritten } from "@cuecard/core/values";
import { error } from "./catalogue.ts";

export interface Located<Value> {
  value: Value;
  range: Range;
}

interface WrittenCase {
  name?: Located<string>;
  arguments?: Record<string, unknown>;
  model?: string;
  budget?: number;
  contains?: Located<string>[];
  excludes?: Located<string>[];
  maxTokens?: Located<number>;
  error?: Located<string>;
}

export interface TestCase extends WrittenCase {
  name: Located<string>;
}

const EXAMPLE = "- name: a short diff";
const CHECKS_OF_TEXT = ["contains", "excludes", "maxTokens"] as const;

const someText = (example: string): Shape<Located<string>> =>
  located(scalar("text that is not empty", example, { type: "string" }, (written) => written || undefined));

const WRITTEN_CASE = fields<WrittenCase>(
  {
    name: someText("a short diff"),
    arguments: renderValues("{ file: a.ts }"),
    model: modelId(),
    budget: count("8000"),
    contains: listOf(someText("[Fix, a.ts]")),
    excludes: listOf(someText("[TODO]")),
    maxTokens: located(count("500")),
    error: someText("argument_missing"),
  },
  EXAMPLE,
);

/** Throws every problem of the file at once. */
export function readCases(source: Source, onWarning: (warning: Diagnostic) => void): TestCase[] {
  const invalid = (message: string, help: string): Problem => error("test_invalid", message, help);
  const cases = readShape(listOf(testCase()), source, "a case", invalid, onWarning) ?? [];
  if (cases.length > 0) return cases;
  throw failure(invalid("this test file holds no cases", `start one with \`${EXAMPLE}\``), source.file);
}

/** Free text comes last, as on a command line; a list is several words. */
export function valuesOf({ arguments: given = {} }: TestCase): Pairs {
  return pairsOfWritten(given);
}

/** Remembers the names that it has read, so each file needs its own. */
function testCase(): Shape<TestCase> {
  const names = new Set<string>();
  return {
    schema: WRITTEN_CASE.schema,
    read: (node, label, reader) => {
      const written = WRITTEN_CASE.read(node, label, reader);
      const plain: unknown = node.toJS(reader.document);
      if (!written || !isDict(plain)) return undefined;
      // YAML reads `null`, `~` and `# text` as nothing, and a check for nothing would always pass.
      for (const key of [...CHECKS_OF_TEXT, "error"]) {
        if ([plain[key]].flat().includes(null)) {
          reader.report(node, `${quote(key)} holds an empty value`, "put quotes around the text, or remove it");
        }
      }
      const clash = written.error && CHECKS_OF_TEXT.find((key) => written[key] !== undefined);
      if (clash)
        reader.report(node, `a case that expects an error has no text for ${quote(clash)}`, "make it two cases");
      const { name } = written;
      if (!name) {
        return (plain.name ?? null) === null ? reader.report(node, "this case has no name", "add `name:`") : undefined;
      }
      if (names.has(name.value)) {
        reader.report(node, `two cases are named ${quote(name.value)}`, "rename one: a snapshot is found by its name");
      }
      names.add(name.value);
      return { ...written, name };
    },
  };
}

function located<Value>(shape: Shape<Value>): Shape<Located<Value>> {
  return {
    schema: shape.schema,
    read: (node, label, reader) => {
      const value = shape.read(node, label, reader);
      const [start, end] = node.range ?? [0, 0];
      return value === undefined ? undefined : { value, range: { start, end } };
    },
  };
}

function modelId(): Shape<string> {
  const example = "anthropic:claude-sonnet-5-5";
  const written = text(example);
  return {
    schema: written.schema,
    read: (node, label, reader) => {
      const id = written.read(node, label, reader);
      try {
        if (id !== undefined) describeModel(id);
        return id;
      } catch (thrown) {
        const problem = thrown instanceof CuecardError && thrown.diagnostics[0];
        if (!problem) throw thrown;
        return reader.report(node, problem.message, problem.help ?? `for example, \`${example}\``);
      }
    },
  };
}
