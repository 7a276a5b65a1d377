import type { Syntax } from "@cuecard/core";
import { baseName, folderOf, joinPath, relativePath } from "@cuecard/core/files";
import { SYNTAXES } from "@cuecard/core/syntax";
import { type Session, type SourceFile, templatePath } from "../session/session.ts";

/** As includes spell it: without `./`, and with forward slashes. */
export function tidyPath(typed: string): string {
  return joinPath("", typed.trim().replaceAll("\\", "/").replace(/^@\//, ""));
}

/** Why a partial cannot have a path, or null when it can. */
export function pathProblem(path: string, others: readonly SourceFile[]): string | null {
  if (path === ".") return "Enter a path, such as parts/rules.prompt.";
  if (/^(?:\/|\.\.(?:\/|$)|[a-z]:\/)/i.test(path)) return "The path must stay inside the template's folder.";
  if (/[<>"\p{Cc}]/u.test(path)) return 'A path cannot hold <, > or ".';
  if (SYNTAXES.some((syntax) => templatePath({ syntax }) === path)) return "That name is kept for the main template.";
  return others.some((other) => other.path === path) ? "Another file has that path." : null;
}

export function unusedPath(partials: readonly SourceFile[], wanted = "part.prompt"): string {
  const base = pathProblem(wanted, []) ? "part.prompt" : wanted;
  let path = base;
  for (let number = 2; pathProblem(path, partials); number++) path = base.replace(/(\.[^/]*)?$/, `-${number}$1`);
  return path;
}

/** A name that the template's syntax can include, beside the template. */
export function suggestedPath(session: Session, syntax: Syntax): string {
  const name = syntax === "jinja" ? "part.jinja" : syntax === "dotprompt" ? "_part.prompt" : "part.prompt";
  return unusedPath(session.partials, joinPath(folderOf(templatePath(session)), name));
}

/** One sentence on how the template brings a partial in, with the tag in backticks. */
export function howToInclude(path: string, session: Session, syntax: Syntax): string {
  const near = relativePath(`/${folderOf(templatePath(session))}`, `/${path}`);
  if (syntax === "jinja")
    return `\`{% include "${near}" %}\` renders it, and \`{% extends "${near}" %}\` builds on it.`;
  if (syntax !== "dotprompt") return `In the rich syntax, \`{{ include "${near}" }}\` renders it.`;
  const name = /^_(.+)\.prompt$/.exec(baseName(near))?.[1];
  if (name === undefined) return "A Dotprompt partial has a name such as `_rules.prompt`.";
  return `\`{{> ${joinPath(folderOf(near), name)}}}\` renders it.`;
}
