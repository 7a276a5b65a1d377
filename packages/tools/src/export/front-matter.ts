import type { Template } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { listNames } from "@cuecard/core/diagnostics";
import { isPrompty } from "@cuecard/core/files";
import { hasLogic } from "@cuecard/core/syntax";
import { Document, Scalar, visit } from "yaml";
import { warning } from "./catalogue.ts";
import { atKey, type Outline } from "./outline.ts";

export type Keys = Record<string, unknown>;

/** The keys that a target knows. Each gives the value to write, or undefined if the target cannot take this one. */
export type KnownKeys = Readonly<Record<string, (value: unknown, all: Readonly<Keys>) => unknown>>;

export const asItIs = (value: unknown): unknown => value;

const CONSUMED: readonly string[] = ["description", "syntax"];
const SAFE_UNQUOTED = /^[A-Za-z]\w*(?:-\w+)*$/;
/** Some agents end front matter at any `---`, and strict parsers refuse these characters. */
const UNSAFE_IN_QUOTES = /-(?=--)|[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** The whole description, of which `Template.description` is one short line. */
export function descriptionOf({ template, parts }: Outline): string {
  const given = template.frontMatter.description;
  if (typeof given === "string" && given.trim() !== "") return given;
  if (!hasLogic(template.syntax) || !template.description.includes("{{")) return template.description;
  const text = parts.map((part) => (part.kind === "input" ? `<${part.input.name}>` : part.text)).join("");
  return /^(?!<\w+>$)[\s#>]*([^\s#>].{0,239})/mu.exec(text)?.[1] ?? template.name;
}

/** The keys that the target knows. One warning names the rest. */
export function carryKeys({ template, diagnostics }: Outline, known: KnownKeys): Keys {
  const carried: Keys = {};
  const dropped: string[] = [];
  for (const [key, value] of Object.entries(template.frontMatter)) {
    if (value === null || CONSUMED.includes(key) || (key === "name" && isOwnName(template, value))) continue;
    if (holdsDeclarations(template, key)) continue;
    const written = Object.hasOwn(known, key) ? known[key]?.(value, template.frontMatter) : undefined;
    if (written === undefined) dropped.push(key);
    else carried[key] = written;
  }
  if (dropped[0] !== undefined) {
    const message = `the front matter loses ${listNames(dropped, dropped.length)}, which the agent cannot take`;
    diagnostics.push(atKey(warning("export_dropped", message), template, dropped[0]));
  }
  return carried;
}

/** Whether the key has become the outline's inputs. */
function holdsDeclarations(template: Template, key: string): boolean {
  const { syntax, declared } = programOf(template);
  if (key === "arguments") return syntax !== "agent" || declared.length > 0;
  const isForeign = key === "input" ? syntax === "dotprompt" : key === "inputs" && isPrompty(template.path);
  return isForeign && declared.length > 0;
}

/** In an agent's folder the path names a template, whatever its `name` says. */
function isOwnName({ name }: Template, value: unknown): boolean {
  return `/${name}`.endsWith(`/${String(value).trim()}`);
}

/** Front matter that YAML 1.1 and 1.2 read alike, and the prompt. */
export function markdownFile({ parts, diagnostics }: Outline, keys: Keys, prompt: string): string {
  const edge = /^\s/.test(prompt) ? parts[0] : /\s$/.test(prompt.replace(/\n$/, "")) ? parts.at(-1) : undefined;
  if (edge)
    diagnostics.push(
      edge.locate(warning("export_differs", "the agent may drop the white space at the ends of the prompt")),
    );

  const document = new Document(keys, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === "string" && !SAFE_UNQUOTED.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const yaml = escapeUnsafe(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }));
  return `---\n${yaml}---\n${prompt}${prompt.endsWith("\n") ? "" : "\n"}`;
}

/** For text in which all that is unsafe stands between double quotes, of YAML or JSON. */
export function escapeUnsafe(text: string): string {
  return text.replace(UNSAFE_IN_QUOTES, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
