import { compileDataOf, recompile } from "@cuecard/core/analysis";
import { Version } from "./version.ts";

/** The old version with the new one's texts of these partials and references, so that it differs only in the rest. */
export function borrowTexts(before: Version, after: Version, keys: readonly string[]): Version {
  if (keys.length === 0) return before;
  const [old, now] = [compileDataOf(before.prompt).options, compileDataOf(after.prompt).options];
  const mix = <Text>(own: Readonly<Record<string, Text>> = {}, other: Readonly<Record<string, Text>> = {}) => ({
    // A borrowed partial may include a file that the old version never named.
    ...other,
    ...own,
    ...Object.fromEntries(Object.entries(other).filter(([key]) => keys.includes(key))),
  });
  const references = old.references && {
    ...old.references,
    texts: mix(old.references.texts, now.references ? now.references.texts : {}),
  };
  const changes = { files: mix(old.files, now.files), media: { ...now.media, ...old.media }, references };
  return new Version(before.template, recompile(before.prompt, changes));
}
