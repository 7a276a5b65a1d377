import { failure } from "@cuecard/core/diagnostics";
import { error } from "../catalogue.ts";
import { checkKey, endpointAt, type HostPart, type Settings } from "../endpoint.ts";
import type { Provider } from "./provider.ts";

const REGION = ["AWS_REGION", "AWS_DEFAULT_REGION"];
const KEY_ID = "AWS_ACCESS_KEY_ID";
const SECRET = "AWS_SECRET_ACCESS_KEY";
const SESSION = "AWS_SESSION_TOKEN";

/** Credentials come from the variables alone. No profile is read, and no instance is asked for its role. */
export const bedrock: Provider = {
  keyVariables: ["AWS_BEARER_TOKEN_BEDROCK"],
  addressVariables: ["AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL"],
  secretVariables: [KEY_ID, SECRET, SESSION],
  endpoint(settings) {
    const address = settings.addressFrom(regionIn(settings), addressIn);
    const key = settings.key.value === undefined ? settings.read([SECRET]) : settings.key;
    return endpointAt(address, key, "authorization");
  },
  async sender({ model: name, settings, client }) {
    // With a blank key the client signs, where with none it would look in `process.env`.
    const credentials = settings.key.value === undefined ? { apiKey: "", ...signingSettings(settings) } : {};
    const { createAmazonBedrock } = await import("@ai-sdk/amazon-bedrock");
    const model = createAmazonBedrock({ ...client, ...credentials })(name);
    return (options) => model.doStream(options);
  },
};

function regionIn(settings: Settings): HostPart {
  return { ...settings.read(REGION), meaning: "the model's region, such as `us-east-1`" };
}

function addressIn(region: string): string {
  if (region.startsWith("eusc-")) return `https://bedrock-runtime.${region}.amazonaws.eu`;
  return `https://bedrock-runtime.${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`;
}

function signingSettings(settings: Settings): Record<string, string | undefined> {
  const [accessKeyId, secretAccessKey, sessionToken] = [KEY_ID, SECRET, SESSION].map((variable) => {
    const setting = settings.read([variable]);
    checkKey(setting);
    return setting.value;
  });
  if (accessKeyId === undefined || secretAccessKey === undefined) {
    const help =
      `set ${settings.key.source}, or both ${KEY_ID} and ${SECRET}; ` +
      "`aws configure export-credentials --format env` prints those of a profile";
    throw failure(error("provider_key_missing", "no credentials for `bedrock`", help));
  }
  return { region: settings.requireHostPart(regionIn(settings)), accessKeyId, secretAccessKey, sessionToken };
}
