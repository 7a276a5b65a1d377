// What to say when no templates folder was found.

import { resolve } from "node:path";
import type { CuecardError } from "@cuecard/core";
import { CONFIG_FILE, DEFAULT_FOLDERS, yamlSpellings } from "@cuecard/core/config";
import { error, failure } from "@cuecard/core/diagnostics";
import { holdsTemplate, kindAt } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { HOW_TO_READ_MORE } from "./passed-over.ts";

export function noFolder(lead = ""): CuecardError {
  const empty = DEFAULT_FOLDERS.find((folder) => kindAt(nodeHost, folder) === "folder");
  if (empty) {
    const advice = `save a .md or .prompt file there; ${HOW_TO_READ_MORE}`;
    return failure(error("templates_missing", `${lead}\`${empty}\` holds no templates`, advice));
  }
  const above = templatesAbove();
  if (above) {
    const advice = `there is one at ${above}: run cuecard from the folder that holds it, or pass --dir ${above}`;
    return failure(error("templates_missing", `${lead}there is no templates folder here`, advice));
  }
  const help = `run \`cuecard init\`, pass --dir FOLDER, or put a template in one of ${DEFAULT_FOLDERS.join("/, ")}/`;
  return failure(error("templates_missing", `${lead}there is no templates folder`, help));
}

/** Without a cuecard.yaml to mark its root, a project is not found from its subfolders. */
function templatesAbove(): string | undefined {
  const isTop = (folder: string): boolean =>
    resolve(folder) === resolve(folder, "..") ||
    [".git", ...yamlSpellings(CONFIG_FILE)].some((name) => kindAt(nodeHost, `${folder}/${name}`) !== null);
  for (let up = "."; !isTop(up); ) {
    up = up === "." ? ".." : `${up}/..`;
    const found = DEFAULT_FOLDERS.map((folder) => `${up}/${folder}`).find((path) => holdsTemplate(nodeHost, path, {}));
    if (found) return found;
  }
  return undefined;
}
