import { endpointAt } from "../endpoint.ts";
import { type Provider, withProviderOptions } from "./provider.ts";
import { responsesSender } from "./responses.ts";

/** The model's name is that of a deployment. */
export const azure: Provider = {
  keyVariables: ["AZURE_API_KEY"],
  addressVariables: ["AZURE_BASE_URL"],
  endpoint(settings) {
    const meaning = "the NAME in your resource's address, NAME.openai.azure.com";
    const resource = { ...settings.read(["AZURE_RESOURCE_NAME"]), meaning };
    const address = settings.addressFrom(resource, (name) => `https://${name}.openai.azure.com/openai`);
    return endpointAt(address, settings.requireKey(), "own");
  },
  async sender({ model, client }) {
    const { createAzure } = await import("@ai-sdk/azure");
    const send = responsesSender("azure", createAzure(client).responses(model));
    // The client reads options under `openai` only when there are none under `azure`, and there always are.
    return (options) => send(withProviderOptions(options, "azure", options.providerOptions?.openai ?? {}));
  },
};
