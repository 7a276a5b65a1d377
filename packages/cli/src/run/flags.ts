import { quote } from "@cuecard/core/diagnostics";
import { kindAt } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import type { RequestFlags } from "../arguments/request.ts";
import type { Invocation } from "../command.ts";
import { usageError } from "../failure.ts";

export const PRESENTERS = ["rich", "console"] as const;

const NOT_BARE = ["style", "instructions", "interactive", "allowWrite", "allowRun", "maxSteps"] as const;

export interface RunFlags extends RequestFlags {
  bare?: boolean;
  each?: string;
  output?: string;
  keep?: string[];
  files?: string[];
  jobs?: number;
  outDir?: string;
  resume?: boolean;
  interactive?: boolean;
  dryRun?: boolean;
  instructions?: string;
  style?: string;
  temperature?: number;
  maxOutputTokens?: number;
  maxSteps?: number;
  /** In seconds. */
  timeout?: number;
  allowWrite?: boolean;
  allowRun?: boolean;
  presenter?: (typeof PRESENTERS)[number];
  log?: string;
  verbose?: boolean;
  strict?: boolean;
  quiet?: boolean;
  color?: boolean;
}

/** Refuses flags that cannot work together, before anything is read. */
export function checkFlags(flags: RunFlags): void {
  const { jobs = 1, outDir, resume, interactive, bare, each } = flags;
  if (each !== undefined) {
    checkEach(flags);
    return;
  }
  if (flags.output !== undefined) throw usageError("-o needs --each", "add --each ROWS, or use --out-dir");
  if (flags.keep !== undefined) throw usageError("--keep needs --each", "add --each ROWS");
  if (bare) refuse(flags, NOT_BARE, "--bare", "it sends the template's request and nothing else");
  if (resume && outDir === undefined) throw usageError("--resume needs --out-dir", "name the earlier run's folder");
  if (interactive && jobs > 1) throw usageError("a conversation takes one file at a time", "leave out --jobs, or -i");
}

function checkEach(flags: RunFlags): void {
  const { output, dryRun, resume } = flags;
  refuse(flags, NOT_BARE, "--each", "it sends the template's request and nothing else");
  refuse(flags, ["files", "outDir", "presenter", "log", "verbose"], "--each", "it takes rows to a file of results");
  if (dryRun && resume) throw usageError("--each --dry-run counts every row, stored or not", "leave out --resume");
  if (output === "-" || (output === undefined && !dryRun))
    throw usageError("--each needs a file for its results", "add -o results.jsonl");
}

function refuse(flags: RunFlags, keys: readonly (keyof RunFlags)[], mode: string, reason: string): void {
  const key = keys.find((key) => flags[key] !== undefined);
  if (key === undefined) return;
  const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  throw usageError(`${mode} takes no ${flag}, since ${reason}`, `leave out ${flag}`);
}

/** A shell turns `--files src/*.ts` into many words, of which the flag takes one. The others must not become free text. */
export function checkForShellGlob({ operands, literalCount, flags }: Invocation<RunFlags>): void {
  if (flags.files === undefined) return;
  const words = operands.slice(1, Math.max(1, operands.length - literalCount));
  const stray = words.find((word) => /[./\\]/.test(word) && kindAt(nodeHost, word) === "file");
  if (stray === undefined) return;
  const help =
    "quote a pattern, as in --files 'glob:src/*.ts', or repeat --files; to pass it as text, put `--` before it";
  throw usageError(`${quote(stray)} is a file, but --files takes one word`, help);
}
