// Compiles the texts that a template can bring in, each once.

import { linksOf, mediaKeysOf } from "../analysis/includes.ts";
import { error } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { MediaFile, Program, ProgramFile, UnreadFile } from "../program/program.ts";
import { type Found, isAbsence, isRead, literalPathOf, noSuchPartial, shownPath } from "../runtime/files.ts";
import { type IncludeSearch, includeKeys, keysBelow } from "../runtime/include-paths.ts";
import { own } from "../runtime/values.ts";
import { leavesFolder, normalizePath } from "../source/paths.ts";
import { isUrl, notLoaded, type Stored } from "../syntax/references.ts";
import { compilePartial, compileReferenced, type FileContext } from "./compile-file.ts";
import type { UnitInputs } from "./options.ts";

type Texts = Pick<Program, "partials" | "referenced">;

export function gatherTexts(root: ProgramFile, inputs: UnitInputs, context: FileContext): Texts {
  return linksOf(root.code).length === 0
    ? { partials: [], referenced: [] }
    : new Gathering(root, inputs, context).gather();
}

/** The files that the `media` tags of these texts name. */
export function gatherMedia(files: readonly ProgramFile[], { media = {} }: UnitInputs): (MediaFile | UnreadFile)[] {
  return [...new Set(files.flatMap(mediaKeysOf))].map((key) => {
    const stored =
      (own(media, key) as Stored | undefined) ??
      error("include_missing", `${quote(key)} was not loaded`, [{ kind: "mediaFile" }]);
    return typeof stored === "string" ? { key, base64: stored } : { key, problem: stored };
  });
}

class Gathering {
  readonly #root: ProgramFile;
  readonly #rootFolder: string | undefined;
  readonly #search: IncludeSearch;
  readonly #context: FileContext;
  /** The option `files`, by normalized path. Only the loader, which gives an origin, may offer one outside the root. */
  readonly #offered = new Map<string, Stored>();
  readonly #partials = new Map<string, Found>();
  readonly #referenced = new Map<string, Found>();
  /** The files whose links are yet to be followed. */
  readonly #waiting: ProgramFile[];
  #hasAllOffered = false;

  constructor(root: ProgramFile, { files = {}, origin }: UnitInputs, context: FileContext) {
    this.#root = root;
    this.#rootFolder = origin?.root;
    this.#search = { syntax: context.grammar.syntax, folder: origin?.folder, assetRoots: origin?.assetRoots, root };
    this.#context = context;
    this.#waiting = [root];
    for (const [path, text] of Object.entries(files)) {
      const key = normalizePath(path);
      if (origin || !leavesFolder(key)) this.#offered.set(key, text);
    }
  }

  gather(): Texts {
    for (const file of this.#waiting) {
      for (const link of linksOf(file.code)) {
        const path = link.kind === "include" ? literalPathOf(link) : null;
        if (link.kind === "reference") this.#addReferenced(link.key);
        else if (path === null) this.#addAllOffered();
        else for (const key of this.#keysOf(file.key, path)) this.#addPartial(key);
      }
    }
    return { partials: [...this.#partials.values()], referenced: [...this.#referenced.values()] };
  }

  /** The files that an include may mean, or with none the first place that was tried. */
  #keysOf(from: string, path: string): string[] {
    const keys = includeKeys(this.#search, from, path);
    const exists = (key: string): boolean => {
      const stored = this.#offered.get(key);
      return key === this.#root.key || (stored !== undefined && !isAbsence(stored));
    };
    const found = keys.find(exists);
    if (found !== undefined) return [found];
    const below = keysBelow(this.#search, path, () => [...this.#offered.keys()].filter(exists));
    return below.length > 0 ? below : keys.slice(0, 1);
  }

  /** A computed path may name any of them. */
  #addAllOffered(): void {
    if (!this.#hasAllOffered) for (const key of this.#offered.keys()) this.#addPartial(key);
    this.#hasAllOffered = true;
  }

  #addPartial(key: string): void {
    if (key === this.#root.key || this.#partials.has(key)) return;
    const text =
      this.#offered.get(key) ??
      noSuchPartial(key, [...this.#offered.keys()], { ...this.#search, rootFolder: this.#rootFolder });
    const file = shownPath(key, this.#rootFolder);
    this.#keep(
      this.#partials,
      typeof text === "string" ? compilePartial(key, { file, text }, this.#context) : { key, problem: text },
    );
  }

  #addReferenced(key: string): void {
    if (this.#referenced.has(key)) return;
    const text = (own(this.#context.references?.texts ?? {}, key) as Stored | undefined) ?? notLoaded(key);
    const file = isUrl(key) ? key : shownPath(key, this.#rootFolder);
    this.#keep(
      this.#referenced,
      typeof text === "string" ? compileReferenced(key, { file, text }, this.#context) : { key, problem: text },
    );
  }

  #keep(among: Map<string, Found>, found: Found): void {
    among.set(found.key, found);
    if (isRead(found)) this.#waiting.push(found);
  }
}
