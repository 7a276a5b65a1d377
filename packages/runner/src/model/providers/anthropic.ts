import { endpointAt, pathOf } from "../endpoint.ts";
import { withCacheMarks } from "./cache-marks.ts";
import type { Provider } from "./provider.ts";

const TOKEN = "ANTHROPIC_AUTH_TOKEN";

export const anthropic: Provider = {
  keyVariables: ["ANTHROPIC_API_KEY", TOKEN],
  addressVariables: ["ANTHROPIC_BASE_URL"],
  endpoint(settings) {
    const address = settings.addressOr("https://api.anthropic.com/v1");
    const endpoint = endpointAt(
      address,
      settings.requireKey(),
      settings.key.source === TOKEN ? "authorization" : "own",
    );
    // Anthropic's own SDK takes the address without `/v1`, and the AI SDK with it.
    const path = pathOf(endpoint.url);
    if (!/\/(v1|messages)$/.test(path)) endpoint.url.pathname = `${path}/v1`;
    return endpoint;
  },
  async sender({ model: name, endpoint, sharedSystemText, client: { apiKey, ...client } }) {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    const key = endpoint.keySource === TOKEN ? { authToken: apiKey } : { apiKey };
    const model = createAnthropic({ ...client, ...key })(name);
    const shared = sharedSystemText();
    return (options) => model.doStream(withCacheMarks(options, shared));
  },
};
