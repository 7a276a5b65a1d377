// Which files of a folder are templates. Nothing is read here.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import type { Syntax } from "../program/program.ts";
import { compareText } from "../source/characters.ts";
import { baseName, joinPath } from "../source/paths.ts";
import { hasTemplateExtension, isInAgentFolder, lessExtension, standsForFolder } from "../template/naming.ts";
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
}

const NEVER_READ: readonly string[] = [".git", "node_modules"];

export function isAgentFolder(folder: string, { syntax }: ScanOptions): boolean {
  return syntax === "agent" || isInAgentFolder(folder);
}

/** Whether discovery would find anything in the folder. */
export function holdsTemplate(host: Host, folder: string, options: ScanOptions = {}): boolean {
  return kindAt(host, folder) === "folder" && !scanFolder(host, folder, options).next().done;
}

/** Yields as it goes, so that a caller can stop at its limit. */
export function scanFolder(host: Host, folder: string, options: ScanOptions): Generator<FoundFile> {
  const isAgent = isAgentFolder(folder, options);
  const goesDeep = isAgent || options.recursive === true;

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

    for (const entry of entries) {
      const child = joinPath(path, entry.name);
      const kind = entry.kind === "link" ? kindAt(host, child) : entry.kind;
      if (kind === "folder") {
        if ((goesDeep || isTop) && !NEVER_READ.includes(entry.name)) {
          yield* visit(child, `${prefix}${entry.name}/`, [...above, real], skillsOnly || whole !== undefined);
        }
      } else if (whole || skillsOnly || !hasTemplateExtension(entry.name)) {
        // Not a template: it belongs to a skill, or is some other file.
      } else if (!isTop && standsForFolder(entry.name, false)) {
        yield found(host, child, name, entry);
      } else if ((isTop || goesDeep) && !(isAgent && entry.name.toLowerCase() === "readme.md")) {
        yield found(host, child, prefix + lessExtension(entry.name), entry);
      }
    }
  }
  return visit(folder, "", [], false);
}

/** A link named `notes.md` must not turn a key file into a prompt. */
function found(host: Host, path: string, name: string, entry: FolderEntry): FoundFile {
  if (entry.kind !== "link" || kindAt(host, path) === null || hasTemplateExtension(host.realPath(path))) {
    return { path, name, problem: null };
  }
  const help = "a link is followed only to a `.md` or `.prompt` file";
  return { path, name, problem: error("file_forbidden", `${path} is a link to a file that is not a template`, help) };
}
