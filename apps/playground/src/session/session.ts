import type { Syntax } from "@cuecard/core";
import { isSyntax } from "@cuecard/core/syntax";
import { isDict } from "@cuecard/core/values";

export interface SourceFile {
  path: string;
  text: string;
}

/** All that the user has entered. It is stored in the browser and in share links, so a field never changes its meaning. */
export interface Session {
  template: string;
  partials: SourceFile[];
  /** YAML or JSON. */
  values: string;
  syntax: Syntax;
  /** `provider:id`, or empty for none. */
  model: string;
  /** The second model, while two are compared. */
  compare: string | null;
  /** An output style's name, or empty for none. */
  style: string;
}

/** The format of stored sessions and share links. A field may be added with a default; any other change needs a new one. */
export const FORMAT_VERSION = 1;

const DEFAULTS: Session = {
  template: "",
  partials: [],
  values: "",
  syntax: "plain",
  model: "",
  compare: null,
  style: "",
};

/** The main file's name in diagnostics and spans. */
export function templatePath(syntax: Syntax): string {
  return syntax === "harn" ? "prompt.harn.prompt" : syntax === "rich" ? "prompt.prompt" : "prompt.md";
}

/** JSON without the fields that have their default. */
export function serializeSession(session: Session): string {
  const fields = Object.keys(DEFAULTS) as (keyof Session)[];
  const changed = fields.filter((field) => JSON.stringify(session[field]) !== JSON.stringify(DEFAULTS[field]));
  return JSON.stringify(Object.fromEntries(changed.map((field) => [field, session[field]])));
}

/** Null for anything that `serializeSession` cannot have written. */
export function parseSession(json: string): Session | null {
  let stored: unknown;
  try {
    stored = JSON.parse(json);
  } catch {
    return null;
  }
  if (!isDict(stored)) return null;
  const { template, partials, values, syntax, model, compare, style }: Record<keyof Session, unknown> = {
    ...DEFAULTS,
    ...stored,
  };
  if (!isText(template) || !isText(values) || !isText(model) || !isText(style) || !isSyntax(syntax)) return null;
  if ((compare !== null && !isText(compare)) || !Array.isArray(partials) || !partials.every(isSourceFile)) return null;
  return {
    template,
    partials: partials.map(({ path, text }) => ({ path, text })),
    values,
    syntax,
    model,
    compare,
    style,
  };
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isSourceFile(value: unknown): value is SourceFile {
  return isDict(value) && isText(value.path) && isText(value.text);
}
