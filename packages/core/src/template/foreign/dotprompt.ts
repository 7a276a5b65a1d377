// Dotprompt's front matter: `model`, `config`, `input` and `output`. Its `tools` are a list of names, as cuecard's may be.

import { readShape, SCALARS, ShapeMistake } from "../../compiler/shapes.ts";
import { warning } from "../../diagnostics/problem.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/words.ts";
import type { JsonSchema } from "../../program/request.ts";
import { splitModelId } from "../../runtime/models.ts";
import { type Dict, isDict, isMissing, own } from "../../runtime/values.ts";
import { KnownSchema, SETTING_KEYS } from "../request-spec.ts";
import { detailsOf, namesNull } from "./schema-details.ts";
import type { KeyPath, Translation } from "./translation.ts";

/** Genkit's plugins whose provider has another name here. */
const PROVIDERS = new Map([
  ["googleai", "google"],
  ["google-genai", "google"],
  ["azure-openai", "azure"],
  ["aws-bedrock", "bedrock"],
]);

export function translateDotprompt(translation: Translation, schemas: Dict = {}): void {
  translateModel(translation);
  translateInput(translation, schemas);
  translateOutput(translation, schemas);
  if (translation.read("toolChoice") !== undefined)
    translation.leaveOut("`toolChoice` is not sent", "set it in the call of your SDK", ["toolChoice"]);
}

function translateModel(translation: Translation): void {
  const { version, apiKey, ...config } = translation.takeDict("config");
  const written = translation.read("model");
  let id = typeof written === "string" ? written.trim() : "";
  const [, plugin, name] = /^([\w-]+)\/(.+)$/.exec(id) ?? [];
  // To Genkit, `config.version` is the exact model to call.
  const isPinned = plugin !== undefined && typeof version === "string";
  if (plugin !== undefined) {
    id = `${PROVIDERS.get(plugin) ?? plugin}:${isPinned ? version : name}`;
    translation.result.entries.delete("model");
    translation.set("model", id, ["model"]);
  }
  if (!isMissing(apiKey))
    translation.leaveOut("`apiKey` is not sent", "give the key to your client", ["config", "apiKey"]);

  const others = Object.entries(isPinned || isMissing(version) ? config : { ...config, version }).filter(
    ([key, value]) => {
      if (SETTING_KEYS.includes(key)) translation.set(key, value, ["config", key]);
      return !SETTING_KEYS.includes(key);
    },
  );
  const provider = splitModelId(id)?.provider;
  translation.handOn(Object.fromEntries(others), provider === "vertexai" ? "google" : provider, ["config"]);
}

function translateInput(translation: Translation, schemas: Dict): void {
  const input = translation.takeDict("input");
  const defaults = isDict(input.default) ? input.default : {};
  const complain = (message: string, help: string, key: string): void =>
    translation.report(warning("setting_invalid", message, help), ["input", key]);
  if (!isMissing(input.default) && !isDict(input.default))
    complain("`input.default` is not names with values", "write `default: { name: value }`", "default");

  let schema: JsonSchema = {};
  try {
    if (!isMissing(input.schema)) schema = resolve(translation, input.schema, schemas, ["input", "schema"]);
  } catch (thrown) {
    if (!(thrown instanceof ShapeMistake)) throw thrown;
    complain(`\`input.schema\` is not applied: ${thrown.message}`, thrown.help, "schema");
  }
  const properties = isDict(schema.properties) ? schema.properties : {};
  const required = new Set(Array.isArray(schema.required) ? schema.required : []);
  for (const name of new Set([...Object.keys(properties), ...Object.keys(defaults)])) {
    const property = own(properties, name);
    // To cuecard, null is no value.
    const isRequired = required.has(name) && !namesNull(property);
    const details = { ...detailsOf(property, schema), default: own(defaults, name), required: isRequired };
    translation.declare(name, details, ["input", property === undefined ? "default" : "schema", name]);
  }
}

function translateOutput(translation: Translation, schemas: Dict): void {
  const { schema, format = "text" } = translation.takeDict("output");
  if (format !== "text" && (format !== "json" || isMissing(schema))) {
    const help = "give `output` a `schema` for JSON, or ask for the format in the prompt";
    translation.leaveOut(`the format ${quote(String(format))} is not sent`, help, ["output", "format"]);
  }
  if (isMissing(schema)) return;
  try {
    const resolved = resolve(translation, schema, schemas, ["output", "schema"]);
    const saysSomething = Object.keys(resolved).some((keyword) => keyword !== "description");
    if (saysSomething) translation.set("output", new KnownSchema(resolved), ["output"]);
  } catch (thrown) {
    if (!(thrown instanceof ShapeMistake)) throw thrown;
    const message = `in \`output\`, ${thrown.message}`;
    translation.report(warning("setting_invalid", message, thrown.help), ["output", "schema"]);
    translation.leaveOut(message, thrown.help, ["output", "schema"], "error");
  }
}

/** A name that is not among the schemas stands for any value. */
function resolve(translation: Translation, written: unknown, schemas: Dict, at: KeyPath): JsonSchema {
  const unknown = new Set<string>();
  const schema = readShape(written, false, (name) => {
    const named = own(schemas, name);
    if (isMissing(named)) unknown.add(name);
    return named ?? "any";
  });
  for (const name of unknown) {
    const guess = didYouMean(name, [...Object.keys(schemas), ...SCALARS]);
    const help =
      name === "array" || name === "object"
        ? "this schema mixes JSON Schema into Picoschema: write a list as `name(array): string`, and an object as its fields"
        : `${guess}define it under \`schemas\`, in cuecard.yaml or the library's options`;
    translation.report(
      warning("schema_unknown", `the schema ${quote(name)} is not known, so it is not applied`, help),
      at,
    );
  }
  return schema;
}
