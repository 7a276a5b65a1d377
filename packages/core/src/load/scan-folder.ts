// Which files of a folder are templates. Nothing is read here.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import type { Syntax } from "../program/program.ts";
import { compareText } from "../source/characters.ts";
import { baseName, joinPath } from "../source/paths.ts";
import {
  hasJinjaExtension,
  hasTemplateExtension,
  hasTextExtension,
  isInAgentFolder,
  lessExtension,
  standsForFolder,
} from "../template/naming.ts";
import type { FolderEntry, Host } from "./host.ts";
import { causeOf, kindAt } from "./read.ts";
import { absolute } from "./root.ts";
import { isSideFile } from "./side-files.ts";

export interface FoundFile {
  path: string;
  /** Its name by its path from the scanned folder. */
  name: string;
  /** Set when it is known already that the file cannot be a template. */
  problem: Problem | null;
}

export interface ScanOptions {
  recursive?: boolean;
  syntax?: Syntax;
  defaultSyntax?: Syntax;
}

/** Whose folder it is. `jinjaFiles` is one that nothing but its files shows to be Jinja's. */
export type FolderKind = "own" | "agent" | "dotprompt" | "jinja" | "jinjaFiles";

const NEVER_READ: readonly string[] = [".git", "node_modules"];
const PYTHON_PACKAGES = "site-packages";

/** Any folder may have these, so they do not say whose it is. They stay templates, as in a folder of our own. */
const PAPER = /^(?:readme|licen[cs]e|changelog|contributing|notice|security|code_of_conduct)(?:\.md)?$/i;

/** Whether a file of this name is a template, in each kind of folder. */
const LISTS: Readonly<Record<FolderKind, (name: string, isTop: boolean) => boolean>> = {
  own: hasTemplateExtension,
  agent: isPromptFile,
  dotprompt: (name) => isPromptFile(name) && !/^_.*\.prompt$/is.test(name),
  jinja: (name) => isPromptFile(name) || hasJinjaExtension(name) || isPromptText(name),
  jinjaFiles: (name, isTop) => hasJinjaExtension(name) || (isTop && hasTemplateExtension(name) && PAPER.test(name)),
};

function isPromptFile(name: string): boolean {
  return hasTemplateExtension(name) && name.toLowerCase() !== "readme.md";
}

function isPromptText(name: string): boolean {
  const stem = lessExtension(name, "jinja");
  return hasTextExtension(name) && !PAPER.test(stem) && !/^requirements\b/i.test(stem);
}

/** The kind by the options and the path alone. */
export function statedKindOf(folder: string, { syntax, defaultSyntax }: ScanOptions): FolderKind {
  if (syntax === "jinja" || syntax === "dotprompt") return syntax;
  if (syntax === "agent" || isInAgentFolder(folder)) return "agent";
  return syntax === undefined && (defaultSyntax === "jinja" || defaultSyntax === "dotprompt") ? defaultSyntax : "own";
}

export function kindOfFolder(host: Host, folder: string, options: ScanOptions): FolderKind {
  const kind = statedKindOf(folder, options);
  if (kind !== "own" || kindAt(host, folder) !== "folder") return kind;
  for (const { name, path } of scanAs(host, folder, kind, options.recursive))
    if (!PAPER.test(name) || !PAPER.test(baseName(path))) return kind;
  for (const { path, problem } of scanAs(host, folder, "jinjaFiles"))
    if (!problem && hasJinjaExtension(path)) return "jinjaFiles";
  return kind;
}

/** Whether discovery would find anything in the folder. */
export function holdsTemplate(host: Host, folder: string, options: ScanOptions = {}): boolean {
  return kindAt(host, folder) === "folder" && !scanFolder(host, folder, options).next().done;
}

export function holdsAs(host: Host, folder: string, kind: FolderKind, recursive?: boolean): boolean {
  return kindAt(host, folder) === "folder" && !scanAs(host, folder, kind, recursive).next().done;
}

/** Yields as it goes, so that a caller can stop at its limit. */
export function scanFolder(host: Host, folder: string, options: ScanOptions): Generator<FoundFile> {
  return scanAs(host, folder, kindOfFolder(host, folder, options), options.recursive);
}

export function scanAs(host: Host, folder: string, folderKind: FolderKind, recursive = false): Generator<FoundFile> {
  const isAgent = folderKind === "agent";
  const goesDeep = folderKind !== "own" || recursive;
  const isJinja = folderKind === "jinja" || folderKind === "jinjaFiles";
  const lists = LISTS[folderKind];
  const skipped = isJinja ? [...NEVER_READ, PYTHON_PACKAGES] : NEVER_READ;

  /** `above` holds the real paths of the folders on the way here. `skillsOnly` is set below a skill or a pattern. */
  function* visit(path: string, prefix: string, above: readonly string[], skillsOnly: boolean): Generator<FoundFile> {
    const name = prefix.slice(0, -1) || baseName(absolute(host, path));
    let entries: FolderEntry[];
    let real: string;
    try {
      real = host.realPath(path);
      entries = host
        .list(path)
        .filter((entry) => !isSideFile(entry.name))
        .sort((a, b) => compareText(a.name, b.name));
    } catch (thrown) {
      yield { path, name, problem: error("folder_unreadable", `cannot read ${path}: ${causeOf(thrown)}`) };
      return;
    }
    if (above.includes(real)) {
      yield { path, name, problem: error("file_unreadable", `cannot read ${path}: its links go round in a circle`) };
      return;
    }

    const isTop = prefix === "";
    const standing = entries.filter((entry) => entry.kind !== "folder" && standsForFolder(entry.name, isAgent));
    const skill = standing.find((entry) => entry.name.startsWith("SKILL"));
    // At the top of `.claude/commands`, `system.md` is one command among others.
    const mayBePattern = !skillsOnly && !(isTop && isInAgentFolder(path));
    const whole = skill ?? (mayBePattern ? standing.find((entry) => entry.name.startsWith("system")) : undefined);
    if (whole) yield found(host, joinPath(path, whole.name), name, whole);

    // To Jinja, `chat.j2` and `chat.prompty` are two templates.
    const shared = repeatedIn(isJinja ? entries.filter(({ name }) => lists(name, isTop)) : []);
    for (const entry of entries) {
      const child = joinPath(path, entry.name);
      const kind = entry.kind === "link" ? kindAt(host, child) : entry.kind;
      if (kind === "folder") {
        if ((goesDeep || isTop) && !skipped.includes(entry.name)) {
          yield* visit(child, `${prefix}${entry.name}/`, [...above, real], skillsOnly || whole !== undefined);
        }
      } else if (whole || skillsOnly || !lists(entry.name, isTop)) {
        // Not a template: it belongs to a skill, or is some other file.
      } else if (!isTop && standsForFolder(entry.name, false)) {
        yield found(host, child, name, entry);
      } else if (isTop || goesDeep) {
        const stem = lessExtension(entry.name, isJinja ? "jinja" : undefined);
        yield found(host, child, prefix + (shared.has(stem) ? entry.name : stem), entry);
      }
    }
  }
  return visit(folder, "", [], false);
}

function repeatedIn(files: readonly FolderEntry[]): Set<string> {
  const stems = files.map(({ name }) => lessExtension(name, "jinja")).sort();
  return new Set(stems.filter((stem, index) => stem === stems[index + 1]));
}

/** A link named `notes.md` must not turn a key file into a prompt. */
function found(host: Host, path: string, name: string, entry: FolderEntry): FoundFile {
  const target = entry.kind === "link" && kindAt(host, path) !== null ? host.realPath(path) : path;
  const isText = hasTextExtension(path) && hasTextExtension(target);
  if (isText || hasTemplateExtension(target) || hasJinjaExtension(target)) return { path, name, problem: null };
  const help = "a link is followed only to a file with a template's extension, such as `.md` or `.prompt`";
  return { path, name, problem: error("file_forbidden", `${path} is a link to a file that is not a template`, help) };
}
