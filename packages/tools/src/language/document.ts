// One file as the features see it: its tree, and the templates that give its names a meaning.

import { fileOf } from "@cuecard/core/analysis";
import { readText } from "@cuecard/core/files";
import { hasLogic, outlineOf, type Tree, treeOf } from "@cuecard/core/syntax";
import { diagnosticsOf } from "./findings.ts";
import type { CheckedProject } from "./workspace/checked-project.ts";
import type { Loaded } from "./workspace/loaded.ts";

export interface Document {
  path: string;
  text: string;
  tree: Tree;
  project: CheckedProject;
  isPartial: boolean;
  /** The file itself as a template, or else the first few templates that include it. */
  owners: readonly Loaded[];
}

/** A partial may have a thousand includers, and a keystroke cannot wait for them all. */
const MOST_OWNERS = 4;

/** Null for a file that is neither a template nor a partial. */
export async function openDocument(project: CheckedProject, path: string): Promise<Document | null> {
  await project.catchUp();
  const includers = project.includersOf(path).slice(0, MOST_OWNERS);
  const [own] = project.isTemplate(path) ? await loadAll(project, [path]) : [];
  // Included Markdown is read with its includer's tags, although by itself it has none.
  const owners = own && hasLogic(own.template.syntax) ? [] : await loadAll(project, includers);
  const [first] = owners.filter((owner) => owner.filesAt(path).length > 0);
  if (first) {
    const text = readText(project.host, path);
    const tree = treeOf(text, outlineOf(text, first.template.syntax, true, path));
    return { path, text, tree, project, isPartial: true, owners };
  }
  if (!own) return null;
  const { source, frontMatter, heading } = fileOf(own.template);
  const outline = { syntax: heading.syntax, body: { start: frontMatter.bodyStart, end: source.text.length } };
  const declared = own.program.declared.map(({ name }) => name);
  return {
    path,
    text: source.text,
    tree: treeOf(source.text, outline, declared),
    project,
    isPartial: false,
    owners: [own],
  };
}

/** Every template that a file is, or is a part of. */
export async function loadUsers(project: CheckedProject, paths: Iterable<string>): Promise<Loaded[]> {
  await project.catchUp(true);
  const users = [...paths].flatMap((path) => [
    ...(project.isTemplate(path) ? [path] : []),
    ...project.includersOf(path),
  ]);
  return loadAll(project, [...new Set(users)]);
}

/** One that cannot be read is left out, since its diagnostics say why. */
async function loadAll(project: CheckedProject, paths: readonly string[]): Promise<Loaded[]> {
  const loaded: Loaded[] = [];
  for (const path of paths) await project.load(path).then((one) => loaded.push(one), diagnosticsOf);
  return loaded;
}
