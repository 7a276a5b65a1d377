import { messageOf } from "@cuecard/core/diagnostics";
import type { CallOptions, SdkModel, Send } from "../sdk.ts";
import { withProviderOptions } from "./provider.ts";
import { allowsStrictMode } from "./strict-mode.ts";

/** OpenAI Responses. `name` is where the client looks for its options. */
export function responsesSender(name: string, model: SdkModel): Send {
  const send = (options: CallOptions, reasoningSummary: string | undefined): ReturnType<Send> =>
    model.doStream({
      ...withProviderOptions(options, name, {
        store: false,
        reasoningSummary,
        strictJsonSchema: allowsStrictMode(options),
      }),
      // Left to itself, Responses makes tools strict, which turns optional arguments into required ones.
      tools: options.tools?.map((tool) => ({ strict: false, ...tool })),
    });

  let getsSummaries = true;
  return async (options) => {
    try {
      if (getsSummaries) return await send(options, "auto");
    } catch (thrown) {
      // Some models and unverified organisations are refused summaries, but can still have a reply.
      if (!/reasoning.summar/i.test(messageOf(thrown))) throw thrown;
      getsSummaries = false;
    }
    return send(options, undefined);
  };
}
