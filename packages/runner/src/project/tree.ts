import { isSideFile, isWithin, joinPath, kindAt, ReadPolicy, realLocation, relativePath } from "@cuecard/core/files";
import { GitIgnore } from "@cuecard/core/git-ignore";
import { nodeHost } from "@cuecard/core/node";
import { compareText } from "@cuecard/core/text";
import { globMatcher } from "./glob.ts";
import { fullPath } from "./paths.ts";

export type Cause =
  | "binary"
  | "excluded"
  | "git-ignored"
  | "in the output folder"
  | "left by an editor or the system"
  | "node_modules"
  | "refused by the read policy"
  | "repeated through a link"
  | "unreadable";

export interface Entry {
  /** From the root, with `/`. */
  path: string;
  absolutePath: string;
  /** With links resolved. */
  realPath: string;
  isFolder: boolean;
  /** Why it is passed over, or null. */
  cause: Cause | null;
}

export interface TreeOptions {
  root: string;
  exclude?: readonly string[] | undefined;
  allowRead?: readonly string[] | undefined;
  outDir?: string | undefined;
  passOver?: readonly string[] | undefined;
}

/** A project's files as scans and tools see them. It remembers the ignore rules, so make one for each task. */
export class Tree {
  readonly root: string;
  readonly realRoot: string;
  readonly policy: ReadPolicy;
  readonly #gitIgnore: GitIgnore;
  readonly #isExcluded: (path: string) => boolean;
  readonly #outDir: string | undefined;
  readonly #passedOver: Set<string>;

  constructor({ root, exclude = [], allowRead = [], outDir, passOver = [] }: TreeOptions) {
    this.root = fullPath(root);
    this.realRoot = realLocation(nodeHost, this.root);
    this.policy = new ReadPolicy(
      nodeHost,
      this.root,
      allowRead.map((path) => fullPath(path)),
    );
    this.#gitIgnore = new GitIgnore(this.realRoot);
    this.#isExcluded = excluder(exclude);
    this.#outDir = outDir === undefined ? undefined : realLocation(nodeHost, fullPath(outDir));
    this.#passedOver = new Set(passOver.map((path) => realLocation(nodeHost, fullPath(path))));
  }

  /** The way from the root, which may itself be spelled through a link. */
  pathOf(absolutePath: string): string {
    return relativePath(isWithin(this.root, absolutePath) ? this.root : this.realRoot, absolutePath);
  }

  /** A link is ignored when its name or its target is. */
  isIgnored({ path, realPath, isFolder }: Pick<Entry, "path" | "realPath" | "isFolder">): boolean {
    const written = joinPath(this.realRoot, path);
    return (
      this.#gitIgnore.ignores(realPath, isFolder) ||
      (written !== realPath && this.#gitIgnore.ignores(written, isFolder))
    );
  }

  entryAt(absolutePath: string): Entry {
    const kind = kindAt(nodeHost, absolutePath);
    const realPath = realLocation(nodeHost, absolutePath);
    const entry: Entry = {
      path: this.pathOf(absolutePath),
      absolutePath,
      realPath,
      isFolder: kind === "folder",
      cause: null,
    };
    entry.cause = this.#causeFor(entry) ?? (kind === "file" || kind === "folder" ? null : "unreadable");
    return entry;
  }

  /** Everything below a folder, level by level. A folder that is passed over is given, and not entered. */
  *walk(start: Entry, maxDepth: number = Number.POSITIVE_INFINITY): Generator<Entry> {
    const entered = new Set([start.realPath]);
    const queue = [{ folder: start, depth: 1 }];
    for (const { folder, depth } of queue) {
      const names = namesIn(folder.absolutePath);
      if (!names) yield { ...folder, cause: "unreadable" };
      for (const name of names ?? []) {
        const entry = this.entryAt(joinPath(folder.absolutePath, name));
        if (entry.isFolder && !entry.cause) {
          const isLink = entry.realPath !== joinPath(folder.realPath, name);
          const overlaps = isWithin(start.realPath, entry.realPath) || isWithin(entry.realPath, folder.realPath);
          if (entered.has(entry.realPath) || (isLink && overlaps)) entry.cause = "repeated through a link";
          else if (depth < maxDepth) {
            entered.add(entry.realPath);
            queue.push({ folder: entry, depth: depth + 1 });
          }
        }
        yield entry;
      }
    }
  }

  #causeFor(entry: Entry): Cause | null {
    if (this.policy.refusal(entry.absolutePath)) return "refused by the read policy";
    if (this.#outDir !== undefined && isWithin(this.#outDir, entry.realPath)) return "in the output folder";
    if (this.#passedOver.has(entry.realPath)) return "excluded";
    if (entry.path.split("/").includes("node_modules")) return "node_modules";
    if (this.isIgnored(entry)) return "git-ignored";
    if (entry.path.split("/").some(isSideFile)) return "left by an editor or the system";
    return entry.path !== "." && this.#isExcluded(entry.path) ? "excluded" : null;
  }
}

/** Counts, such as "2 binary, 1 git-ignored". */
export function describeCounts(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .map(([cause, count]) => `${count} ${cause}`)
    .join(", ");
}

export function countCauses(causes: Iterable<string>): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const cause of [...causes].sort(compareText)) counts[cause] = (counts[cause] ?? 0) + 1;
  return counts;
}

/** A glob that matches a folder excludes what is in it. One that starts with `!` makes an exception. */
function excluder(globs: readonly string[]): (path: string) => boolean {
  const widen = (glob: string): string[] => {
    const bare = glob.replace(/^!?(?:\.?\/)?|(?<!\/)\/+$/g, "");
    return bare ? [bare, `${bare}/**`] : [];
  };
  const exceptions = globs.filter((glob) => glob.startsWith("!")).flatMap(widen);
  return globMatcher(globs.filter((glob) => !glob.startsWith("!")).flatMap(widen), { except: exceptions });
}

function namesIn(folder: string): string[] | null {
  try {
    return nodeHost
      .list(folder)
      .map(({ name }) => name)
      .sort(compareText);
  } catch {
    return null;
  }
}
