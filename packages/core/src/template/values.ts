import { type Document, isCollection, visit } from "yaml";
import { type Diagnostic, diagnosticAt } from "../diagnostics/diagnostic.ts";
import { CuecardError } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { asText } from "../runtime/numeral.ts";
import { POLICIES } from "../runtime/policy.ts";
import { toJson } from "../runtime/printing.ts";
import { isDict, isMissing, kindOf } from "../runtime/values.ts";
import { withoutNumerals } from "../runtime/without-numerals.ts";
import { toCleanText } from "../source/clean-text.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import { readJsonCollection } from "./json-values.ts";
import { foreignComment, keepNumbersAsWritten, readYaml } from "./yaml.ts";
import { findLostText, valueOfNode } from "./yaml-values.ts";

/** The options of `readValues`. */
export interface ReadValuesOptions {
  /** The name in diagnostics. */
  path?: string;
  /** Called for each value of which YAML drops a part. */
  onWarning?: (warning: Diagnostic) => void;
}

/** Reads YAML or JSON to plain data. A number that would not print as it was written stays text. */
export function parseValues(text: string, options: { path?: string } = {}): Record<string, unknown> {
  return withoutNumerals(readValues(text, options), asText) as Record<string, unknown>;
}

/**
 * Reads a render's values from YAML or JSON, as `--args` does. A number such as `0.0` prints as it is written and still counts
 * as a number, and a dict keeps the order of its keys.
 */
export function readValues(text: string, options: ReadValuesOptions = {}): Record<string, unknown> {
  const source = { file: options.path ?? "<arguments>", text: toCleanText(text) };
  const json = /^\s*\{/.test(source.text) ? readJsonCollection(source.text) : null;
  if (json && "problem" in json) throw new CuecardError([diagnosticAt(json.problem, source, json.range)]);
  if (json) return json.value as Record<string, unknown>;
  const { document } = readYaml(source, { prepare: keepNumbersAsWritten });
  const comment = findJsonComment(document);
  if (comment) throw new CuecardError([diagnosticAt(foreignComment(), source, comment)]);
  for (const { problem, range } of findLostText(source.text, document))
    options.onWarning?.(diagnosticAt(problem, source, range));
  const value = document.contents && valueOfNode(document.contents, document);
  if (isMissing(value)) return {};
  if (isDict(value)) return value;
  const [start = 0, end = 0] = document.contents?.range ?? [];
  const help = 'write one `name: value` on each line, or a JSON object such as {"name": "value"}';
  const problem = error("yaml_invalid", `the values are ${kindOf(value)}, not names with values`, help);
  throw new CuecardError([diagnosticAt(problem, source, { start, end })]);
}

/** Inside braces, YAML would take `// note` as part of the next key or the last value, and say nothing. */
function findJsonComment(document: Document): Range | null {
  let found: Range | null = null;
  visit(document, {
    Scalar(_key, { type, source = "", range }, parents) {
      const isInBraces = type === "PLAIN" && parents.some((parent) => isCollection(parent) && parent.flow);
      if (isInBraces && range && /(?:^|\s)\/[/*]/.test(source)) found ??= { start: range[0], end: range[1] };
    },
  });
  return found;
}

/** The JSON that `readValues` or `readJson` reads as this value again. */
export function writeJson(value: unknown, indented = false): string {
  // The one more level is that of the object that names the values.
  return toJson(value, indented, {
    policy: POLICIES.rich,
    limits: { ...DEFAULT_LIMITS, depth: DEFAULT_LIMITS.depth + 1 },
  });
}
