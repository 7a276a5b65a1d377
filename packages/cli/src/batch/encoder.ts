// From a row's values to its record: by way of a text, or for `--to` and a provider's format, of a whole request.

import type { Diagnostic, Values } from "@cuecard/core";
import { programOf, warningsWithCuts } from "@cuecard/core/analysis";
import { withSystemText } from "@cuecard/core/styles";
import type { Request } from "../arguments/request.ts";
import { usageError } from "../failure.ts";
import { llmOf } from "../input/model.ts";
import { type BodyName, loadBodyMaker, stringifyBody } from "../output/bodies.ts";
import type { Reporter } from "../output/reporter.ts";
import { forgiving } from "./forgiving.ts";
import { bodyRecorder, type FormatName, providerOf } from "./formats.ts";

const ANTHROPIC_MAX_TOKENS = 4096;

export interface Encoded {
  record: string;
  warnings: readonly Diagnostic[];
}

export type Encoder = (row: number, values: Values) => Encoded;

export interface EncoderOptions {
  format: FormatName;
  to: BodyName | undefined;
  maxOutputTokens: number | undefined;
  systemText: string;
}

export async function encoderFor(request: Request, options: EncoderOptions, reporter: Reporter): Promise<Encoder> {
  const { template, workspace, budget } = request;
  const { format, systemText } = options;
  const prompt = { name: template.name, version: template.version, hash: template.hash };
  const to = options.to ?? (format === "jsonl" ? undefined : await bodyFor(format, request));
  if (to === undefined) {
    const llm = llmOf(request, reporter);
    return (row, values) => {
      const assembly = withSystemText(template.assemble(values, { llm, budget }), systemText);
      const { text, messages, outputSchema, dropped } = assembly;
      return {
        record: JSON.stringify({ row, text, messages, outputSchema: outputSchema ?? undefined, dropped, prompt }),
        warnings: warningsWithCuts(programOf(template), assembly),
      };
    };
  }

  const recordOf = bodyRecorder(format, to, prompt);
  const maxOutputTokens = options.maxOutputTokens ?? defaultLimitOf(format, request);
  const standIn = options.to === undefined ? forgiving(template) : undefined;
  const makeBody = await loadBodyMaker(to, template, {
    llm: workspace.llm(),
    budget,
    standIn,
    systemText,
    maxOutputTokens,
  });
  return (row, values) => {
    const { body, warnings } = makeBody(values);
    return { record: stringifyBody(recordOf(row, body)), warnings };
  };
}

/** The API that a provider's batch calls for this model. */
async function bodyFor(format: Exclude<FormatName, "jsonl">, { template, workspace }: Request): Promise<BodyName> {
  const provider = providerOf(format);
  const { llm: ownLlm, tools = [], settings = {} } = programOf(template).request ?? {};
  const llm = workspace.llm() ?? ownLlm;
  if (llm?.provider !== provider) {
    const found = llm && llm.provider !== "unknown" ? `a model of ${provider}, not of ${llm.provider}` : "--model";
    throw usageError(`--format ${format} needs ${found}`, `pass --model ${provider}:MODEL`);
  }
  if (provider === "anthropic") return provider;
  const { needsResponses } = await import("@cuecard/adapters/openai");
  return needsResponses({ tools, settings }, llm.model) ? "openai-responses" : "openai";
}

/** For a provider's format, when the front matter sets none. */
function defaultLimitOf(format: FormatName, { template, workspace }: Request): number | undefined {
  if (format === "jsonl" || programOf(template).request?.settings?.maxOutputTokens !== undefined) return undefined;
  return workspace.project.config.maxOutputTokens ?? (format === "anthropic-batch" ? ANTHROPIC_MAX_TOKENS : undefined);
}
