import type { Syntax } from "@cuecard/core";

/** A template or a partial. */
export interface TemplateLanguage {
  kind: "template";
  syntax: Syntax;
  isPartial: boolean;
  argumentNames: readonly string[];
  partialPaths: readonly string[];
}

/** Arguments, as YAML or JSON. */
export interface ValuesLanguage {
  kind: "values";
  argumentNames: readonly string[];
}

/** What a document is written in, and the names that it can use. */
export type Language = TemplateLanguage | ValuesLanguage;

/** Of the template's arguments, those that its front matter names. Reading it properly would need `yaml` on the page. */
export function declaredNames(text: string, names: readonly string[], bodyStart: number): string[] {
  const declarations = /^arguments:.*(?:\n(?:[ \t-].*)?)*/m.exec(text.slice(0, bodyStart))?.[0] ?? "";
  const words = new Set(declarations.match(/[\p{ID_Continue}-]+/gu));
  return names.filter((name) => words.has(name));
}
