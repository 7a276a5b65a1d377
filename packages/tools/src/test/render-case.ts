import type { Assembly, Explanation, Prompt } from "@cuecard/core";
import { assembleIfText } from "@cuecard/core/analysis";
import type { Project } from "@cuecard/core/node";
import { loadBudget } from "../tokens/tokenizer.ts";
import { type TestCase, valuesOf } from "./cases.ts";

interface CaseSettings {
  project: Pick<Project, "describeModel">;
  /** For a case that names none. */
  model?: string | undefined;
}

/** The one way in which `test` and `diff` render a case. With `onTrace`, the render is traced. */
export async function renderCase(
  prompt: Prompt,
  testCase: TestCase,
  { project, model }: CaseSettings,
  onTrace?: (explanation: Explanation) => void,
): Promise<Assembly> {
  const id = testCase.model ?? model;
  const options = {
    llm: id === undefined ? undefined : project.describeModel(id),
    budget: await loadBudget(testCase.budget),
  };
  // `explain` gives a label for each part that is no text, but a very long render has more spans than it allows.
  const assembly = onTrace ? null : assembleIfText(prompt, valuesOf(testCase), options);
  if (assembly) return assembly;
  const explanation = prompt.explain(valuesOf(testCase), options);
  onTrace?.(explanation);
  return explanation;
}
