import type { Llm, Template } from "@cuecard/core";
import { instructionsOf, programOf, usageOf } from "@cuecard/core/analysis";
import { MODEL_KEYS } from "@cuecard/core/config";
import { hasLogic } from "@cuecard/core/syntax";
import { own } from "@cuecard/core/values";
import type { Request } from "../arguments/request.ts";
import type { Reporter } from "../output/reporter.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Only `--model` counts, so that a render is the same on every machine, in a snapshot and in the library. `run` has
 * defaults of its own, so a note says when it would send something else.
 */
export function llmOf({ template, workspace }: Request, reporter: Reporter): Llm | undefined {
  const llm = workspace.llm();
  const forRun = llm ? undefined : modelThatRunLaysOutFor(template, workspace);
  if (forRun !== undefined) {
    reporter.note(`this is rendered for no model; add --model ${forRun} for the one that \`run\` would use`);
  }
  return llm;
}

/** The default model of `run`, if there is one and it makes a difference to this template. */
export function modelThatRunLaysOutFor(template: Template, workspace: Workspace): string | undefined {
  const defaults = [...MODEL_KEYS.map((key) => own(template.frontMatter, key)), workspace.project.config.model];
  const model = defaults.find((id): id is string => typeof id === "string" && id.includes(":"));
  return model !== undefined && dependsOnModel(template) ? model : undefined;
}

function dependsOnModel(template: Template): boolean {
  if (!hasLogic(template.syntax)) return false;
  return (
    usageOf(programOf(template)).uses.has("llm") ||
    instructionsOf(programOf(template)).some(({ kind }) => kind === "section")
  );
}
