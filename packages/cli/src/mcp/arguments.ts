// A template's arguments as MCP has them: named, and all text.

import type { Argument, Template } from "@cuecard/core";
import { instructionsOf, programOf, usageOf } from "@cuecard/core/analysis";
import type { CompleteResult, Prompt, PromptArgument } from "@modelcontextprotocol/server";
import { FORMS, typeOf, valueOfArgument } from "../arguments/typed-text.ts";
import { FREE_KEY, type Pair } from "../arguments/words.ts";

/** The protocol's limit. */
const MOST_COMPLETIONS = 100;
/** Claude Code and Gemini CLI give each argument one word of the typed line, and drop the words that are left over. */
const QUOTE_IT = "after a slash command, quote it if it has spaces";
const WORD = /"([^"]*)"(?!\S)|'([^']*)'(?!\S)|\S+/g;

/** Required arguments come first, since agents fill them by position. */
export function describePrompt(template: Template): Prompt {
  const listed = template.arguments
    .toSorted((a, b) => Number(b.required) - Number(a.required))
    .map((argument) => describeArgument(argument, template));
  const free = freeTextName(template);
  if (free !== null) listed.push({ name: free, description: freeTextDescription(template), required: false });
  return { name: template.name, description: template.description, arguments: listed };
}

export function valuesFrom(given: Readonly<Record<string, string>>, template: Template): Pair[] {
  const free = freeTextName(template);
  const pairs = Object.entries(given).flatMap(([name, text]): Pair[] => {
    const argument = template.arguments.find((known) => known.name === name);
    if (text === "" && !argument?.required) return [];
    if (name === free) return freeValuesOf(text, template).map((value) => [FREE_KEY, value]);
    return [[name, argument ? valueOfArgument(text, argument, template) : text]];
  });
  return template.syntax === "agent" ? withPositions(pairs, template) : pairs;
}

/**
 * In `agent`, declared names take free values by position. So free text must not stand in for an absent one, and a name
 * that the body never prints goes by position, to reach `$ARGUMENTS`.
 */
function withPositions(pairs: readonly Pair[], template: Template): Pair[] {
  const { declared } = programOf(template);
  const usage = usageOf(programOf(template));
  const given = new Map(pairs);
  const placed: Pair[] = [];
  for (const { name, required, default: fallback } of declared) {
    const isPrinted = usage.uses.has(name);
    if (given.has(name)) placed.push([isPrinted ? name : FREE_KEY, given.get(name)]);
    else if (fallback !== undefined) placed.push([name, fallback]);
    // With no free text, the render reports it as missing.
    else if (required || isPrinted) return pairs.filter(([key]) => key !== FREE_KEY);
  }
  return [...placed, ...pairs.filter(([key]) => !declared.some(({ name }) => name === key))];
}

export function completeArgument(
  template: Template,
  typed: { name: string; value: string },
): CompleteResult["completion"] {
  const { choices, type } = template.arguments.find(({ name }) => name === typed.name) ?? {};
  const spell = (choice: unknown): string => (type === "list" ? JSON.stringify([choice]) : String(choice));
  const start = typed.value.toLowerCase();
  const values = (choices ?? (type === "boolean" ? [true, false] : []))
    .filter((choice) => [String(choice), spell(choice)].some((text) => text.toLowerCase().startsWith(start)))
    .map(spell);
  return { values: values.slice(0, MOST_COMPLETIONS), total: values.length, hasMore: values.length > MOST_COMPLETIONS };
}

function describeArgument(argument: Argument, template: Template): PromptArgument {
  const { name, required, choices, description = `The value of ${name}` } = argument;
  const type = typeOf(argument, template);
  const notes = [
    type && FORMS[type],
    choices && `${type === "list" ? "items from" : "one of"}: ${choices.join(", ")}`,
    argument.default !== undefined && `default: ${JSON.stringify(argument.default)}`,
    (choices?.some((choice) => /\s/.test(String(choice))) ?? (type !== "number" && type !== "boolean")) && QUOTE_IT,
  ].filter(Boolean);
  return { name, description: description.trim() + (notes.length > 0 ? ` (${notes.join("; ")})` : ""), required };
}

/** `arguments`, unless the template has a value of its own by that name. */
function freeTextName(template: Template): string | null {
  let name = "arguments";
  while (template.arguments.some((argument) => argument.name === name)) name = `_${name}`;
  return template.takesFreeText ? name : null;
}

function freeTextDescription({ frontMatter }: Template): string {
  const hint = frontMatter["argument-hint"];
  return `Free text${typeof hint === "string" && hint !== "" ? `: ${hint}` : ""} (${QUOTE_IT})`;
}

/** The text stays whole, unless `$ARGUMENTS[N]` asks for its words. */
function freeValuesOf(text: string, template: Template): string[] {
  if (!instructionsOf(programOf(template)).some((node) => node.kind === "freeText" && node.index !== null))
    return [text];
  return [...text.matchAll(WORD)].map(([word, doubleQuoted, singleQuoted]) => doubleQuoted ?? singleQuoted ?? word);
}
