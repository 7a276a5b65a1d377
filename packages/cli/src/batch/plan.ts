import { CuecardError } from "@cuecard/core";
import { isError } from "@cuecard/core/diagnostics";
import { type Request, type RequestFlags, readRequest } from "../arguments/request.ts";
import type { Invocation } from "../command.ts";
import { usageError } from "../failure.ts";
import { STDIN } from "../input/inputs.ts";
import { systemTextOf } from "../input/style.ts";
import type { BodyName } from "../output/bodies.ts";
import { spareInputs } from "../output/spare-inputs.ts";
import { ColumnFinder } from "./columns.ts";
import { encoderFor } from "./encoder.ts";
import { type FormatName, LAYOUTS, type Layout } from "./formats.ts";
import { RowFile } from "./row-file.ts";
import { type RowRenderer, rowRenderer } from "./row-renderer.ts";
import { existingParts } from "./sinks.ts";

export interface RenderFlags extends RequestFlags {
  output?: string;
  style?: string;
  to?: BodyName;
  each?: string;
  keep?: string[];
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
  layout: Layout;
  /** Undefined for standard output. */
  output: string | undefined;
}

/** Checks all that needs no row, so that a mistake in it is reported once. */
export async function planBatch(rows: string, invocation: Invocation<RenderFlags>): Promise<Plan> {
  const { flags, reporter } = invocation;
  const { format = "jsonl", to, maxOutputTokens } = flags;
  if (format === "jsonl" && to === undefined && maxOutputTokens !== undefined) {
    throw usageError("--max-output-tokens is for a provider's format", "add --format openai-batch or anthropic-batch");
  }
  if (format !== "jsonl" && flags.keep) {
    throw usageError(`--format ${format} has no place for --keep`, "join the replies to their rows by `custom_id`");
  }
  const file = new RowFile(rows);
  const request = await readRequest({ ...invocation, flags: { ...flags, stdin: false } }, [rows]);
  const { template, workspace } = request;
  const system = flags.style === undefined ? undefined : await systemTextOf(workspace, flags.style);
  const encode = await encoderFor(request, { format, to, maxOutputTokens, systemText: system?.text ?? "" }, reporter);
  const layout = LAYOUTS[format];

  const output = flags.output === STDIN ? undefined : flags.output;
  if (output !== undefined) spareInputs(request, [output, ...(layout.limits ? existingParts(output) : [])]);

  const errors = template.validate().filter(isError);
  if (errors.length > 0) throw new CuecardError(errors);
  reporter.refuseIfStrict(template.warnings);
  reporter.warn(request.warnings);
  reporter.advise(system?.warnings ?? []);

  const render = rowRenderer(request.values, encode, file.name);
  return { request, file, finder: new ColumnFinder(template, request.values, flags.keep), render, layout, output };
}
