// Which written names mean the same, across templates and the partials that they share.

import type { ProgramFile } from "@cuecard/core/analysis";
import { type Document, loadUsers } from "../document.ts";
import type { FileRange } from "../findings.ts";
import type { Loaded } from "../workspace/loaded.ts";
import { type Binder, type Referent, scopesOf, spellingOf } from "./scopes.ts";

/** What a name means in one file: a loop's or a binding's, or else whatever comes from outside. A `set` only changes its value. */
export interface Meaning {
  name: string;
  path: string;
  /** Null if it comes from outside. */
  boundBy: Binder | null;
  mentions: Mention[];
  /** For a partial: what the name is at each include. */
  sources: Meeting[];
  /** The meanings in partials that have it as a source. */
  heirs: Meaning[];
  /** The templates that take it as an argument. */
  argumentOf: Loaded[];
}

/** A meaning as some place meets it, with the tag that last gave it a value on the way there. */
export interface Meeting {
  meaning: Meaning;
  lastBound: Binder | null;
}

export interface Mention extends FileRange, Meeting {
  isBinding: boolean;
}

export class Names {
  readonly templates: Loaded[] = [];
  readonly #meanings = new Map<string, Meaning>();
  readonly #mentions = new Map<string, Mention>();

  constructor(templates: readonly Loaded[]) {
    for (const loaded of templates) this.add(loaded);
  }

  add(loaded: Loaded): void {
    this.templates.push(loaded);
    for (const file of loaded.files) this.#addFile(loaded, file);
    for (const { name } of loaded.template.arguments) this.outside(loaded.path, name).argumentOf.push(loaded);
  }

  mentionAt(path: string, offset: number): Mention | undefined {
    return [...this.#mentions.values()].find((at) => at.path === path && at.start <= offset && offset <= at.end);
  }

  outside(path: string, name: string): Meaning {
    return this.#meaning(path, name, null);
  }

  /** Whether any of these files has a name that is spelled so. */
  isTaken(name: string, paths: ReadonlySet<string>): boolean {
    return [...this.#meanings.values()].some((meaning) => paths.has(meaning.path) && spellingOf(meaning.name) === name);
  }

  /** A meaning and all that a partial ties to it. It first adds every template that could hold one of them. */
  async family(first: Meaning, { project }: Document): Promise<Meaning[]> {
    const searched = new Set<string>();
    for (;;) {
      const family = new Set([first]);
      for (const { sources, heirs } of family) {
        for (const other of [...sources.map(({ meaning }) => meaning), ...heirs]) family.add(other);
      }
      const paths = [...family].map(({ path }) => path).filter((path) => !searched.has(path));
      if (paths.length === 0) return [...family];
      for (const path of paths) searched.add(path);
      const known = new Set(this.templates.map(({ path }) => path));
      for (const loaded of await loadUsers(project, paths, known)) this.add(loaded);
    }
  }

  #addFile(loaded: Loaded, file: ProgramFile): void {
    const path = loaded.pathOf(file);
    const { uses, includes } = scopesOf(loaded.program, file);
    for (const { referent, written, isBinding } of uses) {
      if (written) this.#mention({ path, ...written, ...this.#meet(path, referent), isBinding });
    }
    for (const { partial, passed } of includes) {
      for (const [name, referent] of passed) {
        const [heir, source] = [this.outside(loaded.pathOf(partial), name), this.#meet(path, referent)];
        heir.sources.push(source);
        source.meaning.heirs.push(heir);
      }
    }
  }

  #mention(mention: Mention): void {
    const key = `${mention.start} ${mention.path}`;
    if (this.#mentions.has(key)) return;
    this.#mentions.set(key, mention);
    mention.meaning.mentions.push(mention);
  }

  #meet(path: string, { name, boundBy, lastBound }: Referent): Meeting {
    return { meaning: this.#meaning(path, name, boundBy), lastBound };
  }

  #meaning(path: string, name: string, boundBy: Binder | null): Meaning {
    const key = JSON.stringify([path, name, boundBy?.tag.start]);
    const known = this.#meanings.get(key);
    const meaning = known ?? { name, path, boundBy, mentions: [], sources: [], heirs: [], argumentOf: [] };
    this.#meanings.set(key, meaning);
    return meaning;
  }
}
