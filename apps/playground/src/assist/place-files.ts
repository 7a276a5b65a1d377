// Where dropped files go. A browser gives only a file's name, so the tabs and the includes decide its folder and its part.

import { parseTemplate } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { baseName } from "@cuecard/core/files";
import { hasFixedPlace, type Session, type SourceFile, templatePath, withNewPrompt } from "../session/session.ts";
import { pathProblem, unusedPath } from "../sources/partials.ts";
import type { DroppedFile } from "./read-dropped.ts";

export type DropTarget = "template" | "values" | { partial: string };

export interface Placement {
  session: Session;
  /** The file that became the template. */
  main: DroppedFile | undefined;
}

const DATA_FILE = /\.(?:json|ya?ml)$/i;

/** `lastMain` became the template in an earlier drop. It turns into a partial if the new template includes it. */
export function placeFiles(
  session: Session,
  files: readonly DroppedFile[],
  target: DropTarget,
  lastMain?: DroppedFile,
): Placement | { problem: string } {
  const present = [mainOf(session), ...session.partials];
  const knownPaths = [...session.partials.map(({ path }) => path), ...present.flatMap(includesOf)];
  const droppedLinks = new Map(files.map((file) => [file, includesOf(file).map(baseName)]));
  const isPartial = (file: DroppedFile): boolean =>
    files.some((other) => other !== file && droppedLinks.get(other)?.includes(file.path)) ||
    (knownPaths.some((path) => baseName(path) === file.path) && !droppedLinks.get(file)?.includes(file.path));

  const isData = (file: DroppedFile): boolean => target === "values" || (DATA_FILE.test(file.path) && !isPartial(file));
  const [values, ...moreValues] = files.filter(isData);
  if (moreValues.length > 0) return { problem: "Drop one file of arguments at a time." };
  const texts = files.filter((file) => file !== values);
  const candidates = target === "template" ? texts.filter((file) => !isPartial(file)) : [];
  const main = candidates.find((file) => droppedLinks.get(file)?.length) ?? candidates[0];

  const next = {
    ...(main ? withMain(session, main) : session),
    partials: session.partials.filter(({ path }) => path !== main?.path),
  };
  if (values) next.values = values.text;
  const waiting = new Set(texts.filter((file) => file !== main));
  const former = main && lastMain?.text === session.template && lastMain.path !== main.path ? [lastMain] : [];
  const spare = new Set(former.filter(({ path }) => !files.some((file) => file.path === path)));

  // A file that has found its place can name the place of another.
  for (let hasPlaced = true; hasPlaced; ) {
    hasPlaced = false;
    const included = [mainOf(next), ...next.partials].flatMap(includesOf);
    const tabs = next.partials.map(({ path }) => path);
    for (const file of [...waiting, ...spare]) {
      const places = placesFor(file.path, [typeof target === "object" ? [target.partial] : [], included, tabs]);
      const [path] = places;
      if (path === undefined || (spare.has(file) && (places.length > 1 || tabs.includes(path)))) continue;
      if (places.length > 1) return { problem: `${file.path} could be ${places.join(" or ")}. Drop it on its tab.` };
      put(next.partials, { path, text: file.text });
      hasPlaced = waiting.delete(file) || spare.delete(file);
    }
  }
  for (const { path, text } of waiting)
    next.partials.push({ path: unusedPath([mainOf(next), ...next.partials], path), text });
  return { session: next, main };
}

/** The paths with a file's name, from the first list that has any. */
function placesFor(name: string, lists: readonly string[][]): string[] {
  const matches = lists.map((paths) => paths.filter((path) => baseName(path) === name && !pathProblem(path, [])));
  return [...new Set(matches.find(({ length }) => length > 0))];
}

function put(partials: SourceFile[], file: SourceFile): void {
  const index = partials.findIndex(({ path }) => path === file.path);
  partials[index < 0 ? partials.length : index] = file;
}

/** A newer copy of the template stays where its partials expect it. */
function withMain(session: Session, { path, text, syntax }: DroppedFile): Session {
  const isSameFile = hasFixedPlace(session) && baseName(templatePath(session)) === path;
  return isSameFile ? { ...session, template: text } : withNewPrompt(session, text, syntax, path);
}

/** The paths, from the root, that a text brings in. A partial does not say what its syntax is. */
function includesOf({ path, text }: SourceFile): string[] {
  return (["rich", "jinja", "dotprompt"] as const).flatMap((syntax) => {
    const { partials, referenced } = programOf(parseTemplate(text, { path, syntax }));
    return [...partials, ...referenced].map(({ key }) => key);
  });
}

function mainOf(session: Session): SourceFile {
  return { path: templatePath(session), text: session.template };
}
