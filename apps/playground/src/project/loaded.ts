// A template as core loaded it, from the CLI's project or from a folder that was opened.

import type { CompileOptions, Problem } from "@cuecard/core";
import { toCleanText } from "@cuecard/core/text";
import type { ProjectSettings } from "../session/project-settings.ts";
import type { Session, SourceFile } from "../session/session.ts";

export interface TestCase {
  name: string;
  /** JSON. */
  values: string;
  model?: string;
  budget?: number;
}

export interface Loaded {
  text: string;
  options: Pick<CompileOptions, "syntax" | "files" | "media" | "references" | "origin">;
  config: ProjectSettings["config"];
  /** Null while a test file is broken. */
  cases: TestCase[] | null;
}

/** What `cuecard playground` answers at `project?template=NAME`. */
export interface ProjectState {
  root: string;
  /** Null while the project cannot be read. */
  names: string[] | null;
  problems: string[];
  template?: Loaded;
}

type Files = Pick<Session, "template" | "partials" | "syntax"> & { path: string; project: ProjectSettings };

export function filesOfLoaded({ text, options, config }: Loaded): Files {
  const { syntax = "plain", files, media = {}, references, origin } = options;
  const { path = "", folder, assetRoots, dialect } = origin ?? {};
  const stored = Object.entries({ ...files, ...(references ? references.texts : {}) });
  const partials = stored.flatMap(([key, content]): SourceFile[] =>
    typeof content === "string" && key !== path ? [{ path: key, text: toCleanText(content) }] : [],
  );
  const unread = [...stored, ...Object.entries(media)]
    .filter((entry): entry is [string, Problem] => typeof entry[1] !== "string" && entry[1].code !== "include_missing")
    .map(([key, { code, message }]) => [key, { code, message }]);
  const project = {
    config,
    folder,
    assetRoots,
    dialect,
    media: Object.fromEntries(
      Object.entries(media).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
    ),
    unread: Object.fromEntries(unread),
  };
  return { template: text, partials, syntax, path, project };
}

/** The files in a session that keeps only the user's choice of models and style. */
export function withLoaded(session: Session, loaded: Loaded): Session {
  const files = filesOfLoaded(loaded);
  const usual = session.usualSyntax ?? session.syntax;
  const usualSyntax = usual === files.syntax ? undefined : usual;
  return { ...session, ...files, usualSyntax, values: "", budget: undefined, disk: undefined };
}

/** The template and its partials, by path. */
export function textsOf({
  path = "",
  template,
  partials,
}: Pick<Session, "path" | "template" | "partials">): Map<string, string> {
  return new Map([[path, template], ...partials.map(({ path, text }): [string, string] => [path, text])]);
}
