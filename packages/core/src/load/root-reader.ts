import { toBase64 } from "@exodus/bytes/base64.js";
import type { Origin } from "../compiler/options.ts";
import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { PATH_RULES } from "../runtime/include-paths.ts";
import { cached } from "../source/cached.ts";
import type { Limits } from "../source/limits.ts";
import { baseName, folderOf, isAbsolute, leavesFolder, relativePath, resolvePath } from "../source/paths.ts";
import { dialectOf } from "../syntax/flat/dollar-dialects.ts";
import type { Stored } from "../syntax/references.ts";
import type { Host } from "./host.ts";
import { kindAt, tryReadBytes, tryReadText } from "./read.ts";
import { ReadPolicy } from "./read-policy.ts";
import { absolute, isWithin, realLocation } from "./root.ts";
import { isSideFile } from "./side-files.ts";

/** Reads files by their path from the root, under the read policy, each once. */
export class RootReader {
  /** Absolute. */
  readonly root: string;
  private readonly host: Host;
  private readonly policy: ReadPolicy;
  private readonly limits: Readonly<Limits>;
  private readonly media = new Map<string, Stored>();
  private readonly texts = new Map<string, Stored>();

  constructor(host: Host, root: string, allowRead: readonly string[] | undefined, limits: Readonly<Limits>) {
    this.host = host;
    this.root = root;
    this.policy = new ReadPolicy(host, root, allowRead);
    this.limits = limits;
  }

  holds(path: string): boolean {
    return !leavesFolder(this.keyOf(path));
  }

  /** A file's path from the root: by its spelling if that is inside, and else by where its folder really is. */
  keyOf(path: string): string {
    const { host, root } = this;
    const written = absolute(host, path);
    if (isWithin(root, written)) return relativePath(root, written);
    return relativePath(
      realLocation(host, root),
      resolvePath(realLocation(host, folderOf(written)), baseName(written)),
    );
  }

  /** `folder` is the templates folder. */
  originOf(path: string, folder: string): Origin {
    const root = isAbsolute(path) ? this.root : relativePath(this.host.workingFolder(), this.root);
    return { root, path: this.keyOf(path), folder: this.keyOf(folder), dialect: dialectOf(absolute(this.host, path)) };
  }

  /** For a file that the user or discovery named, to which the read policy does not apply. */
  readNamed(path: string, shownAs: string = path): Stored {
    const key = absolute(this.host, path);
    const text = this.texts.get(key) ?? tryReadText(this.host, path, this.limits.fileBytes, shownAs);
    this.texts.set(key, text);
    return text;
  }

  /** `pathRules` is the help for a file that does not exist. */
  read(key: string, shownRoot: string, pathRules: string): Stored {
    return this.readAllowed(key, shownRoot, pathRules, (path, shownAs) => this.readNamed(path, shownAs));
  }

  /** A file's bytes, in base64. */
  readMedia(key: string, shownRoot: string): Stored {
    return this.readAllowed(key, shownRoot, PATH_RULES, (path, shownAs) =>
      cached(this.media, path, () => {
        const bytes = tryReadBytes(this.host, path, "mediaBytes", this.limits.mediaBytes, shownAs);
        return "code" in bytes ? bytes : toBase64(bytes);
      }),
    );
  }

  private readAllowed(
    key: string,
    shownRoot: string,
    pathRules: string,
    read: (path: string, shownAs: string) => Stored,
  ): Stored {
    const path = resolvePath(this.root, key);
    const shownAs = resolvePath(shownRoot, key);
    const refusal = this.policy.refusal(path, shownAs);
    if (refusal) return refusal;
    const stored = read(path, shownAs);
    return typeof stored !== "string" && kindAt(this.host, path) === null
      ? this.absent(path, stored, pathRules)
      : stored;
  }

  private absent(path: string, { message }: Problem, pathRules: string): Problem {
    const neighbours = this.namesIn(folderOf(path));
    const extended = neighbours.find((name) => name.startsWith(`${baseName(path)}.`));
    const suggestion = extended ? `did you mean \`${extended}\`? ` : didYouMean(baseName(path), neighbours);
    return error("include_missing", message, suggestion + pathRules);
  }

  private namesIn(folder: string): string[] {
    try {
      return this.host
        .list(folder)
        .map(({ name }) => name)
        .filter((name) => !isSideFile(name));
    } catch {
      return [];
    }
  }
}
