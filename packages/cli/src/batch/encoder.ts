// From a row's values to its record: by way of a text, or with `--to` of a whole request.

import type { Diagnostic, Template, Values } from "@cuecard/core";
import { instructionsOf, programOf } from "@cuecard/core/analysis";
import { error, failure, listNames } from "@cuecard/core/diagnostics";
import { withSystemText } from "@cuecard/core/styles";
import { isMissing, own } from "@cuecard/core/values";
import type { Request } from "../arguments/request.ts";
import { llmOf } from "../input/model.ts";
import { type BodyName, loadBodyMaker, stringifyBody } from "../output/bodies.ts";
import type { Reporter } from "../output/reporter.ts";
import { bodyRecorder, type FormatName, providerOf, textRecorder } from "./formats.ts";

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
  const { template, workspace } = request;
  const { format, to, maxOutputTokens, systemText } = options;
  const prompt = { name: template.name, version: template.version, hash: template.hash };
  if (to !== undefined) {
    const recordOf = bodyRecorder(format, to, prompt);
    const makeBody = await loadBodyMaker(to, template, { llm: workspace.llm(), systemText, maxOutputTokens });
    return (row, values) => {
      const { body, warnings } = makeBody(values);
      return { record: stringifyBody(recordOf(row, body)), warnings };
    };
  }

  const llm = llmOf(request, reporter);
  const maxTokens = format === "jsonl" ? undefined : (maxOutputTokens ?? maxTokensOf(request));
  const recordOf = textRecorder(format, llm, maxTokens, prompt);
  const leftOut = beyondText(template);
  if (format !== "jsonl" && leftOut.length > 0) {
    reporter.note(
      `the batch leaves out ${listNames(leftOut, leftOut.length)}; add --to ${providerOf(format)} for whole requests`,
    );
  }
  return (row, values) => {
    const assembly = withSystemText(template.assemble(values, { llm }), systemText);
    return { record: JSON.stringify(recordOf(row, assembly)), warnings: assembly.warnings };
  };
}

/** What only a whole request carries. */
function beyondText(template: Template): string[] {
  const program = programOf(template);
  const { settings = {}, tools = [] } = program.request ?? {};
  const names = Object.keys(settings).filter((key) => key !== "maxOutputTokens");
  if (tools.length > 0) names.push("tools");
  if (instructionsOf(program).some(({ kind }) => kind === "cache")) names.push("cache");
  return names;
}

function maxTokensOf({ template, workspace }: Request): number | undefined {
  const stated = own(template.frontMatter, "maxOutputTokens");
  if (isMissing(stated)) return workspace.project.config.maxOutputTokens;
  if (/^[1-9]\d{0,14}$/.test(String(stated))) return Number(stated);
  const message = "`maxOutputTokens` in the front matter must be a whole number above 0";
  throw failure(error("option_invalid", message, "for example, maxOutputTokens: 4096"), template.path);
}
