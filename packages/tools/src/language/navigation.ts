// From a name to where it gets its value and to its other uses, and between partials and their includers.

import { readText } from "@cuecard/core/files";
import { compareText } from "@cuecard/core/text";
import { type Document, loadUsers } from "./document.ts";
import type { FileRange } from "./findings.ts";
import { type Key, keyOfField, keysOfCases, keysOfTemplate } from "./names/declarations.ts";
import { type Meaning, type Meeting, type Mention, Names } from "./names/names.ts";
import { linkAt, linksIn, valueOfName, wordAt } from "./pointed.ts";
import { testFilesOf } from "./preview.ts";
import type { Loaded } from "./workspace/loaded.ts";

/** The name at an offset, in the body or among the declarations. */
export function nameAt({ path, owners, tree }: Document, names: Names, offset: number): Mention | undefined {
  const own = offset < tree.body.start && owners.find((owner) => owner.path === path);
  if (!own) return names.mentionAt(path, offset);
  const key = keysOfTemplate(own).find(({ start, end }) => start <= offset && offset <= end);
  return key && { ...inFile(path, key), meaning: names.outside(path, key.name), lastBound: null, isBinding: true };
}

export async function definitionsAt(document: Document, offset: number): Promise<FileRange[]> {
  const names = new Names(await loadUsers(document.project, [document.path]));
  const mention = nameAt(document, names, offset);
  const origins = mention ? originsOf(mention, new Set()) : [];
  if (origins.length > 0) return inOrder(origins);
  const word = wordAt(document, offset);
  const value = word?.kind === "name" ? valueOfName(document, word, false) : undefined;
  const key =
    value &&
    keyOfField(
      value.owner,
      value.steps.filter((step) => step !== null),
    );
  if (key) return [inFile(value.owner.path, key)];
  const followed = mention ? undefined : linkAt(document, offset);
  return followed?.file ? [{ path: followed.path, start: 0, end: 0 }] : [];
}

/** Away from any name or include, the places that include this file. */
export async function referencesAt(
  document: Document,
  offset: number,
  withDeclarations: boolean,
): Promise<FileRange[]> {
  const names = new Names(document.owners);
  const mention = nameAt(document, names, offset);
  if (!mention) return includesOf(document, linkAt(document, offset)?.path ?? document.path);
  const family = await names.family(mention.meaning, document);
  const mentions = family
    .flatMap((meaning) => meaning.mentions)
    .filter(({ isBinding }) => withDeclarations || !isBinding);
  const declared = withDeclarations ? family.flatMap(declarationsOf) : [];
  const inCases = family.flatMap(({ name, argumentOf }) =>
    argumentOf
      .flatMap((loaded) => casesOf(document, loaded))
      .flatMap(({ path, keys }) => named(name, path, keys ?? [])),
  );
  return inOrder([...mentions, ...declared, ...inCases]);
}

/** The test files of a template. `keys` is null for one that is not valid YAML. */
export function casesOf({ project }: Document, loaded: Loaded): { path: string; keys: Key[] | null }[] {
  return testFilesOf(project, loaded).map((path) => ({ path, keys: keysOfCases(readText(project.host, path)) }));
}

export function declarationsOf({ name, argumentOf }: Meaning): FileRange[] {
  return argumentOf.flatMap((loaded) => named(name, loaded.path, keysOfTemplate(loaded)));
}

export function named(name: string, path: string, keys: readonly Key[]): FileRange[] {
  return keys.filter((key) => key.name === name).map((key) => inFile(path, key));
}

/** Sorted, each once, and with nothing but the place. */
export function inOrder(ranges: readonly FileRange[]): FileRange[] {
  const unique = new Map(ranges.map((range) => [`${range.start} ${range.path}`, inFile(range.path, range)]));
  return [...unique.values()].sort((a, b) => compareText(a.path, b.path) || a.start - b.start);
}

function originsOf({ meaning, lastBound }: Meeting, seen: Set<Meaning>): FileRange[] {
  if (lastBound) return [inFile(meaning.path, lastBound.written ?? lastBound.tag)];
  if (seen.has(meaning)) return [];
  seen.add(meaning);
  return [...declarationsOf(meaning).slice(0, 1), ...meaning.sources.flatMap((source) => originsOf(source, seen))];
}

async function includesOf({ project }: Document, partial: string): Promise<FileRange[]> {
  const tags = (await loadUsers(project, [partial])).flatMap((loaded) =>
    loaded.files.flatMap((file) =>
      linksIn(loaded, file)
        .filter(({ path }) => path === partial)
        .map(({ link }) => inFile(loaded.pathOf(file), link)),
    ),
  );
  return inOrder(tags);
}

function inFile(path: string, { start, end }: { start: number; end: number }): FileRange {
  return { path, start, end };
}
