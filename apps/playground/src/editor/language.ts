import { Facet } from "@codemirror/state";
import type { Syntax } from "@cuecard/core";
import type { SourceFile } from "../session/session.ts";

/** A template or a partial. */
export interface TemplateLanguage {
  kind: "template";
  syntax: Syntax;
  isPartial: boolean;
  argumentNames: readonly string[];
  path: string;
  /** The session's files, less this one. */
  otherFiles: readonly SourceFile[];
  /** Where Jinja and Dotprompt look for partials. */
  folder?: string | undefined;
}

/** What a document is written in, and the names that it can use. `values` are arguments, as YAML or JSON. */
export type Language = TemplateLanguage | { kind: "values"; argumentNames: readonly string[] };

export const languageFacet = Facet.define<Language, Language>({
  combine: ([language]) => language ?? { kind: "values", argumentNames: [] },
});
