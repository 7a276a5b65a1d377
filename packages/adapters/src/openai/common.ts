// What Chat Completions and Responses share.

import { type JsonSchema, quote, type RequestSettings } from "@cuecard/core/requests";
import { error, warning } from "../catalogue.ts";
import type { Call } from "../common/call.ts";
import { withoutUnset } from "../common/dict.ts";
import type { AdapterOptions } from "../common/options.ts";
import { toolsFor } from "../common/tools.ts";
import type { Part, Turn } from "../common/turns.ts";
import { toStrictForm } from "../schemas/openai.ts";
import { takesSampling } from "./models.ts";

export interface OpenAIFunction {
  name: string;
  description?: string;
  parameters: JsonSchema;
  strict: boolean;
}

interface Breakpoint {
  prompt_cache_breakpoint?: { mode: "explicit" };
}

export const MOST_STOPS = 4;
/** OpenAI refuses a file's content without a name. */
export const PDF_NAME = "document.pdf";

const LONGEST_NAME = 64;
const TOOL_NAMES = { pattern: /^[\w-]{1,64}$/, words: "at most 64 letters, digits, `_` and `-`" };

export function breakpointOf({ cache }: Pick<Part, "cache">): Breakpoint {
  return cache ? { prompt_cache_breakpoint: { mode: "explicit" } } : {};
}

export function samplingOf(call: Call, model: string, effort: unknown): Pick<RequestSettings, "temperature" | "topP"> {
  if (takesSampling(model, effort)) return call.settings;
  const help = "remove it; gpt-5.1 and the later models of that series take it with a reasoning effort of `none`";
  call.dropSettings(["temperature", "topP"], `the reasoning model ${quote(model)}`, help);
  return {};
}

/** A tool is strict unless that would hand it nulls that its schema forbids, since nothing stands between the model and it. */
export function functionsOf(call: Call, given: AdapterOptions["tools"]): OpenAIFunction[] | undefined {
  const functions = toolsFor(call, given, TOOL_NAMES).map(({ name, description, inputSchema }) => {
    const { schema, obstacle, addsNulls } = toStrictForm(inputSchema);
    const strict = !obstacle && !addsNulls;
    return withoutUnset({ name, description, parameters: strict ? schema : inputSchema, strict });
  });
  return functions.length > 0 ? functions : undefined;
}

export function outputFormatOf(call: Call): { name: string; schema: JsonSchema; strict: boolean } | undefined {
  const { outputSchema, prompt } = call.request;
  if (!outputSchema) return undefined;
  const { schema, obstacle } = toStrictForm(call.wellFormed(outputSchema, "output"));
  checkStrictness(call, schema, obstacle);
  return { name: prompt.name.replace(/[^\w-]+/g, "_").slice(0, LONGEST_NAME) || "output", schema, strict: !obstacle };
}

export function checkStrictness(call: Call, schema: JsonSchema, obstacle: string | undefined): void {
  if (schema.type !== "object") {
    const help = "put it in a field, as in `items(array): string`";
    call.report(error("schema_unsupported", "OpenAI takes only an object as the output schema", help), "output");
  } else if (obstacle) {
    const message = `OpenAI is sent the output schema without strict mode, since ${obstacle}`;
    call.report(warning("schema_unenforced", message, "check the reply with `parseReply`"), "output");
  }
}

export function warnOfPrefill(call: Call, turns: readonly Turn[]): void {
  const last = turns.at(-1);
  if (last?.kind !== "plain" || last.role !== "assistant") return;
  const message = "OpenAI takes this last assistant message as a finished turn, and does not continue it";
  call.report(
    warning("prefill_ignored", message, "ask for the opening in a user message, or declare `output.schema`"),
    last.source,
  );
}
