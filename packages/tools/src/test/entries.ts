import { isSideFile } from "@cuecard/core/files";
import type { FolderEntry, Host } from "@cuecard/core/node";
import { compareText } from "@cuecard/core/text";

/** In order, and none for an unreadable folder. Discovery has reported each one that could hold a template. */
export function entriesOf(host: Host, folder: string): FolderEntry[] {
  try {
    return host
      .list(folder)
      .filter(({ name }) => !isSideFile(name))
      .sort((a, b) => compareText(a.name, b.name));
  } catch {
    return [];
  }
}
