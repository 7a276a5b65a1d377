import { checkKey, endpointAt, type Settings } from "../endpoint.ts";
import { chatCompletionsSender } from "./chat-completions.ts";
import type { Provider } from "./provider.ts";
import { responsesSender } from "./responses.ts";

const ACCOUNT_HEADERS = { "OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID" };

export const openai: Provider = {
  keyVariables: ["OPENAI_API_KEY"],
  addressVariables: ["OPENAI_BASE_URL"],
  endpoint: (settings) =>
    endpointAt(settings.addressOr("https://api.openai.com/v1"), settings.requireKey(), "authorization"),
  async sender(target) {
    const headers = accountHeaders(target.settings);
    if (speaksResponses(target.endpoint.url)) {
      const { createOpenAI } = await import("@ai-sdk/openai");
      return responsesSender("openai", createOpenAI({ ...target.client, headers }).responses(target.model));
    }
    return chatCompletionsSender(target, {
      headers,
      // Behind a proxy OpenAI may store requests by default, and its reasoning models refuse `max_tokens`.
      transformRequestBody: ({ max_tokens, ...body }) => ({ max_completion_tokens: max_tokens, store: false, ...body }),
    });
  },
};

/**
 * OpenAI itself gets Responses, its only API that streams reasoning and serves every model. Another server at
 * OPENAI_BASE_URL gets Chat Completions, which they all speak, through the compatible client, which unlike OpenAI's
 * reads `reasoning_content`. A base URL that ends in `/responses` chooses Responses for a gateway.
 */
export function speaksResponses(url: URL): boolean {
  return /(^|\.)api\.openai\.com$/.test(url.hostname) || /\/responses\/*$/.test(url.pathname);
}

function accountHeaders(settings: Settings): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [header, variable] of Object.entries(ACCOUNT_HEADERS)) {
    const setting = settings.read([variable]);
    checkKey(setting);
    if (setting.value !== undefined) headers[header] = setting.value;
  }
  return headers;
}
