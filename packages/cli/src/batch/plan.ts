import { CuecardError } from "@cuecard/core";
import { error as coreError, failure, isError } from "@cuecard/core/diagnostics";
import { isMissing, own } from "@cuecard/core/values";
import { type Request, type RequestFlags, readRequest } from "../arguments/request.ts";
import type { Invocation } from "../command.ts";
import { usageError } from "../failure.ts";
import { STDIN } from "../input/inputs.ts";
import { llmOf } from "../input/model.ts";
import { systemTextOf } from "../input/style.ts";
import { spareInputs } from "../output/spare-inputs.ts";
import { ColumnFinder } from "./columns.ts";
import { type Format, type FormatName, formatFor } from "./formats.ts";
import { RowFile } from "./row-file.ts";
import { type RowRenderer, rowRenderer } from "./row-renderer.ts";
import { existingParts } from "./sinks.ts";

export interface RenderFlags extends RequestFlags {
  output?: string;
  style?: string;
  each?: string;
  format?: FormatName;
  maxOutputTokens?: number;
  strict?: boolean;
  quiet?: boolean;
}

export interface Plan {
  request: Request;
  file: RowFile;
  finder: ColumnFinder;
  render: RowRenderer;
  format: Format;
  /** Undefined for standard output. */
  output: string | undefined;
}

/** Checks all that needs no row, so that a mistake in it is reported once. */
export async function planBatch(rows: string, invocation: Invocation<RenderFlags>): Promise<Plan> {
  const { flags, reporter } = invocation;
  const { format: name = "jsonl" } = flags;
  if (name === "jsonl" && flags.maxOutputTokens !== undefined) {
    throw usageError("--max-output-tokens is for a provider's format", "add --format openai-batch or anthropic-batch");
  }
  const file = new RowFile(rows);
  const request = await readRequest({ ...invocation, flags: { ...flags, stdin: false } }, [rows]);
  const { template, workspace } = request;
  const llm = llmOf(request, reporter);
  const format = formatFor(name, llm, name === "jsonl" ? undefined : (flags.maxOutputTokens ?? maxTokensOf(request)));

  const output = flags.output === STDIN ? undefined : flags.output;
  if (output !== undefined) spareInputs(request, [output, ...(format.limits ? existingParts(output) : [])]);

  const errors = template.validate().filter(isError);
  if (errors.length > 0) throw new CuecardError(errors);
  reporter.refuseIfStrict(template.warnings);
  reporter.warn(request.warnings);
  const system = flags.style === undefined ? undefined : await systemTextOf(workspace, flags.style);
  reporter.advise(system?.warnings ?? []);

  const render = rowRenderer(request, llm, system?.text ?? "", file.name);
  return { request, file, finder: new ColumnFinder(template, request.values), render, format, output };
}

function maxTokensOf({ template, workspace }: Request): number | undefined {
  const stated = own(template.frontMatter, "maxOutputTokens");
  if (isMissing(stated)) return workspace.project.config.maxOutputTokens;
  if (/^[1-9]\d{0,14}$/.test(String(stated))) return Number(stated);
  const message = "`maxOutputTokens` in the front matter must be a whole number above 0";
  throw failure(coreError("option_invalid", message, "for example, maxOutputTokens: 4096"), template.path);
}
