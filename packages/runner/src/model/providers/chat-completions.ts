import type { OpenAICompatibleProviderSettings } from "@ai-sdk/openai-compatible";
import { isDict } from "@cuecard/core/values";
import type { AssistantPart, CallOptions, PartOf, Send } from "../sdk.ts";
import { type Target, withProviderOptions } from "./provider.ts";
import { allowsStrictMode } from "./strict-mode.ts";

type Extras = Pick<OpenAICompatibleProviderSettings, "headers" | "transformRequestBody">;
type ReportedUsage = Parameters<NonNullable<OpenAICompatibleProviderSettings["convertUsage"]>>[0];

/** OpenAI Chat Completions, as other servers speak it. */
export async function chatCompletionsSender(
  { name, model: modelName, client }: Target,
  extras?: Extras,
): Promise<Send> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const model = createOpenAICompatible({
    ...client,
    ...extras,
    name,
    includeUsage: true,
    supportsStructuredOutputs: true,
    convertUsage,
  }).chatModel(modelName);
  return withReasoningIfTaken((options) => {
    const signed = mapAssistantParts(options, (parts) => parts.map(withThoughtSignature));
    return model.doStream(withProviderOptions(signed, name, { strictJsonSchema: allowsStrictMode(options) }));
  });
}

/** DeepSeek wants `reasoning_content` back and Groq refuses it. Behind a gateway only the answer tells which. */
function withReasoningIfTaken(send: Send): Send {
  const sendWithout: Send = (options) =>
    send(mapAssistantParts(options, (parts) => parts.filter(({ type }) => type !== "reasoning")));
  let isRefused = false;
  return async (options) => {
    if (isRefused) return sendWithout(options);
    try {
      return await send(options);
    } catch (thrown) {
      if (!holdsReasoning(options) || !refusesReasoning(thrown)) throw thrown;
    }
    const result = await sendWithout(options);
    isRefused = true;
    return result;
  };
}

function holdsReasoning({ prompt }: CallOptions): boolean {
  return prompt.some(({ role, content }) => role === "assistant" && content.some(({ type }) => type === "reasoning"));
}

function refusesReasoning(thrown: unknown): boolean {
  const { statusCode, responseBody } = Object(thrown) as { statusCode?: number; responseBody?: string };
  return (statusCode === 400 || statusCode === 422) && responseBody?.includes("reasoning_content") === true;
}

/** The client files Gemini's signature under the provider's name, but sends back only one under `google`. */
function withThoughtSignature(part: AssistantPart): AssistantPart {
  const given = part.providerOptions ?? {};
  const thoughtSignature = Object.values(given).find((options) => options.thoughtSignature)?.thoughtSignature;
  if (part.type !== "tool-call" || !thoughtSignature) return part;
  return { ...part, providerOptions: { ...given, google: { thoughtSignature, ...given.google } } };
}

function mapAssistantParts(options: CallOptions, change: (parts: AssistantPart[]) => AssistantPart[]): CallOptions {
  const prompt = options.prompt.map((message) =>
    message.role === "assistant" ? { ...message, content: change(message.content) } : message,
  );
  return { ...options, prompt };
}

/** The client's own reading passes over `cache_write_tokens`. */
function convertUsage(usage: ReportedUsage): PartOf<"finish">["usage"] {
  const details = usage?.prompt_tokens_details;
  const cacheRead = details?.cached_tokens ?? 0;
  const cacheWrite = typeof details?.cache_write_tokens === "number" ? details.cache_write_tokens : 0;
  const reasoning = usage?.completion_tokens_details?.reasoning_tokens ?? 0;
  const input = usage?.prompt_tokens ?? undefined;
  const output = usage?.completion_tokens ?? undefined;
  return {
    inputTokens: { total: input, noCache: input && input - cacheRead - cacheWrite, cacheRead, cacheWrite },
    outputTokens: { total: output, text: output && Math.max(0, output - reasoning), reasoning },
    raw: isDict(usage) ? (usage as PartOf<"finish">["usage"]["raw"]) : undefined,
  };
}
