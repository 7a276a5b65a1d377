import type { Template } from "@cuecard/core";
import { hasJinjaExtension, scanFolder } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";

/** For a folder in which nothing was found. */
export const HOW_TO_READ_MORE = "--recursive reads subfolders, and --syntax jinja or dotprompt reads an app's files";

/** A note for a folder whose Jinja files are not among the templates that were read from it. */
export function noteOnJinjaFiles(folder: string, read: readonly Template[]): string | null {
  // An agent's skills may hold any file.
  if (read.some(({ path, syntax }) => syntax === "agent" || hasJinjaExtension(path))) return null;
  for (const { path } of scanFolder(nodeHost, folder, { syntax: "jinja" })) {
    if (hasJinjaExtension(path)) return `Jinja files such as ${path} are passed over; read them with --syntax jinja`;
  }
  return null;
}
