import { CHARACTERS_PER_TOKEN } from "../conversation/history.ts";
import type { PlannedRequest } from "../results.ts";

/** Adds the estimate of the input tokens. It leaves out media, which each provider counts in its own way. */
export function estimated(request: Omit<PlannedRequest, "estimatedInputTokens">): PlannedRequest {
  const { messages, tools, outputSchema } = request;
  const definitions = [...tools, ...(outputSchema ? [outputSchema] : [])].map((value) => JSON.stringify(value));
  const texts = [...messages.map(({ content }) => content), ...definitions];
  // Bytes, since a character outside ASCII takes more of a token.
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  return { ...request, estimatedInputTokens: Math.ceil(bytes / CHARACTERS_PER_TOKEN) };
}
