// A request as arguments of the AI SDK's `generateText` and `streamText`.

import { conform, type JsonSchema, Misfit, type ModelRequest, type RequestSettings } from "@cuecard/core/requests";
import {
  type FlexibleSchema,
  type JSONValue,
  jsonSchema,
  type LanguageModel,
  type ModelMessage,
  Output,
  type Schema,
  type ToolSet,
} from "ai";
import { writeMessages } from "./ai-sdk/messages.ts";
import { targetOf } from "./ai-sdk/target.ts";
import { Call } from "./common/call.ts";
import { withoutUnset } from "./common/dict.ts";
import { providerNamed } from "./common/model.ts";
import type { AdapterOptions } from "./common/options.ts";
import { warnOfSpelling } from "./common/settings.ts";
import { defineTools } from "./common/tools.ts";
import { checkStrictness } from "./openai/common.ts";
import { withoutAddedNulls } from "./schemas/nulls.ts";
import { toStrictForm } from "./schemas/openai.ts";

/** The second argument of `toAiSdk`. */
export interface AiSdkOptions extends Pick<AdapterOptions, "onWarning"> {
  /** The model that you will call, if it is not the request's. Cache marks are written for it. It is never in the result. */
  model?: LanguageModel | undefined;
  /** By name: whole tools, or for one that the front matter defines, only what it cannot, such as `execute`. */
  tools?: Readonly<Record<string, Partial<ToolSet[string]>>> | undefined;
}

/** All that `generateText` and `streamText` need but the model. */
export interface AiSdkArguments<Reply> extends Omit<RequestSettings, "providerOptions"> {
  messages: ModelMessage[];
  allowSystemInMessages?: boolean;
  tools?: ToolSet;
  output?: ReturnType<typeof Output.object<Reply>>;
  providerOptions?: Record<string, Record<string, JSONValue>>;
}

/** Spread it beside a `model`. Throws a `CuecardError` that lists what the AI SDK cannot take. */
export function toAiSdk<Reply>(request: ModelRequest<Reply>, options: AiSdkOptions = {}): AiSdkArguments<Reply> {
  const call = new Call(request, "the AI SDK");
  const target = targetOf(options.model ?? request.model);
  const messages = writeMessages(call, target);

  let providerOptions = call.settings.providerOptions as AiSdkArguments<Reply>["providerOptions"];
  for (const [name, own] of Object.entries(providerOptions ?? {}))
    if (providerNamed(name)) warnOfSpelling(call, own, "camelCase");

  let output: AiSdkArguments<Reply>["output"];
  if (request.outputSchema) {
    // OpenAI's provider asks for strict mode, and the others take a strict schema too.
    const declared = call.wellFormed(request.outputSchema, "output");
    const { schema, obstacle, addsNulls } = toStrictForm(declared);
    const mayBeOpenAI = !target || target.provider === "openai";
    if (mayBeOpenAI) checkStrictness(call, schema, obstacle);
    if (obstacle)
      providerOptions = { ...providerOptions, openai: { strictJsonSchema: false, ...providerOptions?.openai } };
    output = Output.object({ schema: checkedSchema<Reply>(declared, schema, addsNulls) });
  }

  const written = withoutUnset({
    messages,
    // History can hold no system message, so the AI SDK's fear of an injected one does not apply.
    allowSystemInMessages: messages.some(({ role }) => role === "system") || undefined,
    ...call.settings,
    tools: toolsOf(call, options.tools ?? {}),
    output,
    providerOptions,
  });
  call.finish(options.onWarning);
  return written;
}

function toolsOf(call: Call, given: NonNullable<AiSdkOptions["tools"]>): ToolSet | undefined {
  const tools = defineTools<FlexibleSchema>(call, given as ToolSet, (schema) => checkedSchema(schema, schema, false));
  const entries = tools.map(({ name, ...tool }) => [name, withoutUnset({ ...given[name], ...tool })]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** `sent` goes to the model, and what comes back is held to `declared`. The AI SDK checks nothing for a bare JSON Schema. */
function checkedSchema<Value>(declared: JsonSchema, sent: JsonSchema, addsNulls: boolean): Schema<Value> {
  return jsonSchema<Value>(sent, {
    validate: (given) => {
      const value = conform(addsNulls ? withoutAddedNulls(given, declared) : given, declared);
      if (!(value instanceof Misfit)) return { success: true, value: value as Value };
      return { success: false, error: new Error(`${value.pathFrom("") || "it"} ${value.complaint}`) };
    },
  });
}
