// Which files a prompt's change comes from.

import { instructionsOf } from "@cuecard/core/analysis";
import { CONFIG_FILE, yamlSpellings } from "@cuecard/core/config";
import { joinPath, kindAt, relativePath, resolvePath } from "@cuecard/core/files";
import type { Side } from "./comparison.ts";
import { inHeading } from "./differences.ts";
import type { Both } from "./renders.ts";
import { isEdited, type UsedFile } from "./used-file.ts";
import type { Version } from "./version.ts";

export function causesOf(versions: Both<Version>, sides: Both<Side>): string[] {
  const { before, after } = versions;
  const causes = new Set<string>();
  const frontMatterOf = ({ program: { root } }: Version): string => root.text.slice(0, root.body.start);
  const isHeadingEdited = frontMatterOf(before) !== frontMatterOf(after) && inHeading(versions).length > 0;
  if (isHeadingEdited || before.template.path !== after.template.path) causes.add(after.template.path);
  for (const [path] of editedFiles(versions)) causes.add(path);

  // A file that only one side names is a cause if it was made or deleted, and not if a tag merely came to name it.
  const lacks = ({ host }: Side, path: string): boolean => !path.includes("://") && kindAt(host, path) === null;
  for (const [path, { parts }] of after.files) {
    if (parts.length > 0 && !before.files.has(path) && lacks(sides.before, path)) causes.add(path);
  }
  for (const path of before.files.keys()) if (!after.files.has(path) && lacks(sides.after, path)) causes.add(path);

  const oldMedia = before.media();
  for (const [key, media] of Object.entries(after.media())) {
    if (oldMedia[key] !== media) causes.add(resolvePath(after.program.rootFolder ?? ".", key));
  }
  if (causes.size === 0 || printsChangedValue(versions)) causes.add(configFileOf(sides.after));
  return [...causes];
}

/** The files that both versions hold, and that differ. */
export function editedFiles({ before, after }: Both<Version>): [string, Both<UsedFile>][] {
  return [...before.files].flatMap(([path, old]) => {
    const now = after.files.get(path);
    return now && isEdited(old, now) ? [[path, { before: old, after: now }]] : [];
  });
}

function printsChangedValue({ before, after }: Both<Version>): boolean {
  const constantsOf = ({ program }: Version) => instructionsOf(program).filter((tag) => tag.kind === "constant");
  const old = new Map(constantsOf(before).map(({ argument, text }) => [argument, text]));
  return old.size > 0 && constantsOf(after).some(({ argument, text }) => (old.get(argument) ?? text) !== text);
}

function configFileOf({ host, root }: Side): string {
  const usual = joinPath(relativePath(host.workingFolder(), root), CONFIG_FILE);
  return yamlSpellings(usual).find((path) => kindAt(host, path) !== null) ?? usual;
}
