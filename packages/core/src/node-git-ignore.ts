// What git ignores, by the files of rules on the disk.

import { existsSync, lstatSync, readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { decodeBytes } from "./load/decode.ts";
import { isWithin } from "./load/root.ts";
import { toCleanText } from "./source/clean-text.ts";
import { folderOf, joinPath, relativePath } from "./source/paths.ts";

const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

/** The rules of one folder. */
class Rules {
  readonly #folder: string;
  readonly #text: string;
  readonly #byDepth: Ignore[] = [];

  constructor(folder: string, text: string) {
    this.#folder = folder;
    this.#text = text;
  }

  /** Whether these rules ignore the path itself, or undefined when none of them matches it. */
  verdict(path: string, isFolder: boolean): boolean | undefined {
    const relative = relativePath(this.#folder, path);
    const depth = relative.split("/").length;
    // The library also judges a path by its parents, which a deeper .gitignore may have let back in. So let all in.
    this.#byDepth[depth] ??= ignore({ ignorecase: IGNORES_CASE, allowRelativePaths: true })
      .add(this.#text)
      .add(Array.from({ length: depth - 1 }, (_, level) => `!/${"*/".repeat(level + 1)}`));
    const { ignored, unignored } = this.#byDepth[depth].test(isFolder ? `${relative}/` : relative);
    return ignored || unignored ? ignored : undefined;
  }
}

/** What git would ignore, with or without a repository. Each file of rules is read once. */
export class GitIgnore {
  readonly #root: string;
  /** The rules in force in a folder, deepest first, or null when the folder itself is ignored. */
  readonly #inForce = new Map<string, Rules[] | null>();

  constructor(root: string) {
    this.#root = root;
  }

  ignores(path: string, isFolder: boolean): boolean {
    return isFolder ? this.#rulesIn(path) === null : isIgnoredBy(this.#rulesIn(folderOf(path)), path, false);
  }

  #rulesIn(folder: string): Rules[] | null {
    let rules = this.#inForce.get(folder);
    if (rules === undefined) {
      const inherited = this.#inheritedBy(folder);
      const text = [".git/info/exclude", ".gitignore"].map((name) => readRules(joinPath(folder, name))).join("\n");
      rules = inherited && text.trim() ? [new Rules(folder, text), ...inherited] : inherited;
      this.#inForce.set(folder, rules);
    }
    return rules;
  }

  #inheritedBy(folder: string): Rules[] | null {
    const isBelowRoot = folder !== this.#root && isWithin(this.#root, folder);
    if (!isBelowRoot && (isRepository(folder) || !hasRepositoryAbove(folder))) return [];
    const above = this.#rulesIn(folderOf(folder));
    if (!isIgnoredBy(above, folder, true)) return above;
    // A project in an ignored folder of some other repository is no part of that repository.
    return folder === this.#root ? [] : null;
  }
}

function isIgnoredBy(inForce: Rules[] | null, path: string, isFolder: boolean): boolean {
  for (const rules of inForce ?? []) {
    const verdict = rules.verdict(path, isFolder);
    if (verdict !== undefined) return verdict;
  }
  return inForce === null;
}

function isRepository(folder: string): boolean {
  return existsSync(joinPath(folder, ".git"));
}

function hasRepositoryAbove(folder: string): boolean {
  const parent = folderOf(folder);
  return parent !== folder && (isRepository(parent) || hasRepositoryAbove(parent));
}

/** Like git, this follows no link, and goes on without a file that it cannot read. */
function readRules(path: string): string {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return "";
    const bytes = readFileSync(path);
    const decoded = decodeBytes(bytes);
    // Git reads rules as bytes, so a comment in Latin-1 must not let every ignored file through.
    return toCleanText("text" in decoded ? decoded.text : bytes.toString());
  } catch {
    return "";
  }
}
