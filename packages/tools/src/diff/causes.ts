// Which files a prompt's change comes from.

import { isDeepStrictEqual } from "node:util";
import { compileDataOf, instructionsOf, recompile } from "@cuecard/core/analysis";
import { CONFIG_FILE, yamlSpellings } from "@cuecard/core/config";
import { joinPath, kindAt, relativePath, resolvePath } from "@cuecard/core/files";
import type { Side } from "./comparison.ts";
import { inHeading } from "./differences.ts";
import type { Both } from "./renders.ts";
import { isEdited, type UsedFile } from "./used-file.ts";
import { Version } from "./version.ts";

export function causesOf(versions: Both<Version>, sides: Both<Side>): string[] {
  const { before, after } = versions;
  const causes = new Set<string>();
  const frontMatterOf = ({ program: { root } }: Version): string => root.text.slice(0, root.body.start);
  const headingDiffers = inHeading(versions).length > 0;
  const isHeadingEdited = headingDiffers && frontMatterOf(before) !== frontMatterOf(after);
  if (isHeadingEdited || before.template.path !== after.template.path) causes.add(after.template.path);
  for (const [path] of editedFiles(versions)) causes.add(path);

  // A file that only one side names is a cause if it was made or deleted, and not if a tag merely came to name it.
  const lacks = ({ host }: Side, path: string): boolean => !path.includes("://") && kindAt(host, path) === null;
  const { noticesNewFiles } = before;
  for (const [path, { parts }] of after.files) {
    if ((parts.length > 0 || noticesNewFiles) && !before.files.has(path) && lacks(sides.before, path)) causes.add(path);
  }
  for (const path of before.files.keys()) if (!after.files.has(path) && lacks(sides.after, path)) causes.add(path);

  const oldMedia = before.media();
  for (const [key, media] of Object.entries(after.media())) {
    if (oldMedia[key] !== media) causes.add(resolvePath(after.program.rootFolder ?? ".", key));
  }
  const isConfigured = (headingDiffers && !isHeadingEdited) || printsChangedValue(versions) || isRespaced(versions);
  if (causes.size === 0 || isConfigured) causes.add(configFileOf(sides.after));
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

/** Whether new `jinja` settings alone would change it. */
function isRespaced({ before, after }: Both<Version>): boolean {
  const { jinja } = compileDataOf(after.prompt).options;
  if (isDeepStrictEqual(jinja, compileDataOf(before.prompt).options.jinja)) return false;
  return new Version(before.template, recompile(before.prompt, { jinja })).meaning !== before.meaning;
}

function configFileOf({ host, root }: Side): string {
  const usual = joinPath(relativePath(host.workingFolder(), root), CONFIG_FILE);
  return yamlSpellings(usual).find((path) => kindAt(host, path) !== null) ?? usual;
}
