import { isMap } from "yaml";
import { CATALOGUE, type Catalogue } from "../diagnostics/catalogue.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/words.ts";
import type { Syntax } from "../program/program.ts";
import { SYNTAXES } from "../syntax/syntaxes.ts";
import type { JinjaOptions } from "../syntax/tree-builder.ts";
import type { ModelSettings, Prices } from "./model-settings.ts";
import { OTHER_ERRORS, OTHER_WARNINGS } from "./other-codes.ts";
import {
  amount,
  anyDict,
  count,
  described,
  dictOf,
  type Fields,
  fields,
  flag,
  listOf,
  oneOf,
  readPairs,
  type Shape,
  scalar,
  text,
} from "./shapes.ts";

/** What `export` in the configuration can name. */
export const EXPORT_TARGETS = ["skills", "claude", "gemini", "opencode"] as const;
export const HARNESSES = ["claude-code", "codex"] as const;

/** What a project's `cuecard.yaml` can set. A key that it leaves out is absent. */
export interface ProjectConfig {
  templates?: string;
  recursive?: boolean;
  maxTemplates?: number;
  syntax?: Syntax;
  /** How the app's Jinja treats white space. */
  jinja?: JinjaOptions;
  /** The schemas that Dotprompt files name. */
  schemas?: Record<string, Record<string, unknown>>;
  public?: Record<string, unknown>;
  /** The names of the filters that the app supplies. */
  filters?: string[];
  /** False turns a warning or a lint rule off. */
  rules?: Record<string, boolean>;
  export?: (typeof EXPORT_TARGETS)[number][];
  model?: string;
  temperature?: number;
  maxOutputTokens?: number;
  instructions?: string;
  style?: string;
  harness?: (typeof HARNESSES)[number];
  /** As written: an item may hold several names. */
  enabledTools?: string[];
  exclude?: string[];
  models?: Record<string, ModelSettings>;
}

/** Where a provider is reached, and with which key. */
export interface ProviderSettings {
  /** Marks a further server, which speaks OpenAI Chat Completions. */
  type?: "compatible";
  baseUrl?: string;
  apiKey?: string;
}

/** What only the user's own file can set, since a project may come from a stranger. */
export interface TrustedConfig {
  allowHosts?: string[];
  allowWrite?: boolean;
  allowRun?: boolean;
  /** By the name of a built-in provider, or by a name of the user's own for a further server. */
  providers?: Partial<Record<string, ProviderSettings>>;
}

/** The project's configuration over the user's own. */
export interface Config extends ProjectConfig, TrustedConfig {}

// With `/`, since the file is shared between systems.
const FOLDER = scalar("the path of a folder", "./templates", { type: "string" }, (written) =>
  written.trim() ? written.replaceAll("\\", "/") : undefined,
);

const MODEL_ID = scalar(
  "a model id of the form provider:model",
  "anthropic:claude-sonnet-5-5",
  { type: "string", pattern: "^[^:]+:." },
  (written) => (/^[^:]+:./.test(written) ? written : undefined),
);

// Never a path or code, since a project may come from a stranger.
const FILTER_NAME = scalar("names of filters", "[shout]", { type: "string" }, (written) =>
  /^[\p{IDS}_]\p{IDC}*$/u.test(written) ? written : undefined,
);

const PRICES = fields<Prices>(
  { input: amount("3"), output: amount("15"), cacheRead: amount("0.3"), cacheWrite: amount("3.75") },
  "{ input: 3, output: 15 }",
);

const MODEL_SETTINGS = fields<ModelSettings>(
  {
    family: text("claude"),
    capabilities: anyDict("{ prefers_markdown_scaffolding: true }"),
    contextWindow: described("In tokens.", count("200000")),
    prices: described("US dollars for a million tokens.", PRICES),
  },
  "{ contextWindow: 200000 }",
);

const JINJA = fields<JinjaOptions>(
  {
    trimBlocks: described("Jinja's trim_blocks: the line break after a block tag is removed.", flag()),
    lstripBlocks: described("Jinja's lstrip_blocks: the indentation before a block tag is removed.", flag()),
    keepTrailingNewline: described("Jinja's keep_trailing_newline: a file's last line break stays.", flag()),
  },
  "{ trimBlocks: true }",
);

function ruleSwitches(): Shape<Record<string, boolean>> {
  const catalogue: Catalogue = CATALOGUE;
  const onOrOff = flag("off", { enum: ["off", "on", false, true] });
  const rules = Object.entries(catalogue).filter(([, { isRule, severity }]) => isRule || severity === "warning");
  const switches = Object.fromEntries([
    ...rules.map(([code, { meaning }]) => [code, described(meaning, onOrOff)]),
    ...OTHER_WARNINGS.map((code) => [code, onOrOff]),
  ]);
  return fields<Record<string, boolean>>(switches, "{ front_matter_lenient: off }", (code) =>
    Object.hasOwn(catalogue, code) || OTHER_ERRORS.includes(code)
      ? { message: `\`${code}\` cannot be turned off`, help: "only warnings and lint rules can" }
      : undefined,
  );
}

export function projectKeys(): Fields<ProjectConfig> {
  return {
    templates: described("The templates folder, relative to this file.", FOLDER),
    recursive: described("Read subfolders too, and name their templates by path.", flag()),
    maxTemplates: described("A folder with more templates is refused.", count("200")),
    syntax: described("The syntax of files whose front matter, name and folder do not say.", oneOf(SYNTAXES)),
    jinja: described("How the app's Jinja treats white space.", JINJA),
    schemas: described(
      "The schemas that Dotprompt files name, each as JSON Schema or Picoschema.",
      dictOf(anyDict("{ title: string }"), "{ Recipe: { title: string } }"),
    ),
    public: described("The only values that prompts can read, as ${public.name}.", anyDict("{ projectName: Atlas }")),
    filters: described("The names of the filters that the app supplies.", listOf(FILTER_NAME)),
    rules: described("Warnings and lint rules to turn off.", ruleSwitches()),
    export: described("The agents that `cuecard export` writes for.", listOf(oneOf(EXPORT_TARGETS))),
    model: described("The default model of `cuecard run`.", MODEL_ID),
    temperature: described("The default temperature of `cuecard run`.", amount("0.2")),
    maxOutputTokens: described("The longest reply of `cuecard run`, in tokens.", count("4096")),
    instructions: described("Added to the system text. It may hold references.", text("Follow the coding standards.")),
    style: described("The default output style of `cuecard run`.", text("pragmatic")),
    harness: described("With codex, only the built-in output styles count.", oneOf(HARNESSES)),
    enabledTools: described("Narrows the tools that a model is offered.", listOf(text("[read_file]"))),
    exclude: described("Globs of files that `cuecard run --files` passes over.", listOf(text('["vendor/**"]'))),
    models: described(
      "Facts about models, by id or by a pattern with *.",
      dictOf(MODEL_SETTINGS, '{ "ollama:*": { contextWindow: 8192 } }'),
    ),
  };
}

const PROVIDERS = ["openai", "anthropic", "google", "azure", "bedrock", "openrouter", "ollama", "compatible"];
const SERVER_NAME = /^[a-z][a-z\d-]*$/;

/** A further server must say that it is one, or a misspelt provider would become a server in silence. */
function providerEntries(): Shape<Record<string, ProviderSettings>> {
  const keys = { baseUrl: text("http://127.0.0.1:8080/v1"), apiKey: text("KEY") };
  const builtIn = fields<Omit<ProviderSettings, "type">>(keys, "{ baseUrl: URL }");
  const server = fields<ProviderSettings>({ type: oneOf(["compatible"] as const), ...keys }, "{ baseUrl: URL }");
  return {
    schema: {
      type: "object",
      properties: Object.fromEntries(PROVIDERS.map((name) => [name, builtIn.schema])),
      additionalProperties: { ...server.schema, required: ["type"] },
    },
    read: (node, name, reader) =>
      readPairs<ProviderSettings>(node, name, reader, "{ ollama: { baseUrl: URL } }", (key, keyNode) => {
        if (PROVIDERS.includes(key)) return builtIn;
        if (!isMap(node) || !node.hasIn([key, "type"])) {
          const help = `${didYouMean(key, PROVIDERS)}for a further server, add \`type: compatible\` to its entry`;
          return reader.report(keyNode, `unknown key ${quote(key)}`, help);
        }
        if (SERVER_NAME.test(key)) return server;
        const help = "use small letters, digits and hyphens, starting with a letter";
        return reader.report(keyNode, `${quote(key)} cannot name a server`, help);
      }),
  };
}

export function trustedKeys(): Fields<TrustedConfig> {
  return {
    allowHosts: listOf(text("[example.com]")),
    allowWrite: flag(),
    allowRun: flag(),
    providers: providerEntries(),
  };
}
