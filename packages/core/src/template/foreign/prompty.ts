// Prompty's front matter, in both of its forms: the first has `model.configuration` and `model.parameters`, and the second
// `model.id` and `model.options`.

import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { JsonSchema } from "../../program/request.ts";
import { type Dict, isDict, isMissing } from "../../runtime/values.ts";
import { KnownSchema, SETTING_KEYS } from "../request-spec.ts";
import { detailsOf } from "./schema-details.ts";
import type { KeyPath, Translation } from "./translation.ts";

const SETTINGS = new Map([
  ...SETTING_KEYS.map((key) => [key, key] as const),
  ["max_tokens", "maxOutputTokens"],
  ["max_completion_tokens", "maxOutputTokens"],
  ["top_p", "topP"],
  ["top_k", "topK"],
  ["stop", "stopSequences"],
]);

const AZURE = ["azure_openai", "azure", "foundry"];
const JSON_TYPES = new Map<unknown, string>([
  ...["string", "number", "integer", "boolean", "array", "object"].map((type) => [type, type] as const),
  ["int", "integer"],
  ["float", "number"],
  ["double", "number"],
  ["bool", "boolean"],
  ["list", "array"],
]);
const DETAIL_KEYS = ["type", "kind", "default", "description", "required", "sample", "example"];
const REFERENCE_HELP = "cuecard reads no ${env:…} or ${file:…}; write the value itself";

export function translatePrompty(translation: Translation): void {
  refuseOtherEngine(translation);
  translateTools(translation, translation.read("tools"), ["tools"]);
  if (isDict(translation.read("model"))) translateModel(translation, translation.takeDict("model"));
  for (const [name, property] of propertiesOf(translation.read("inputs"))) {
    const fallback = isReference(property.default) ? undefined : property.default;
    const details = { ...detailsOf(schemaOf(property), {}), default: fallback, required: property.required };
    translation.declare(name, details, ["inputs", name]);
  }
  // As a dict, `outputs` only picks fields from the reply.
  const outputs = translation.read("outputs");
  if (Array.isArray(outputs)) translation.set("output", new KnownSchema(objectOf(outputs)), ["outputs"]);
}

/** Much of Mustache would pass for Jinja, and print something else. */
function refuseOtherEngine(translation: Translation): void {
  const template = translation.read("template");
  const format = isDict(template) ? (template.format ?? template.type) : template;
  const engine = isDict(format) ? format.kind : format;
  if (typeof engine !== "string" || /^jinja2?$/i.test(engine)) return;
  const message = `this template is written in ${quote(engine)}, and cuecard reads Prompty's Jinja only`;
  translation.report(error("front_matter_invalid", message, "rewrite it in Jinja"), ["template"]);
}

function translateModel(translation: Translation, model: Dict): void {
  const configuration = isDict(model.configuration) ? model.configuration : {};
  const kind = model.provider ?? configuration.type;
  const provider = typeof kind !== "string" || isReference(kind) ? undefined : AZURE.includes(kind) ? "azure" : kind;
  const name = model.id ?? configuration.azure_deployment ?? configuration.name ?? configuration.model;
  if (isReference(name)) translation.leaveOut(`the model ${quote(name)} is not known`, REFERENCE_HELP, ["model"]);
  else if (typeof name === "string") translation.set("model", provider ? `${provider}:${name}` : name, ["model"]);

  const api = model.apiType ?? model.api ?? "chat";
  if (api !== "chat" && api !== "responses")
    translation.leaveOut(`the request is for a chat, not for the API ${quote(String(api))}`, "render its text", [
      "model",
    ]);

  const key = isMissing(model.options) ? "parameters" : "options";
  const { additionalProperties, ...options } = isDict(model[key]) ? model[key] : ({} as Dict);
  const all = { ...options, ...(isDict(additionalProperties) && additionalProperties) };
  const others = Object.entries(all).filter(
    ([name, value]) => !applyOption(translation, name, value, ["model", key, name]),
  );
  const inSnakeCase = others.map(([name, value]) => [name.replace(/[A-Z]/g, (big) => `_${big.toLowerCase()}`), value]);
  translation.handOn(Object.fromEntries(inSnakeCase), provider === "azure" ? "openai" : provider, ["model", key]);
}

/** False for an option that only the provider knows. */
function applyOption(translation: Translation, name: string, value: unknown, at: KeyPath): boolean {
  const setting = SETTINGS.get(name);
  if (isReference(value)) translation.leaveOut(`${quote(name)} is ${quote(value)}`, REFERENCE_HELP, at, "error");
  else if (setting) translation.set(setting, name === "stop" && typeof value === "string" ? [value] : value, at);
  else if (name === "tools" && Array.isArray(value)) translateTools(translation, value, at);
  else if (name === "response_format" && isDict(value)) {
    const schema = isDict(value.json_schema) ? value.json_schema.schema : undefined;
    if (isDict(schema)) translation.set("output", new KnownSchema(schema), at);
    else return value.type === "text";
  } else {
    // The call of the SDK decides whether a reply is streamed.
    return name === "stream";
  }
  return true;
}

/** A list of Prompty's functions, or of OpenAI's. Any other form is left to cuecard's own reader. */
function translateTools(translation: Translation, tools: unknown, at: KeyPath): void {
  if (!Array.isArray(tools) || !tools.every(isDict)) return;
  const definitions = tools.flatMap((tool) => {
    const { name, description, parameters = [] } = isDict(tool.function) ? tool.function : tool;
    if (typeof name === "string" && (tool.kind ?? tool.type ?? "function") === "function") {
      const isSchema = isDict(parameters) && parameters.type === "object";
      return [[name, { description, input: isSchema ? parameters : objectOf(parameters) }]];
    }
    translation.leaveOut(
      "a tool that is no named function cannot be sent",
      "offer it in the call of your SDK",
      at,
      "error",
    );
    return [];
  });
  translation.result.entries.delete("tools");
  if (definitions.length > 0) translation.set("tools", Object.fromEntries(definitions), at);
}

/** A list of `{ name, … }`, or a dict in which a value that is no declaration is the default. */
function propertiesOf(written: unknown): [string, Dict][] {
  if (Array.isArray(written)) return written.filter(isDict).map((property) => [String(property.name ?? ""), property]);
  return Object.entries(isDict(written) ? written : {}).map(([name, value]) => [
    name,
    isDict(value) && DETAIL_KEYS.some((key) => key in value) ? value : { default: value },
  ]);
}

function objectOf(written: unknown): JsonSchema {
  const properties = propertiesOf(written);
  return {
    type: "object",
    properties: Object.fromEntries(properties.map(([name, property]) => [name, schemaOf(property)])),
    required: properties.filter(([, { required }]) => required === true).map(([name]) => name),
  };
}

function schemaOf({ kind, type: older, description, enumValues, items, properties }: Dict): JsonSchema {
  const type = JSON_TYPES.get(kind ?? older);
  return {
    ...(type && { type }),
    ...(typeof description === "string" && { description }),
    ...(Array.isArray(enumValues) && { enum: enumValues }),
    ...(type === "array" && isDict(items) && { items: schemaOf(items) }),
    ...(type === "object" && !isMissing(properties) && objectOf(properties)),
  };
}

function isReference(value: unknown): value is `\${${string}}` {
  return typeof value === "string" && /^\$\{(?:env|file):/i.test(value);
}
