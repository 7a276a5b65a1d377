import { endpointAt } from "../endpoint.ts";
import { chatCompletionsSender } from "./chat-completions.ts";
import { openrouter } from "./openrouter.ts";
import type { Provider } from "./provider.ts";

/** Any server that speaks OpenAI Chat Completions. Its variables are named after it. */
export function compatible(name: string): Provider {
  const prefix = name.toUpperCase().replaceAll("-", "_");
  return {
    keyVariables: [`${prefix}_API_KEY`],
    addressVariables: [`${prefix}_BASE_URL`],
    endpoint: ({ address, key }) => endpointAt(address, key, "authorization"),
    sender(target) {
      // Only OpenRouter's own client sends its `reasoning_details` back.
      const isOpenRouter = target.endpoint.url.hostname === "openrouter.ai" && target.endpoint.key !== undefined;
      return isOpenRouter ? openrouter.sender(target) : chatCompletionsSender(target);
    },
  };
}
