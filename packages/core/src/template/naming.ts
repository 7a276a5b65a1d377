// What a file's path says about it.

import type { Syntax } from "../program/program.ts";
import { baseName, folderOf, normalizePath } from "../source/paths.ts";

const EXTENSION = /\.(?:harn\.prompt|prompt\.md|prompt|md)$/i;
const JINJA_EXTENSION = /\.(?:j2|jinja2?|prompty)$/i;
const TEXT_EXTENSION = /\.(?:tmpl|tpl|txt)$/i;
const AGENT_FOLDER =
  /(?:^|\/)\.(?:claude\/(?:commands|skills)|agents\/skills|github\/(?:prompts|skills)|(?:opencode|cursor)\/commands|(?:codex|pi)\/prompts)(?:\/|$)/;

export function hasTemplateExtension(path: string): boolean {
  return EXTENSION.test(path);
}

/** Whether a path ends in `.j2`, `.jinja`, `.jinja2` or `.prompty`. */
export function hasJinjaExtension(path: string): boolean {
  return JINJA_EXTENSION.test(path);
}

/** Whether a path has an extension that names no syntax, and under which apps often keep Jinja. */
export function hasTextExtension(path: string): boolean {
  return TEXT_EXTENSION.test(path);
}

/** A template's path without its extension. `.tmpl`, `.tpl` and `.txt` count as one only in Jinja. */
export function lessExtension(path: string, syntax?: Syntax): string {
  if (syntax === "jinja" && hasTextExtension(path)) return path.replace(TEXT_EXTENSION, "");
  return path.replace(hasJinjaExtension(path) ? JINJA_EXTENSION : EXTENSION, "");
}

export function isInAgentFolder(path: string): boolean {
  return AGENT_FOLDER.test(normalizePath(path.replaceAll("\\", "/")));
}

/** Whether the file stands for its folder, as `review/TEMPLATE.md` does. */
export function standsForFolder(fileName: string, isAgent: boolean): boolean {
  const stem = fileName.slice(0, -3);
  return /\.md$/i.test(fileName) && (stem === "TEMPLATE" || (isAgent && (stem === "SKILL" || stem === "system")));
}

export function nameFromPath(path: string, isAgent: boolean): string {
  const posix = path.replaceAll("\\", "/");
  const folder = baseName(folderOf(posix));
  const hasFolder = folder !== "" && folder !== "." && folder !== "..";
  return hasFolder && standsForFolder(baseName(posix), isAgent) ? folder : lessExtension(baseName(posix));
}

/** The syntax that a file's name or folder says, if any does. */
export function syntaxFromPath(path: string): Syntax | undefined {
  if (/\.harn\.prompt$/i.test(path)) return "harn";
  if (hasJinjaExtension(path)) return "jinja";
  if (/\.prompt$/i.test(path)) return "rich";
  return /(?:^|[/\\])SKILL\.md$/.test(path) || /\.prompt\.md$/i.test(path) || isInAgentFolder(path)
    ? "agent"
    : undefined;
}
