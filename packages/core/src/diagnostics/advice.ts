// Help fits its reader. Where a step is taken differently in a program, on a command line and on a page, core carries it
// as data, and each of them words it.

import { listNames, quote } from "./words.ts";

/** A step that the caller can take. */
export type Remedy =
  /** Pass an argument. Without a name, any argument. */
  | { kind: "value"; name?: string; type?: string; choices?: readonly (string | number | boolean)[] }
  /** Pass a number or a boolean as such, and not as text. */
  | { kind: "typedValue"; type: "number" | "boolean" }
  | { kind: "model" }
  /** Ask for a whole request, and not for text. */
  | { kind: "request" }
  /** Supply a filter of the app's own. */
  | { kind: "filter"; name: string }
  /** Pass an image, a PDF or audio. With `isLocal`, the caller is known to have it as a file. */
  | { kind: "media"; isLocal?: true }
  /** Pass media in a way that shows its type. */
  | { kind: "typedMedia" }
  /** Make a file that a `media` tag names available. */
  | { kind: "mediaFile" }
  | { kind: "publicValue"; path: string }
  | { kind: "allowRead"; path: string }
  | { kind: "allowHost"; host: string };

/** A help text in pieces. */
export type Advice = readonly (string | Remedy)[];

/** A reader's own words for a remedy, or undefined where the library's will do. */
export type Wording = (remedy: Remedy) => string | undefined;

const KINDS_OF_VALUE: Readonly<Record<string, string>> = {
  string: "a text",
  number: "a number",
  boolean: "true or false",
  list: "a list",
  object: "an object",
};

/** Without a `wording`, the help is for a caller of the library. */
export function wordAdvice(advice: Advice, wording?: Wording): string {
  return advice.map((piece) => (typeof piece === "string" ? piece : (wording?.(piece) ?? wordRemedy(piece)))).join("");
}

/** The problem with its help in a reader's own words. */
export function reworded<Found extends { help: string | null; advice?: Advice }>(
  found: Found,
  wording: Wording,
): Found {
  const { advice, ...rest } = found;
  return advice ? ({ ...rest, help: wordAdvice(advice, wording) } as Found) : found;
}

/** A remedy as a caller of the library takes it. */
export function wordRemedy(remedy: Remedy): string {
  switch (remedy.kind) {
    case "value": {
      const { name, type = "", choices } = remedy;
      const wanted = choices
        ? `${type === "list" ? "a list of" : "one of"} ${listNames(choices.map(String))}`
        : (KINDS_OF_VALUE[type] ?? "a value");
      if (name !== undefined) return `give ${quote(name)} ${wanted}`;
      return type ? `pass ${wanted}` : "pass it under a name";
    }
    case "typedValue":
      return `pass a ${remedy.type}`;
    case "model":
      return "choose a model with the option `llm`";
    case "request":
      return "call `request`";
    case "filter":
      return `supply ${quote(remedy.name)} in the option \`filters\``;
    case "media":
      return remedy.isLocal
        ? "read the file yourself, and pass its bytes"
        : "pass a URL, bytes, or { data, mediaType }";
    case "typedMedia":
      return "pass { data, mediaType }";
    case "mediaFile":
      return "load the template with `loadTemplate`, or give the file's base64 in the option `media`";
    case "publicValue":
      return "add it to `public`, in cuecard.yaml or the options";
    case "allowRead":
      return `add ${remedy.path} to the option \`allowRead\``;
    case "allowHost":
      return `add ${remedy.host} to the option \`allowHosts\``;
  }
}
