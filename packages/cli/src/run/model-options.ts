import type { RunOptions } from "@cuecard/runner";
import type { Request } from "../arguments/request.ts";
import type { SharedFlags } from "../flags.ts";
import type { RunFlags } from "./flags.ts";

/** The project and the model, which a run takes in the same way with `--each` and without. */
export function modelOptionsOf({ workspace, budget }: Request, flags: SharedFlags & RunFlags): RunOptions {
  const { root, config, loadOptions } = workspace.project;
  return {
    root,
    config,
    workingFolder: process.cwd(),
    loadOptions,
    model: flags.model,
    budget,
    temperature: flags.temperature,
    maxOutputTokens: flags.maxOutputTokens,
    allowRead: flags.allowRead,
    timeoutMs: flags.timeout && Math.ceil(flags.timeout * 1000),
  };
}
