import { messageOf } from "@cuecard/core/diagnostics";
import { isDict } from "@cuecard/core/values";
import { bodyToSend } from "./body.ts";
import { basicCredentials } from "./credentials.ts";
import type { Endpoint, Provider } from "./endpoint.ts";
import type { CallOptions, Send } from "./sdk.ts";

interface ClientSettings {
  baseURL: string;
  apiKey: string | undefined;
  fetch: typeof fetch;
}

/**
 * OpenAI itself gets Responses, its only API that streams reasoning and serves every model. Another server at
 * OPENAI_BASE_URL gets Chat Completions, which they all speak, through the compatible client, which unlike OpenAI's
 * reads `reasoning_content`. A base URL that ends in `/responses` chooses Responses for a gateway.
 */
export function speaksResponses(url: URL): boolean {
  return /(^|\.)api\.openai\.com$/.test(url.hostname) || /\/responses\/*$/.test(url.pathname);
}

export function senderFor(provider: Provider, model: string, { url, key }: Endpoint): Promise<Send> {
  // The address is always given, or a client would look in `process.env` for its own.
  const baseURL =
    url.origin + url.pathname.replace(/(?<!\/)\/+$/, "").replace(/\/(?:responses|chat\/completions|messages)$/, "");
  const settings = { baseURL, apiKey: key, fetch: fetchFor(url) };
  if (provider === "anthropic") return anthropicMessages(model, settings);
  if (provider === "openai" && speaksResponses(url)) return openaiResponses(model, settings);
  return chatCompletions(provider, model, settings);
}

async function anthropicMessages(modelName: string, settings: ClientSettings): Promise<Send> {
  const { createAnthropic } = await import("@ai-sdk/anthropic");
  const model = createAnthropic(settings)(modelName);
  return (options) => model.doStream(options);
}

async function openaiResponses(modelName: string, settings: ClientSettings): Promise<Send> {
  const { createOpenAI } = await import("@ai-sdk/openai");
  const model = createOpenAI(settings).responses(modelName);
  const send = (options: CallOptions, reasoningSummary: string | undefined): ReturnType<Send> =>
    model.doStream({
      ...options,
      // Left to itself, Responses makes tools strict, which turns optional arguments into required ones.
      tools: options.tools?.map((tool) => ({ ...tool, strict: false })),
      providerOptions: { openai: { store: false, reasoningSummary, strictJsonSchema: allowsStrictMode(options) } },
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

async function chatCompletions(provider: Provider, modelName: string, settings: ClientSettings): Promise<Send> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const model = createOpenAICompatible({
    ...settings,
    name: provider,
    includeUsage: true,
    supportsStructuredOutputs: true,
    // Behind a proxy OpenAI may store requests by default, and its reasoning models refuse `max_tokens`.
    transformRequestBody:
      provider === "openai"
        ? ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens, store: false })
        : undefined,
  }).chatModel(modelName);
  return (options) =>
    model.doStream({ ...options, providerOptions: { [provider]: { strictJsonSchema: allowsStrictMode(options) } } });
}

/** The clients append a path to the base URL, so its query and credentials are put back here. */
function fetchFor(base: URL): typeof fetch {
  const basic = basicCredentials(base);
  return (url, init) =>
    fetch(`${url}${base.search}`, {
      ...init,
      body: bodyToSend(init?.body),
      headers: basic ? { ...init?.headers, authorization: `Basic ${basic}` } : init?.headers,
      // Following a redirect would hand the prompt, and Anthropic's key header, to another host.
      redirect: "manual",
    });
}

/** OpenAI's strict mode refuses a schema unless each object in it is closed and requires all its properties. */
function allowsStrictMode({ responseFormat }: CallOptions): boolean {
  const isStrict = (node: unknown): boolean => {
    if (Array.isArray(node)) return node.every(isStrict);
    if (!isDict(node)) return true;
    const { type, properties, required, additionalProperties } = node;
    const names = isDict(properties) ? Object.keys(properties) : [];
    const isClosed =
      additionalProperties === false && names.every((name) => Array.isArray(required) && required.includes(name));
    return (isClosed || ![type].flat().includes("object")) && Object.values(node).every(isStrict);
  };
  return responseFormat?.type === "json" && isStrict(responseFormat.schema);
}
