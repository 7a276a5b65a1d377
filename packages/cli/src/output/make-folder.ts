import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { unwritable } from "@cuecard/tools/output";

/** Every flag that names a file to write makes its folder. */
export function makeFolderFor(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (thrown) {
    throw unwritable(path, thrown);
  }
}
