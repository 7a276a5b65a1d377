// Harn's `harn.toml`, which says where `@/x` and `@alias/x` start.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/words.ts";
import { isDict } from "../runtime/values.ts";
import { cached } from "../source/cached.ts";
import { folderOf, joinPath, relativePath, resolvePath } from "../source/paths.ts";
import type { Host } from "./host.ts";
import { kindAt, tryReadText } from "./read.ts";

const MANIFEST = "harn.toml";
const EXAMPLE = 'write `[asset_roots]`, and below it `name = "a/folder"`';

export interface HarnProject {
  /** Absolute folders by alias. The empty alias is the project's own folder. */
  roots: ReadonlyMap<string, string>;
  /** Why an alias is not among them. */
  explain(alias: string): Problem;
}

/** Finds the Harn project of a folder, and reads each once. All paths are absolute. */
export class HarnProjects {
  readonly #host: Host;
  readonly #mostBytes: number;
  readonly #folders = new Map<string, string | null>();
  readonly #projects = new Map<string, Promise<HarnProject>>();

  constructor(host: Host, mostBytes: number) {
    this.#host = host;
    this.#mostBytes = mostBytes;
  }

  /** The folder of the nearest `harn.toml` at or above `from`. */
  folderOf(from: string): string | null {
    return cached(this.#folders, from, () => {
      if (kindAt(this.#host, joinPath(from, MANIFEST)) === "file") return from;
      return folderOf(from) === from ? null : this.folderOf(folderOf(from));
    });
  }

  async projectOf(from: string): Promise<HarnProject | null> {
    const folder = this.folderOf(from);
    return folder === null ? null : cached(this.#projects, folder, () => this.#read(folder));
  }

  async #read(folder: string): Promise<HarnProject> {
    const shownAs = relativePath(this.#host.workingFolder(), joinPath(folder, MANIFEST));
    const text = tryReadText(this.#host, joinPath(folder, MANIFEST), this.#mostBytes, shownAs);
    const aliases = typeof text === "string" ? await readAliases(text, shownAs) : text;
    const roots = new Map([["", folder]]);
    if (!(aliases instanceof Map)) return { roots, explain: () => aliases };
    for (const [alias, path] of aliases)
      if (alias !== "" && typeof path === "string") roots.set(alias, resolvePath(folder, path.replaceAll("\\", "/")));
    const explain = (alias: string): Problem =>
      aliases.has(alias)
        ? error("config_invalid", `the alias ${quote(alias)} in ${shownAs} is not a path`, EXAMPLE)
        : error(
            "include_missing",
            `${shownAs} has no alias ${quote(alias)}`,
            didYouMean(alias, aliases.keys()) + EXAMPLE,
          );
    return { roots, explain };
  }
}

async function readAliases(text: string, shownAs: string): Promise<Map<string, unknown> | Problem> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    const { asset_roots: aliases = {} } = parse(text, { integersAsBigInt: "asNeeded" });
    if (isDict(aliases)) return new Map(Object.entries(aliases));
    return error("config_invalid", `\`asset_roots\` in ${shownAs} is not a table`, EXAMPLE);
  } catch (thrown) {
    if (!(thrown instanceof TomlError)) throw thrown;
    // The rest of the message quotes the file, which the read policy has not passed.
    const [cause] = thrown.message.split("\n");
    return error(
      "config_invalid",
      `cannot read ${shownAs}:${thrown.line}:${thrown.column}: ${cause}`,
      "correct that line",
    );
  }
}
