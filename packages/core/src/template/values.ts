import { type Document, isCollection, visit } from "yaml";
import { diagnosticAt } from "../diagnostics/diagnostic.ts";
import { CuecardError } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { isDict, isMissing, kindOf } from "../runtime/values.ts";
import { toCleanText } from "../source/clean-text.ts";
import type { Range } from "../source/source.ts";
import { readJsonValues } from "./json-values.ts";
import { foreignComment, keepNumbersAsWritten, readYaml } from "./yaml.ts";

/** Reads a render's values from YAML or JSON. A number that would not print as it was written stays text. */
export function parseValues(text: string, options: { path?: string } = {}): Record<string, unknown> {
  const source = { file: options.path ?? "<arguments>", text: toCleanText(text) };
  const json = readJsonValues(source.text);
  if (json && "problem" in json) throw new CuecardError([diagnosticAt(json.problem, source, json.range)]);
  if (json) return json.value;
  const { value, document } = readYaml(source, { prepare: keepNumbersAsWritten });
  const comment = findJsonComment(document);
  if (comment) throw new CuecardError([diagnosticAt(foreignComment(), source, comment)]);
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
