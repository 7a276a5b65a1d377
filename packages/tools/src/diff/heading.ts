// What a template's front matter adds to a call.

import type { Template } from "@cuecard/core";
import type { Program } from "@cuecard/core/analysis";
import { isPrompty } from "@cuecard/core/files";
import { compareText } from "@cuecard/core/text";
import { isDict } from "@cuecard/core/values";

type Settings = Readonly<Record<string, unknown>>;

/** The keys that only describe a prompt, or that have a title of their own. */
const NO_SETTINGS = ["name", "description", "syntax", "arguments", "argument-hint"];
const NO_SETTINGS_OF_DOTPROMPT = [...NO_SETTINGS, "version", "tools"];
const NO_SETTINGS_OF_PROMPTY = [...NO_SETTINGS, "version", "inputs", "tools", "authors", "tags", "sample"];

/** By the title of its hunks. */
export function headingOf(template: Template, program: Program): Record<string, unknown> {
  const { declared, request } = program;
  const declarations = declared.map(({ name, at: _at, description: _about, isDefaultNumeral, ...rest }) => [
    name,
    isDefaultNumeral ? { ...rest, defaultIsNumber: true } : rest,
  ]);
  return {
    settings: comparable(settingsOf(template, program)),
    arguments: Object.fromEntries(declarations),
    tools: request?.tools,
    "output schema": request?.outputSchema,
    "request fails": requestErrorsOf(program),
  };
}

/** The mistakes that fail a request, and no render. */
export function requestErrorsOf({ request }: Program): string[] {
  return (request?.mistakes ?? []).flatMap(({ problem }) => (problem.severity === "error" ? problem.message : []));
}

/** Another tool acts on keys that no request carries, such as `allowed-tools` and `maxTurns`, so these count as written. */
function settingsOf({ frontMatter, path }: Template, { syntax, request }: Program): Settings {
  const allBut = (keys: readonly string[]): Settings =>
    Object.fromEntries(Object.entries(frontMatter).filter(([key]) => !keys.includes(key)));
  if (isPrompty(path)) return allBut(NO_SETTINGS_OF_PROMPTY);
  if (syntax === "dotprompt") {
    const { input, output } = frontMatter;
    return { ...allBut(NO_SETTINGS_OF_DOTPROMPT), input: remainderOf(input), output: remainderOf(output) };
  }
  const carried = { ...(request?.model && { model: request.model }), ...request?.settings };
  return syntax === "agent" ? { ...allBut(NO_SETTINGS), ...carried } : carried;
}

/** Of Dotprompt's `input` or `output`, what no other title shows. A schema that is only named may be the app's, and unknown here. */
function remainderOf(written: unknown): Settings | undefined {
  const kept = Object.entries(isDict(written) ? written : {}).filter(([key, value]) =>
    key === "schema" ? typeof value === "string" : key !== "default",
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** In order, and with no API key, since a report gets posted. */
function comparable(settings: Settings): Settings {
  const kept = Object.entries(settings)
    .filter(([key, value]) => value !== undefined && !/^api_?key$/i.test(key))
    .sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(kept.map(([key, value]) => [key, isDict(value) ? comparable(value) : value]));
}
