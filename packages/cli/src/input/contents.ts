// What a loaded template is made of.

import type { Problem, Template } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { resolvePath } from "@cuecard/core/files";

/** The partials, media and referenced texts that loading read or failed to read, by their paths from the working folder. */
export function readsOf(template: Template): { path: string; stored: string | Problem }[] {
  const { files, media, references, origin } = compileDataOf(template).options;
  return Object.entries({ ...files, ...media, ...(references ? references.texts : {}) }).map(([key, stored]) => ({
    path: origin ? resolvePath(origin.root, key) : key,
    stored,
  }));
}
