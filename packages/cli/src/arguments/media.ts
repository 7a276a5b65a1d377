// `--media key=PATH`. The user names the file here, so the template is given its bytes and never a path.

import type { Template } from "@cuecard/core";
import { clausesOf, computesPaths, instructionsOf, programOf } from "@cuecard/core/analysis";
import { DEFAULT_LIMITS } from "@cuecard/core/config";
import { error, failure, quote } from "@cuecard/core/diagnostics";
import { mediaTypeOfPath } from "@cuecard/core/requests";
import { isDict, own } from "@cuecard/core/values";
import { usageError } from "../failure.ts";
import type { KeyedPath } from "../flags.ts";
import { nameOfInput, readInputBytes } from "../input/inputs.ts";
import { typeOf } from "./typed-text.ts";
import { type Pair, stepsOf } from "./words.ts";

/** Where the template takes a list, the files of one key are its items. */
export async function readMedia(files: readonly KeyedPath[], template: Template): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const { key, path } of files) {
    if (!takesMedia(template, key)) {
      const help = `write {{ media ${key} }} in a \`rich\` template, or pass a file's text with --file`;
      throw usageError(`${quote(template.name)} has no \`media\` tag for ${quote(key)}`, help);
    }
    const bytes = await readInputBytes(path, DEFAULT_LIMITS.mediaBytes);
    if (bytes.length === 0) throw failure(error("media_invalid", `${quote(nameOfInput(path))} is empty`));
    const [data, mediaType] = [bytes.toString("base64"), mediaTypeOfPath(path)];
    const { isList, isText } = expectedAt(key, template);
    const value = isText ? `data:${mediaType ?? ""};base64,${data}` : { data, mediaType };
    const earlier = pairs.find(([other]) => other === key)?.[1];
    if (Array.isArray(earlier)) earlier.push(value);
    else pairs.push([key, isList ? [value] : value]);
  }
  return pairs;
}

/** A loop or an include may hand the value to a tag under another name. But one that is only printed would be base64 in the text. */
function takesMedia(template: Template, key: string): boolean {
  const program = programOf(template);
  const reads = instructionsOf(program)
    .flatMap(clausesOf)
    .flatMap((clause) => clause.reads);
  const purposes = reads.flatMap(({ expression, purpose }) =>
    expression.kind === "path" && [expression.name, ...expression.steps.map((step) => step.key)].join(".") === key
      ? purpose
      : [],
  );
  if (purposes.includes("media")) return true;
  return !purposes.includes("print") && (computesPaths(program) || reads.some(({ purpose }) => purpose === "media"));
}

/** Media that is declared as text has to be a URL. */
function expectedAt(key: string, template: Template): { isList: boolean; isText: boolean } {
  const [name, ...fields] = stepsOf(key, template);
  const argument = template.arguments.find((known) => known.name === name);
  const type = argument && typeOf(argument, template);
  const at = (holder: unknown, step: string): unknown => (isDict(holder) ? own(holder, step) : undefined);
  const allows = (schema: unknown, wanted: string): boolean => [at(schema, "type")].flat().includes(wanted);

  let schema: unknown = argument?.schema ?? { type: type === "list" ? "array" : type };
  for (const field of fields) schema = at(at(schema, "properties"), field);
  const isList = allows(schema, "array");
  return { isList, isText: allows(isList ? at(schema, "items") : schema, "string") };
}
