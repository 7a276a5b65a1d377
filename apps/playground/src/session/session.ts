import type { Syntax } from "@cuecard/core";
import { isSyntax } from "@cuecard/core/syntax";
import { isDict } from "@cuecard/core/values";
import { isProjectSettings, type ProjectSettings } from "./project-settings.ts";

export interface SourceFile {
  path: string;
  text: string;
}

/** The project's template that a session follows. */
export interface DiskLink {
  /** The project's folder, since one address serves many in turn. */
  root: string;
  name: string;
  syntax: Syntax;
  testCase: string | null;
  /** As they last were on disk, by path. An edit is what differs from them. */
  texts: Record<string, string>;
  /** These three are the test case's, as it last was. */
  values: string;
  model?: string | undefined;
  budget?: number | undefined;
}

/** All that the user has entered. It is stored in the browser and in share links, so a field never changes its meaning. */
export interface Session {
  template: string;
  partials: SourceFile[];
  /** YAML or JSON. */
  values: string;
  syntax: Syntax;
  /** Set while `syntax` is for this prompt alone: the one that the next prompt gets. */
  usualSyntax?: Syntax | undefined;
  /** `provider:id`, or empty for none. */
  model: string;
  /** The second model, while two are compared. */
  compare: string | null;
  /** An output style's name, or empty for none. */
  style: string;
  /** The template's own path, if it came from a file. */
  path?: string | undefined;
  /** In tokens. */
  budget?: number | undefined;
  project?: ProjectSettings | undefined;
  disk?: DiskLink | undefined;
}

/** The format of stored sessions and share links. A field may be added with a default; any other change needs a new one. */
export const FORMAT_VERSION = 1;

const DEFAULTS: Session = {
  template: "",
  partials: [],
  values: "",
  syntax: "plain",
  usualSyntax: undefined,
  model: "",
  compare: null,
  style: "",
  path: undefined,
  budget: undefined,
  project: undefined,
  disk: undefined,
};

const UNNAMED: Record<Syntax, string> = {
  plain: "prompt.md",
  agent: "prompt.md",
  rich: "prompt.prompt",
  harn: "prompt.harn.prompt",
  dotprompt: "prompt.prompt",
  jinja: "prompt.jinja",
};

/** The main file's name in diagnostics and spans. */
export function templatePath({ path, syntax }: Pick<Session, "path" | "syntax">): string {
  return path ?? UNNAMED[syntax];
}

export function hasSameTexts(a: Session, b: Session): boolean {
  return (
    a.template === b.template && a.values === b.values && JSON.stringify(a.partials) === JSON.stringify(b.partials)
  );
}

/** With a syntax that ends with the present prompt. */
export function withSyntaxForPrompt(session: Session, syntax: Syntax): Session {
  const usual = session.usualSyntax ?? session.syntax;
  return { ...session, syntax, usualSyntax: usual === syntax ? undefined : usual };
}

/** With another prompt as the template, in the syntax that it is known to have, or else the usual one. */
export function withNewPrompt(session: Session, template: string, syntax?: Syntax, path?: string): Session {
  const next = { ...session, template, path, budget: undefined, project: undefined, disk: undefined };
  return withSyntaxForPrompt(next, syntax ?? session.usualSyntax ?? session.syntax);
}

/** Whether other files depend on the template's name and syntax, so that a new text for it is still the same file. */
export function hasFixedPlace({ path, partials, project }: Session): boolean {
  return path !== undefined && (partials.length > 0 || project !== undefined);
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
  const {
    template,
    partials,
    values,
    syntax,
    usualSyntax,
    model,
    compare,
    style,
    path,
    budget,
    project,
    disk,
  }: { [Field in keyof Session]: unknown } = {
    ...DEFAULTS,
    ...stored,
  };
  if (!isText(template) || !isText(values) || !isText(model) || !isText(style) || !isSyntax(syntax)) return null;
  if ((compare !== null && !isText(compare)) || !Array.isArray(partials) || !partials.every(isSourceFile)) return null;
  if (project !== undefined && !isProjectSettings(project)) return null;
  return {
    template,
    partials: partials.map(({ path, text }) => ({ path, text })),
    values,
    syntax,
    ...(isSyntax(usualSyntax) && { usualSyntax }),
    model,
    compare,
    style,
    ...(isText(path) && { path }),
    ...(typeof budget === "number" && { budget }),
    ...(project && { project }),
    ...(isDiskLink(disk) && { disk }),
  };
}

function isDiskLink(value: unknown): value is DiskLink {
  if (!isDict(value) || !isDict(value.texts)) return false;
  return [value.root, value.name, value.values, value.testCase ?? "", ...Object.values(value.texts)].every(isText);
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isSourceFile(value: unknown): value is SourceFile {
  return isDict(value) && isText(value.path) && isText(value.text);
}
