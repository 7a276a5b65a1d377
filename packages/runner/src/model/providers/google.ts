import { endpointAt, pathOf } from "../endpoint.ts";
import type { Provider } from "./provider.ts";

export const google: Provider = {
  // The AI SDK's variable, and then those of Google's own SDK.
  keyVariables: ["GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY", "GEMINI_API_KEY"],
  addressVariables: ["GOOGLE_GEMINI_BASE_URL"],
  endpoint(settings) {
    const address = settings.addressOr("https://generativelanguage.googleapis.com");
    const endpoint = endpointAt(address, settings.requireKey(), "own");
    // Google's own SDK takes the address without the API's version, and the AI SDK with it.
    const path = pathOf(endpoint.url);
    if (!/\/v1(alpha|beta)?$/.test(path)) endpoint.url.pathname = `${path}/v1beta`;
    return endpoint;
  },
  async sender({ model: name, client }) {
    const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
    const model = createGoogleGenerativeAI(client)(name);
    return (options) => model.doStream(options);
  },
};
