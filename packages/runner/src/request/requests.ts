// The two kinds of request that a run makes for a file: an agent's, and a bare one.

import type { Diagnostic } from "@cuecard/core";
import type { RunOptions } from "../options.ts";
import type { FullPresenter } from "../presenters/presenter.ts";
import type { ScannedFile } from "../project/scan.ts";
import type { PlannedRequest, PlannedTool } from "../results.ts";
import { type BareBuilder, bareBuilderOf } from "./bare.ts";
import { estimated } from "./estimated.ts";
import { rendererOf, valuesForFiles } from "./render.ts";
import type { Setup } from "./setup.ts";
import { processInformation, systemTextOf } from "./system.ts";
import { describeTools, type ToolMaker, toolMakerOf } from "./tools.ts";
import { warnOfUnsent } from "./unsent.ts";

export const PROJECT = ".";

/** A null source is the project. */
interface Requests {
  build(source: ScannedFile | null): PlannedRequest;
  warningsOf(source: ScannedFile | null): Diagnostic[];
  /** Those that hold for every file. */
  warnings: Diagnostic[];
  tools: PlannedTool[];
  grantedTools: PlannedTool[];
  makeTools: ToolMaker;
}

/** The prompts' text, with the base instructions, the style and the built-in tools. */
export async function agentRequests(options: RunOptions, setup: Setup, presenter: FullPresenter): Promise<Requests> {
  const { surroundings, prompts, settings, model, llm, redactor } = setup;
  const warnings = prompts.flatMap(warnOfUnsent);
  const chosen = { style: settings.style, instructions: options.instructions };
  const system = await systemTextOf(surroundings, chosen, (warning) => warnings.push(warning));
  const makeTools = await toolMakerOf(options, surroundings, settings, redactor);
  const tools = await describeTools(makeTools(presenter, options.operator));
  const grantedTools = options.operator ? await describeTools(makeTools(presenter, undefined)) : tools;
  const render = rendererOf(prompts, options.values, { llm, budget: options.budget });

  const build = (source: ScannedFile | null): PlannedRequest => {
    const file = source?.path ?? PROJECT;
    const { messages, outputSchema, decisions } = render(source);
    const own = messages.filter(({ role }) => role === "system").map(({ content }) => content);
    const parts = [system, ...own, processInformation(file, options.interactive === true)];
    return estimated({
      file,
      model,
      temperature: settings.temperature ?? null,
      maxOutputTokens: settings.maxOutputTokens ?? null,
      messages: [
        { role: "system", content: parts.filter((part) => part !== "").join("\n\n") },
        ...messages.filter(({ role }) => role !== "system"),
      ],
      outputSchema,
      tools,
      decisions,
    });
  };
  return { build, warningsOf: (source) => render(source).warnings, warnings, tools, grantedTools, makeTools };
}

export async function bareRequests(options: RunOptions, { surroundings, prompts, llm }: Setup): Promise<Requests> {
  const buildBare = await bareBuilderOf(prompts, llm, options, surroundings);
  const valuesFor = valuesForFiles(prompts, options.values);
  const make = (source: ScannedFile | null): ReturnType<BareBuilder> => {
    const { byPrompt, warnings } = valuesFor(source);
    const made = buildBare(byPrompt.flat(), source?.path ?? PROJECT);
    return { request: made.request, warnings: [...warnings, ...made.warnings] };
  };
  return {
    build: (source) => make(source).request,
    warningsOf: (source) => make(source).warnings,
    warnings: [],
    tools: [],
    grantedTools: [],
    makeTools: () => [],
  };
}
