import { resolve } from "node:path";
import { withSlashes } from "@cuecard/core/disk";

/** An absolute path with `/`, as core spells them on every system. */
export function fullPath(...parts: string[]): string {
  return withSlashes(resolve(...parts));
}
