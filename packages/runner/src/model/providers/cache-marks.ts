import type { CallOptions, PromptMessage } from "../sdk.ts";

/**
 * Asks Anthropic to cache what will be sent again: the system text that the run's files share, and all that came
 * before a further step. Writing to the cache costs more than plain input, so a single request is left as it is.
 */
export function withCacheMarks(options: CallOptions, sharedSystemText: string): CallOptions {
  const hasSteps = options.prompt.some(({ role }) => role === "tool");
  const prompt = options.prompt.flatMap((message, at): PromptMessage[] => {
    if (hasSteps && at === options.prompt.length - 1) return [marked(message)];
    if (at > 0 || message.role !== "system" || sharedSystemText.trim() === "") return [message];
    const own = message.content.slice(sharedSystemText.length);
    if (own === "" || !message.content.startsWith(sharedSystemText)) return [message];
    return [marked({ ...message, content: sharedSystemText }), { ...message, content: own }];
  });
  return { ...options, prompt };
}

function marked(message: PromptMessage): PromptMessage {
  const given = message.providerOptions;
  const anthropic = { cacheControl: { type: "ephemeral" }, ...given?.anthropic };
  return { ...message, providerOptions: { ...given, anthropic } };
}
