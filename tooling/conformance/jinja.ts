// Jinja, against the `jinja2` of the Python that `PYTHON` names.

import { execFileSync } from "node:child_process";
import { compile } from "../../packages/core/src/index.ts";
import { generateExpression } from "./jinja-expressions.ts";
import { generateJinja } from "./jinja-samples.ts";
import type { Language, Sample } from "./language.ts";

async function original(samples: readonly Sample[]): Promise<(string | null)[]> {
  const options = { input: JSON.stringify(samples), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const printed = execFileSync(process.env.PYTHON ?? "python3", ["tooling/conformance/jinja.py"], options);
  return (JSON.parse(printed) as (string | null)[]).map((text) => (text === null ? null : JSON.stringify(text)));
}

function ours({ template, files, values, jinja }: Sample): string {
  return JSON.stringify(compile(template, { syntax: "jinja", files, jinja }).render(values));
}

export const JINJA: Language = { generate: generateJinja, original, ours };
export const JINJA_EXPRESSIONS: Language = { generate: generateExpression, original, ours };
