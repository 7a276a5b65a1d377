import type { Template } from "@cuecard/core";
import { error, failure, quote } from "@cuecard/core/diagnostics";
import { hasLogic } from "@cuecard/core/syntax";
import { readJson, valueOfText } from "@cuecard/core/values";

/** The key of free text in a pair. */
export const FREE_KEY = "";

export type Pair = [key: string, value: unknown];

const IDENTIFIER = /^[\p{ID_Start}_][\p{ID_Continue}.-]*$/u;

/** The path that a key sets. Only a syntax with logic can look inside a value, so only there do dots nest. */
export function stepsOf(key: string, { syntax }: Template): string[] {
  return hasLogic(syntax) ? key.split(".") : [key];
}

/** Whether the template uses or declares what this key sets. */
export function namesKey(template: Template, key: string): boolean {
  const [first] = stepsOf(key, template);
  return template.arguments.some(({ name }) => name === first);
}

/** Reads one ARG: `key=value`, `key:=JSON`, or free text. */
export function parseWord(word: string, template: Template): Pair {
  const equals = word.indexOf("=");
  if (equals > 0) {
    const [key, text] = [word.slice(0, equals), word.slice(equals + 1)];
    if (isKey(key, template)) return [key, valueOfText(template, key, text)];
    const jsonKey = key.slice(0, -1);
    if (key.endsWith(":") && isKey(jsonKey, template)) return [jsonKey, parseJson(jsonKey, text)];
  }
  return [FREE_KEY, word];
}

function isKey(key: string, template: Template): boolean {
  if (template.arguments.some(({ name }) => name === key)) return true;
  return template.syntax !== "agent" && IDENTIFIER.test(key) && !stepsOf(key, template).includes("");
}

function parseJson(key: string, text: string): unknown {
  const refuse = (cause: string, help: string | null): Error =>
    failure(error("argument_invalid", `the value after \`${key}:=\` ${cause}: ${quote(text)}`, help));
  let read: ReturnType<typeof readJson>;
  try {
    read = readJson(text);
  } catch {
    throw refuse("is not JSON", `quote it for the shell, as in ${key}:='["a", "b"]', or pass text with ${key}=VALUE`);
  }
  if ("problem" in read) throw refuse(`cannot be read (${read.problem.message})`, null);
  return read.value;
}
