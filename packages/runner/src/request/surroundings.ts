import { resolve } from "node:path";
import { type Config, CuecardError, type Environment } from "@cuecard/core";
import { loadConfig, loadOptionsOf } from "@cuecard/core/config";
import { diagnosticFor, error } from "@cuecard/core/diagnostics";
import { withSlashes } from "@cuecard/core/disk";
import type { Host } from "@cuecard/core/files";
import { type LoadOptions, nodeHost } from "@cuecard/core/node";
import type { RunOptions } from "../options.ts";

const NOT_BARE = ["style", "instructions", "tools", "interactive", "allowWrite", "allowRun"] as const;

/** Where a run takes place. Every path is absolute. */
export interface Surroundings {
  root: string;
  workingFolder: string;
  config: Config;
  environment: Environment;
  allowRead: string[];
  outDir: string | undefined;
  passOver: string[];
  loadOptions: LoadOptions;
}

export function surroundingsOf(options: RunOptions): Surroundings {
  checkOptions(options);
  const { environment = process.env } = options;
  const workingFolder = resolve(options.workingFolder ?? options.root ?? ".");
  const { root, config } = projectOf(options, workingFolder, environment);
  const allowRead = (options.allowRead ?? []).map((path) => resolve(workingFolder, path));
  const configured = loadOptionsOf({ root: withSlashes(root), config }, { allowRead: allowRead.map(withSlashes) });
  return {
    root,
    workingFolder,
    config,
    environment,
    allowRead,
    outDir: options.outDir === undefined ? undefined : resolve(workingFolder, options.outDir),
    passOver: (options.passOver ?? []).map((path) => resolve(workingFolder, path)),
    loadOptions: { ...configured, ...options.loadOptions },
  };
}

function projectOf(
  { root, config }: RunOptions,
  workingFolder: string,
  environment: Environment,
): { root: string; config: Config } {
  if (root !== undefined && config !== undefined) return { root: resolve(root), config };
  const found = loadConfig(hostIn(resolve(root ?? workingFolder)), environment);
  return { root: resolve(root ?? found.root), config: config ?? found.config };
}

/** The file system as a process that stands in `folder` sees it. */
function hostIn(folder: string): Host {
  return {
    ...nodeHost,
    workingFolder: () => withSlashes(folder),
    stat: (path) => nodeHost.stat(resolve(folder, path)),
    list: (path) => nodeHost.list(resolve(folder, path)),
    read: (path) => nodeHost.read(resolve(folder, path)),
    realPath: (path) => nodeHost.realPath(resolve(folder, path)),
  };
}

function checkOptions(options: RunOptions): void {
  const mistakes: { message: string; help?: string }[] = [];
  for (const key of ["jobs", "maxSteps", "maxOutputTokens"] as const) {
    const value = options[key] ?? 1;
    if (!Number.isSafeInteger(value) || value < 1)
      mistakes.push({ message: `\`${key}\` must be a whole number from 1` });
  }
  const { temperature = 0, timeoutMs = 1 } = options;
  if (!Number.isFinite(temperature) || temperature < 0)
    mistakes.push({ message: "`temperature` must be a number from 0" });
  if (!(timeoutMs > 0)) mistakes.push({ message: "`timeoutMs` must be more than 0" });
  if (options.files !== undefined && !Array.isArray(options.files))
    mistakes.push({ message: "`files` must be a list" });
  // It would resolve to the whole working folder.
  for (const key of ["allowRead", "outDir"] as const) {
    if ([options[key]].flat().includes(""))
      mistakes.push({ message: `\`${key}\` has an empty path`, help: 'write "." for the working folder' });
  }
  if (options.resume && options.outDir === undefined) {
    mistakes.push({
      message: "there is nothing to resume without a folder of replies",
      help: "pass --out-dir, or `outDir`",
    });
  }
  for (const key of options.bare ? NOT_BARE : []) {
    if (options[key])
      mistakes.push({ message: `a bare run sends only the prompt's request, so it takes no \`${key}\`` });
  }
  if (mistakes.length === 0) return;
  throw new CuecardError(mistakes.map(({ message, help }) => diagnosticFor(error("option_invalid", message, help))));
}
