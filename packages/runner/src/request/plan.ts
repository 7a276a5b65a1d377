import { setImmediate } from "node:timers/promises";
import { CuecardError, type Diagnostic, type Llm } from "@cuecard/core";
import { positionOf, withoutSilenced } from "@cuecard/core/diagnostics";
import type { PromptIdentity } from "@cuecard/core/requests";
import type { Redactor } from "../model/redact.ts";
import type { RunOptions } from "../options.ts";
import type { FullPresenter } from "../presenters/presenter.ts";
import { type ScannedFile, scanFiles } from "../project/scan.ts";
import { describeCounts } from "../project/tree.ts";
import type { PlannedRequest, PlannedTool } from "../results.ts";
import { Findings } from "./findings.ts";
import { isTemplate } from "./prompts.ts";
import { agentRequests, bareRequests, PROJECT } from "./requests.ts";
import { setUp } from "./setup.ts";
import type { Surroundings } from "./surroundings.ts";
import type { ToolMaker } from "./tools.ts";

const RENDERS_BETWEEN_PAUSES = 64;

/** One file, or the project. It holds no text: each call of `build` reads and renders anew. */
export interface Target {
  file: string;
  /** Undefined for the project. */
  absolutePath: string | undefined;
  build(): PlannedRequest;
}

/** A run whose every render has succeeded. */
export interface Plan extends Surroundings {
  /** The prompts' names, for display. */
  title: string;
  prompts: PromptIdentity[];
  model: string;
  llm: Llm;
  targets: Target[];
  tools: PlannedTool[];
  /** The tools that need no approval, which are the same on a terminal and in a pipe. */
  grantedTools: PlannedTool[];
  makeTools: ToolMaker;
  redactor: Redactor;
}

/** With nothing but system text, there is nothing to answer. */
export function isBlank({ messages }: Pick<PlannedRequest, "messages">): boolean {
  return messages.every(({ role, content }) => role === "system" || content.trim() === "");
}

export async function makePlan(options: RunOptions, presenter: FullPresenter, signal?: AbortSignal): Promise<Plan> {
  signal?.throwIfAborted();
  const setup = await setUp(options);
  const { surroundings, prompts, model, llm } = setup;
  const {
    build,
    warningsOf,
    warnings: found,
    ...tooling
  } = options.bare ? await bareRequests(options, setup) : await agentRequests(options, setup, presenter);
  const warnings = [...setup.settings.warnings, ...found];

  const sources = options.files?.length ? await scan(options.files, surroundings, presenter) : [null];
  warnings.push(...(await renderAll(sources, warningsOf, signal)));
  if (options.onWarning) for (const warning of warnings) options.onWarning(warning);
  else {
    for (const warning of withoutSilenced(warnings, surroundings.config.rules))
      presenter.showInfo([positionOf(warning), "warning", warning.message].filter(Boolean).join(": "));
  }
  const title = prompts.map((prompt) => (isTemplate(prompt) ? prompt.name : prompt.path)).join(", ");
  const targets = sources.map((source) => ({
    file: source?.path ?? PROJECT,
    absolutePath: source?.absolutePath,
    build: () => build(source),
  }));
  const identities = prompts.map(({ name, version, hash }) => ({ name, version, hash }));
  return {
    ...surroundings,
    title,
    prompts: identities,
    model,
    llm,
    targets,
    ...tooling,
    redactor: setup.redactor,
  };
}

async function scan(
  patterns: readonly string[],
  { root, workingFolder, config, outDir, passOver, allowRead }: Surroundings,
  presenter: FullPresenter,
): Promise<ScannedFile[]> {
  const spinner = presenter.spinnerStart("Looking for files");
  const exclude = config.exclude ?? [];
  const scanning = scanFiles({ root, workingFolder, patterns: [...patterns], exclude, outDir, passOver, allowRead });
  const { files, passedOver } = await scanning.finally(() => presenter.spinnerStop(spinner));
  const counts = describeCounts(passedOver);
  if (counts !== "") presenter.showInfo(`Passed over: ${counts}.`);
  return files;
}

/** Renders each and keeps only what it found, so that a mistake costs nothing and memory holds one file at a time. */
async function renderAll(
  sources: readonly (ScannedFile | null)[],
  warningsOf: (source: ScannedFile | null) => Diagnostic[],
  signal: AbortSignal | undefined,
): Promise<Diagnostic[]> {
  const [warnings, errors] = [new Findings(), new Findings()];
  for (const [index, source] of sources.entries()) {
    // Signal handlers run only between tasks.
    if (index % RENDERS_BETWEEN_PAUSES === 0) await setImmediate();
    signal?.throwIfAborted();
    try {
      warnings.add(warningsOf(source), source?.path ?? PROJECT);
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      errors.add(thrown.diagnostics, source?.path ?? PROJECT);
    }
  }
  const failures = errors.list(sources.length);
  if (failures.length > 0) throw new CuecardError(failures);
  return warnings.list(sources.length);
}
