import { joinPath } from "@cuecard/core/files";
import { SYNTAXES } from "@cuecard/core/syntax";
import { type SourceFile, templatePath } from "../session/session.ts";

/** As includes spell it: without `./`, and with forward slashes. */
export function tidyPath(typed: string): string {
  return joinPath("", typed.trim().replaceAll("\\", "/").replace(/^@\//, ""));
}

/** Why a partial cannot have a path, or null when it can. */
export function pathProblem(path: string, others: readonly SourceFile[]): string | null {
  if (path === ".") return "Enter a path, such as parts/rules.prompt.";
  if (/^(?:\/|\.\.(?:\/|$)|[a-z]:\/)/i.test(path)) return "The path must stay inside the template's folder.";
  if (/[<>"\p{Cc}]/u.test(path)) return 'A path cannot hold <, > or ".';
  if (SYNTAXES.some((syntax) => templatePath(syntax) === path)) return "That name is kept for the main template.";
  return others.some((other) => other.path === path) ? "Another partial has that path." : null;
}

export function unusedPath(partials: readonly SourceFile[], wanted = "part.prompt"): string {
  const base = pathProblem(wanted, []) ? "part.prompt" : wanted;
  let path = base;
  for (let number = 2; pathProblem(path, partials); number++) path = base.replace(/(\.[^/]*)?$/, `-${number}$1`);
  return path;
}
