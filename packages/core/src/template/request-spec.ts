// The front-matter keys that make a template a whole request. Most were once free for any use, so each is read only in its
// own form, and no mistake in them stops a text from rendering.

import { readShape, ShapeMistake } from "../compiler/shapes.ts";
import type { Problem, Severity } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/words.ts";
import type { JsonSchema, Llm, RequestSettings, RequestSpec, RequestTool } from "../program/request.ts";
import { splitModelId } from "../runtime/models.ts";
import { readNumber } from "../runtime/spellings.ts";
import { isDict, isMissing } from "../runtime/values.ts";
import type { Range } from "../source/source.ts";
import type { FrontMatter } from "./front-matter.ts";

interface Setting<Value> {
  expected: string;
  example: string;
  /** Undefined for a value in another form. */
  read(value: unknown): Value | undefined;
  /** It has always been a setting, so a value in another form is a mistake, and not the user's own data. */
  isReserved?: true;
}

/** The front-matter keys that choose the model, strongest first. */
export const MODEL_KEYS = ["gw.model", "model"] as const;

const SETTINGS: { [Key in keyof RequestSettings]-?: Setting<NonNullable<RequestSettings[Key]>> } = {
  temperature: { ...numeric("a number from 0", "0.2", (number) => number >= 0), isReserved: true },
  maxOutputTokens: {
    ...numeric("a whole number from 1", "4096", (number) => Number.isInteger(number) && number >= 1),
    isReserved: true,
  },
  topP: numeric("a number from 0 to 1", "0.9", (number) => number >= 0 && number <= 1),
  topK: numeric("a whole number from 0", "40", (number) => Number.isInteger(number) && number >= 0),
  stopSequences: {
    expected: "a list of texts",
    example: '["END"]',
    read: (value) => (isTexts(value) ? value : undefined),
  },
  seed: numeric("a whole number", "42", Number.isSafeInteger),
  providerOptions: {
    expected: "a dict of options for each provider",
    example: "{ openai: { reasoningEffort: low } }",
    read: (value) =>
      isDict(value) && Object.values(value).every(isDict)
        ? (value as Record<string, Record<string, unknown>>)
        : undefined,
  },
};

export const SETTING_KEYS: readonly string[] = Object.keys(SETTINGS);
export const REQUEST_KEYS: readonly string[] = [...SETTING_KEYS, "output", "tools"];

/** As the value of `output`: JSON Schema already, which must not be taken for Picoschema. */
export class KnownSchema {
  readonly schema: JsonSchema;

  constructor(schema: JsonSchema) {
    this.schema = schema;
  }
}

const STRUCTURED_KEYS = ["output", "tools", "providerOptions", "stopSequences"];
const TOOL_KEYS = ["description", "input"];
const TOOL_HELP = "write `name: { description: What it does, input: { field: string } }`";
const YAML_HELP = "close each bracket, and put quotes around text that holds `:` or `#`";

/** Who hears of a problem. One that may be the user's own data is no concern of a text. */
interface Weight {
  warnsText: boolean;
  /** What a request makes of it, beyond the warnings of a text. */
  inRequest: Severity | null;
}

const MISTAKEN: Weight = { warnsText: true, inRequest: "error" };
const LEFT_OUT: Weight = { warnsText: true, inRequest: null };
const UNFIT: Weight = { warnsText: false, inRequest: "error" };
const UNREAD: Weight = { warnsText: false, inRequest: "warning" };

type Complain = (weight: Weight, message: string, help: string) => void;

export interface SpecReading {
  /** Less the name, which the loader may yet change. */
  spec: Omit<RequestSpec, "name">;
  warnings: { problem: Problem; range: Range }[];
}

/** In an agent's file, all but `version` belongs to the agent. */
export function readRequestSpec(
  { entries, unsent = [] }: FrontMatter,
  isAgent: boolean,
  describe: (id: string) => Llm,
): SpecReading {
  const reading: SpecReading = { spec: {}, warnings: [] };
  const { spec } = reading;
  const version = entries.get("version")?.value;
  if (version !== undefined) spec.version = String(version).trim();
  if (isAgent) return reading;
  if (unsent.length > 0) spec.mistakes = unsent;

  const visit = (key: string, read: (value: unknown, complain: Complain) => void): void => {
    const entry = entries.get(key);
    if (!entry) return;
    const range = { start: entry.keyRange.start, end: entry.keyRange.end };
    spec.places = { ...spec.places, [key === "gw.model" ? "model" : key]: range };
    const complain: Complain = ({ warnsText, inRequest }, message, help) => {
      const problem = warning("setting_invalid", message, help);
      if (warnsText) reading.warnings.push({ problem, range });
      if (inRequest)
        spec.mistakes = [...(spec.mistakes ?? []), { problem: { ...problem, severity: inRequest }, range }];
    };
    try {
      // Read as text, a schema or the tools would be left out of the request.
      if (entry.flaw === "syntax" && STRUCTURED_KEYS.includes(key))
        complain(UNFIT, `${quote(key)} is not valid YAML`, YAML_HELP);
      else read(entry.value, complain);
    } catch (thrown) {
      if (!(thrown instanceof ShapeMistake)) throw thrown;
      complain(MISTAKEN, `in ${quote(key)}, ${thrown.message}`, thrown.help);
    }
  };

  for (const key of MODEL_KEYS.toReversed()) {
    visit(key, (value, complain) => {
      if (typeof value !== "string")
        return complain(UNFIT, `${quote(key)} is not a model id`, "write `provider:model`");
      spec.model = value.trim();
      spec.llm = describe(splitModelId(value) ? spec.model : `unknown:${spec.model}`);
    });
  }
  for (const [key, { expected, example, read, isReserved }] of Object.entries(SETTINGS)) {
    visit(key, (value, complain) => {
      const setting = read(value);
      const help = `write \`${key}: ${example}\``;
      if (setting !== undefined) spec.settings = { ...spec.settings, [key]: setting };
      else if (isReserved) complain(MISTAKEN, `${quote(key)} is not ${expected}`, help);
      else complain(LEFT_OUT, `${quote(key)} is not ${expected}, so it is not sent`, help);
    });
  }
  visit("output", (value, complain) => {
    if (value instanceof KnownSchema) spec.outputSchema = value.schema;
    else if (isDict(value) && !isMissing(value.schema)) spec.outputSchema = readShape(value.schema);
    else complain(UNREAD, "`output` has no `schema`, so none is sent", "write `output: { schema: { field: string } }`");
  });
  visit("tools", (value, complain) => {
    const tools = readTools(value);
    if (tools) spec.tools = tools;
    else complain(UNFIT, "`tools` is neither a list of names nor a dict of definitions", TOOL_HELP);
  });
  // Dotprompt keeps its settings there.
  visit("config", (value, complain) => {
    const setting = isDict(value) ? SETTING_KEYS.find((key) => key in value) : undefined;
    if (setting) complain(UNREAD, `${quote(setting)} under \`config\` is not sent`, "move it to the top level");
  });
  return reading;
}

/** Null for a value in neither form. */
function readTools(value: unknown): RequestTool[] | null {
  if (isTexts(value)) return [...new Set(value)].map((name) => ({ name, description: null, inputSchema: null }));
  const isDefinition = (tool: unknown): boolean => isDict(tool) && TOOL_KEYS.some((key) => key in tool);
  if (!isDict(value) || !Object.values(value).some(isDefinition)) return null;
  return Object.entries(value).map(([name, tool]) => readTool(name, tool));
}

function readTool(name: string, tool: unknown): RequestTool {
  // A name alone, among definitions.
  if (isMissing(tool)) return { name, description: null, inputSchema: null };
  if (!isDict(tool)) throw new ShapeMistake(`the tool ${quote(name)} has no \`description\` or \`input\``, TOOL_HELP);
  const unknown = Object.keys(tool).find((key) => !TOOL_KEYS.includes(key));
  if (unknown !== undefined) {
    const guess =
      didYouMean(unknown, TOOL_KEYS) || (isMissing(tool[unknown]) ? "put quotes around text that holds a comma; " : "");
    throw new ShapeMistake(`the tool ${quote(name)} has the unknown key ${quote(unknown)}`, guess + TOOL_HELP);
  }
  const inputSchema = readShape(tool.input ?? {}, true);
  if (inputSchema.type !== "object")
    throw new ShapeMistake(`the input of the tool ${quote(name)} is not an object`, TOOL_HELP);
  return { name, description: isMissing(tool.description) ? null : String(tool.description), inputSchema };
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** A number may be text, as it is when a reference fills it in. */
function numeric(expected: string, example: string, fits: (number: number) => boolean): Setting<number> {
  const read = (value: unknown): number | undefined => {
    const number = typeof value === "string" ? readNumber(value) : value;
    return typeof number === "number" && Number.isFinite(number) && fits(number) ? number : undefined;
  };
  return { expected, example, read };
}
