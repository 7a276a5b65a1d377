import { endpointAt } from "../endpoint.ts";
import type { Provider } from "./provider.ts";
import { allowsStrictMode } from "./strict-mode.ts";

export const openrouter: Provider = {
  keyVariables: ["OPENROUTER_API_KEY"],
  addressVariables: ["OPENROUTER_BASE_URL"],
  endpoint: (settings) =>
    endpointAt(settings.addressOr("https://openrouter.ai/api/v1"), settings.requireKey(), "authorization"),
  async sender({ model, client }) {
    const { createOpenRouter } = await import("@openrouter/ai-sdk-provider");
    const provider = createOpenRouter({ ...client, compatibility: "strict" });
    return (options) =>
      provider.chat(model, { structuredOutputs: { strict: allowsStrictMode(options) } }).doStream(options);
  },
};
