import type { Environment } from "@cuecard/core";
import type { Operator } from "../operator.ts";
import type { Presenter } from "../presenters/presenter.ts";
import type { Tool } from "./tool.ts";

/** Runs work that may change the file at `realPath`, or without one, any file. */
export type Changing = <Result>(work: () => Result | Promise<Result>, realPath?: string) => Promise<Result>;

export interface ToolOptions {
  root: string;
  /** The context variables. The model may add to them. */
  variables: Map<string, string>;
  /** Globs that listing and searching pass over. */
  exclude?: readonly string[] | undefined;
  allowRead?: readonly string[] | undefined;
  allowWrite?: boolean | undefined;
  allowRun?: boolean | undefined;
  environment: Environment;
  /** Takes the API keys out of a text. */
  secrets: (text: string) => string;
  /** Whether `secrets` has taken one out yet, so that the model may have read a mark in its place. */
  hasHiddenKey?: (() => boolean) | undefined;
  changing?: Changing | undefined;
  operator?: Operator | undefined;
  presenter: Pick<Presenter, "showActivity">;
  /** `enabledTools`, as it was written. */
  enabled?: string | readonly string[] | null | undefined;
  /** The user's own tools. */
  extra?: readonly Tool[] | undefined;
}

/** Every change that a tool makes to the disk goes through here. */
export async function asOwnChange<Result>(
  { changing }: ToolOptions,
  work: () => Result | Promise<Result>,
  realPath?: string,
): Promise<Result> {
  return changing ? changing(work, realPath) : work();
}
