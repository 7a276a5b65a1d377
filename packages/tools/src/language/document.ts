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
  /** The file itself if it is a template, and then the first few templates that include it. */
  owners: readonly Loaded[];
}

/** A partial may have a thousand includers, and a keystroke cannot wait for them all. */
const MOST_INCLUDERS = 4;

/** Null for a file that is neither a template nor a partial. */
export async function openDocument(project: CheckedProject, path: string): Promise<Document | null> {
  const [listed] = project.isListed(path) ? await loadAll(project, [path]) : [];
  // What any other file is depends on who includes it, and that is known only once the whole folder has been read.
  if (!listed || !hasLogic(listed.template.syntax)) await project.catchUp();
  const [own] = listed ? [listed] : await loadAll(project, project.isTemplate(path) ? [path] : []);
  const includers = await loadAll(project, project.includersOf(path).slice(0, MOST_INCLUDERS));
  // Included Markdown is read with its includer's tags, although by itself it has none.
  const syntax = (own && hasLogic(own.template.syntax) ? own : (includers[0] ?? own))?.template.syntax;
  const owners = includers.filter((owner) => owner.template.syntax === syntax && owner.filesAt(path).length > 0);
  if (syntax && owners.length > 0 && own?.template.syntax !== syntax) {
    const text = readText(project.host, path);
    return { path, text, tree: treeOf(text, outlineOf(text, syntax, true, path)), project, isPartial: true, owners };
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
    owners: [own, ...owners],
  };
}

/** Every template that a file is, or is a part of, but for those that are `known`. */
export async function loadUsers(
  project: CheckedProject,
  paths: Iterable<string>,
  known?: ReadonlySet<string>,
): Promise<Loaded[]> {
  await project.catchUp(true);
  const users = [...paths].flatMap((path) => [
    ...(project.isTemplate(path) ? [path] : []),
    ...project.includersOf(path),
  ]);
  return loadAll(
    project,
    [...new Set(users)].filter((path) => !known?.has(path)),
  );
}

/** One that cannot be read is left out, since its diagnostics say why. */
async function loadAll(project: CheckedProject, paths: readonly string[]): Promise<Loaded[]> {
  const loaded: Loaded[] = [];
  for (const path of paths) await project.load(path).then((one) => loaded.push(one), diagnosticsOf);
  return loaded;
}
