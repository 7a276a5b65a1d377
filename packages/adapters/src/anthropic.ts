// A request as the parameter of the `@anthropic-ai/sdk` client.

import type Anthropic from "@anthropic-ai/sdk";
import { type ModelRequest, quote } from "@cuecard/core/requests";
import { fitAnthropicMarks } from "./anthropic/marks.ts";
import { writeMessages } from "./anthropic/messages.ts";
import { fitPrefill, lacksOutputSchema } from "./anthropic/models.ts";
import { error, warning } from "./catalogue.ts";
import { Call } from "./common/call.ts";
import { withoutUnset } from "./common/dict.ts";
import { modelFor } from "./common/model.ts";
import type { AdapterOptions } from "./common/options.ts";
import { providerOptionsOf, withProviderOptions } from "./common/settings.ts";
import { toolsFor } from "./common/tools.ts";
import { readTurns } from "./common/turns.ts";
import { toAnthropicSchema } from "./schemas/anthropic.ts";

/** Every Claude model can write this many. */
const DEFAULT_MAX_TOKENS = 4096;
const TOOL_NAMES = { pattern: /^[\w-]{1,128}$/, words: "at most 128 letters, digits, `_` and `-`" };

/** The parameter of `anthropic.messages.create`. Throws a `CuecardError` that lists what the API cannot take. */
export function toAnthropic(
  request: ModelRequest,
  options: AdapterOptions = {},
): Omit<Anthropic.MessageCreateParamsNonStreaming, "stream"> {
  const call = new Call(request, "Anthropic");
  const model = modelFor(call, "anthropic", options.model);
  const own = providerOptionsOf(call, "anthropic");
  const turns = readTurns(call, "anthropic");
  fitAnthropicMarks(call, turns, own.cache_control);
  fitPrefill(call, turns, model);
  const { system, messages } = writeMessages(call, turns, model);

  const help = "remove it; for a client on an API version before 2026-10-21, set it in `providerOptions.anthropic`";
  call.dropSettings(["temperature", "topP", "topK"], call.api, help);
  call.dropSettings(["seed"], call.api);
  const tools = toolsFor(call, options.tools, TOOL_NAMES).map(({ name, description, inputSchema }) =>
    withoutUnset({ name, description, input_schema: inputSchema as Anthropic.Tool.InputSchema }),
  );

  const body = withProviderOptions<Anthropic.MessageCreateParamsNonStreaming>(
    call,
    {
      model,
      max_tokens:
        call.settings.maxOutputTokens ?? (typeof own.max_tokens === "number" ? own.max_tokens : assumeLimit(call)),
      system,
      messages,
      stop_sequences: stopsOf(call),
      tools: tools.length > 0 ? tools : undefined,
      output_config: outputConfigOf(call, model),
    },
    "anthropic",
  );
  call.finish(options.onWarning);
  return body;
}

function assumeLimit(call: Call): number {
  const message = `${call.api} requires a token limit, so ${DEFAULT_MAX_TOKENS} is sent`;
  call.report(warning("setting_assumed", message, "set `maxOutputTokens` in the front matter"));
  return DEFAULT_MAX_TOKENS;
}

function stopsOf(call: Call): string[] | undefined {
  const { stopSequences } = call.settings;
  if (stopSequences?.some((stop) => stop.trim() === "")) {
    const message = `${call.api} refuses a stop sequence that is only white space`;
    call.report(error("setting_unsupported", message, "add a visible character to it"), "stopSequences");
  }
  return stopSequences && [...stopSequences];
}

function outputConfigOf(call: Call, model: string): Anthropic.OutputConfig | undefined {
  const { outputSchema } = call.request;
  if (!outputSchema) return undefined;
  if (lacksOutputSchema(model))
    call.report(
      error("schema_unsupported", `${quote(model)} takes no output schema`, "use a model from Claude 4.5 on"),
      "output",
    );
  return { format: { type: "json_schema", schema: toAnthropicSchema(call, call.wellFormed(outputSchema, "output")) } };
}
