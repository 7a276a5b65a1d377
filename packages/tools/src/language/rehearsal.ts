// Whether a rename's edits leave a template what it was.

import { walk } from "@cuecard/core/analysis";
import { readText } from "@cuecard/core/files";
import type { Edit } from "./findings.ts";
import { Buffers } from "./workspace/buffers.ts";
import type { CheckedProject } from "./workspace/checked-project.ts";
import type { Loaded } from "./workspace/loaded.ts";

/** The project's files as they would be after these edits, which are in order. */
export function withEdits({ host }: CheckedProject, edits: readonly Edit[]): Buffers {
  const edited = new Buffers(host);
  for (const { path, start, end, text } of edits.toReversed()) {
    const old = edited.texts.get(path) ?? readText(host, path);
    edited.texts.set(path, old.slice(0, start) + text + old.slice(end));
  }
  return edited;
}

/** Whether it has the same text, tags and errors, and asks for no value that it did not ask for. */
export function readsAlike(before: Loaded, after: Loaded, oldName: string, newName: string): boolean {
  const known = new Set(before.template.arguments.map(({ name }) => name));
  if (known.has(oldName)) known.add(newName);
  return after.template.arguments.every(({ name }) => known.has(name)) && skeletonOf(before) === skeletonOf(after);
}

function skeletonOf({ files }: Loaded): string {
  const parts: unknown[] = [];
  for (const { code, text, errors } of files) {
    parts.push(errors?.kept.map((error) => error.code));
    walk(code, ({ kind, start, end }) => {
      // The compiler adds these where two names clash, and a rename may end the clash.
      if (kind !== "scope" && kind !== "set") parts.push(kind === "text" ? [text.slice(start, end)] : kind);
    });
  }
  return JSON.stringify(parts);
}
