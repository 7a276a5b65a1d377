// Keys and values of front matter. It is half typed, so its nesting is read from the indentation.

import { isPrompty } from "@cuecard/core/files";
import { SYNTAXES } from "@cuecard/core/syntax";
import type { Document } from "../document.ts";
import { type Caret, offered, type Suggestions } from "./suggestion.ts";

/** By the keys above them, with `*` for an argument's name: each key, and what it says. */
type Keys = Readonly<Record<string, Readonly<Record<string, string>>>>;

const COMMON = {
  name: "The template's name, in place of its file's",
  description: "One line for lists of templates",
  syntax: "How the body is read",
  model: "The model that the prompt is for",
};
const SETTINGS = {
  temperature: "How much the reply varies, from 0",
  maxOutputTokens: "The longest reply",
  topP: "Samples from the likeliest tokens up to this share",
  topK: "Samples from this many of the likeliest tokens",
  stopSequences: "Texts that end the reply",
  seed: "Asks for the same reply each time",
};
const ARGUMENTS = { arguments: "The declared arguments", "argument-hint": "What an agent shows after the command" };
const TOOLS = { tools: "The tools that the model may call" };
const DETAILS = {
  description: "What the argument is",
  type: "What its value must be",
  default: "Its value when none is passed",
  choices: "The values that it may have",
  optional: "It need not be passed",
  fields: "The shape of an object",
  items: "The shape of a list's items",
  schema: "The shape of the whole value",
};
const OUTPUT = { schema: "The shape of the reply" };

const OWN: Keys = {
  "": {
    ...COMMON,
    ...ARGUMENTS,
    ...SETTINGS,
    ...TOOLS,
    output: "What the reply must be",
    providerOptions: "Further settings, for each provider",
    style: "The output style",
    enabledTools: "The tools that `cuecard run` offers",
  },
  "arguments.*": DETAILS,
  output: OUTPUT,
};
const AGENT: Keys = { "": { ...COMMON, ...ARGUMENTS }, "arguments.*": DETAILS };
const DOTPROMPT: Keys = {
  "": { ...COMMON, ...TOOLS, config: "The model's settings", input: "The arguments", output: "What the reply must be" },
  config: SETTINGS,
  input: { schema: "The arguments, as Picoschema or JSON Schema", default: "Their values when none are passed" },
  output: { ...OUTPUT, format: "`text` or `json`" },
};
const PROMPTY: Keys = {
  "": { ...COMMON, ...TOOLS, inputs: "The arguments", outputs: "The fields of the reply" },
  "inputs.*": { type: DETAILS.type, description: DETAILS.description, default: DETAILS.default },
};
const VALUES = new Map<string, readonly string[]>([
  ["syntax", SYNTAXES],
  ["arguments.*.type", ["string", "number", "boolean", "list", "object"]],
  ["arguments.*.optional", ["true", "false"]],
  ["output.format", ["text", "json"]],
]);

/** Core takes two rules for front matter only once a key stands between them. */
const JUST_BEGUN = /^---[ \t]*\n[\w.-]*$/;

export function isInFrontMatter({ text, tree }: Document, offset: number): boolean {
  const mayBegin = tree.syntax !== "harn" && tree.syntax !== "jinja";
  return offset < tree.body.start || (mayBegin && JUST_BEGUN.test(text.slice(0, offset)));
}

export function suggestInFrontMatter(document: Document, { offset, before, after }: Caret): Suggestions | null {
  const [, margin = "", flowKey, key, typed] =
    /^([ ]*(?:- +)?)(?:([\w.-]+): *\{(?:[^{}[\]]*,)? *)?(?:([\w.-]+): +)?((?!-)[\w.-]*)$/.exec(before) ?? [];
  const above = document.text.slice(0, offset - before.length);
  if (typed === undefined || document.isPartial || !/^---/m.test(above) || after.startsWith("---")) return null;
  const path = [...keysAbove(above, margin), ...(flowKey ? [flowKey] : []), ...(key ? [key] : [])]
    .join(".")
    .replace(/^(arguments|inputs)\.[^.]+/, "$1.*");
  const from = offset - typed.length;
  const [rest = "", colon] = /^[\w.-]*(?=(:)?)/.exec(after) ?? [];
  if (key) return { from, options: offered("constant", VALUES.get(path) ?? [], { replaces: rest.length }) };

  const head = document.text.slice(0, document.tree.body.start);
  const isGiven = (name: string): boolean => path === "" && !colon && head.includes(`\n${name}:`);
  const keys = Object.entries(keysOf(document)[path] ?? {}).filter(([name]) => !isGiven(name));
  const words = keys.map(([label, info]) => ({ label, info }));
  return { from, options: offered("key", words, { suffix: colon ? "" : ": ", replaces: rest.length }) };
}

function keysOf({ path, tree: { syntax } }: Document): Keys {
  if (isPrompty(path)) return PROMPTY;
  if (syntax === "dotprompt") return DOTPROMPT;
  return syntax === "agent" ? AGENT : OWN;
}

/** The keys that a line with this margin stands under. An item of a list counts as the key `*`. */
function keysAbove(above: string, margin: string): string[] {
  const keys: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (const line of [...above.split("\n"), margin].reverse()) {
    const [, spaces = "", dash = "", key] = /^( *)(- +)?(?:([^\s:#]+):)?/.exec(line) ?? [];
    if (line.trim() === "" && depth !== Number.POSITIVE_INFINITY) continue;
    if (key && spaces.length + dash.length < depth) keys.unshift(key);
    else if (!key && !dash && depth !== Number.POSITIVE_INFINITY) continue;
    depth = Math.min(depth, spaces.length + dash.length);
    // A list may stand at the margin of its key.
    if (dash && spaces.length + 1 < depth) {
      keys.unshift("*");
      depth = spaces.length + 1;
    }
  }
  return keys;
}
