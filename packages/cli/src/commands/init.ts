import { lstatSync, mkdirSync } from "node:fs";
import { CuecardError } from "@cuecard/core";
import { CONFIG_FILE, DEFAULT_FOLDERS, type ProjectReader, yamlSpellings } from "@cuecard/core/config";
import { holdsTemplate, joinPath } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { showControls } from "@cuecard/core/text";
import { replaceFile, unwritable } from "@cuecard/tools/output";
import type { Invocation } from "../command.ts";
import { Workspace } from "../input/workspace.ts";
import { formatJson } from "../output/reporter.ts";
import { STARTER_TEMPLATES, starterConfig, TRY_STARTER } from "../starter.ts";

export const examples = ["cuecard init", "cuecard init --dir prompts"];

export async function run({ flags, reporter }: Invocation): Promise<void> {
  const keptConfig = yamlSpellings(CONFIG_FILE).find(isTaken);
  const project = keptConfig === undefined ? undefined : readableProject({ flags, reporter });
  // Starters in any other folder than the project's would go unread, or hide its templates.
  const folder = flags.dir ?? project?.templatesFolder ?? "templates";
  // Starters could clash by name with the user's own templates, and the whole folder would be refused.
  const starters = holdsTemplate(nodeHost, folder, project?.loadOptions ?? flags)
    ? []
    : Object.entries(STARTER_TEMPLATES);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (thrown) {
    throw unwritable(folder, thrown);
  }

  const files = new Map([[keptConfig ?? CONFIG_FILE, starterConfig(folder)]]);
  for (const [name, text] of starters) files.set(joinPath(folder, name), text);
  const created: string[] = [];
  const kept = starters.length === 0 ? [folder] : [];
  for (const [path, text] of files) {
    const exists = isTaken(path);
    if (!exists) replaceFile(path, text);
    (exists ? kept : created).push(path);
  }

  if (reporter.wantsJson) reporter.print(formatJson({ created, kept }));
  else {
    const lines = [...created.map((path) => `created ${path}`), ...kept.map((path) => `kept    ${path}`)];
    reporter.print(lines.map(showControls).join("\n"));
  }
  if (starters.length === 0 || !created.includes(CONFIG_FILE)) return;
  reporter.note(`try \`${TRY_STARTER}\``);
  for (const other of DEFAULT_FOLDERS) {
    if (other === joinPath(".", folder) || !holdsTemplate(nodeHost, other, flags)) continue;
    reporter.note(`${other}/ holds templates too; to use those, set \`templates: ${other}\` in ${CONFIG_FILE}`);
  }
}

function readableProject(context: Pick<Invocation, "flags" | "reporter">): ProjectReader | undefined {
  try {
    return new Workspace(context).project;
  } catch (thrown) {
    if (thrown instanceof CuecardError) return undefined;
    throw thrown;
  }
}

function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
