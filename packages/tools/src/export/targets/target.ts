import type { Outline } from "../outline.ts";

/** One agent's rules. */
export interface Target {
  /** From the project's root. Nothing is written outside it. */
  folder: string;
  /** What follows the name in a file's path. */
  suffix: string;
  /** The model that sections are laid out for. */
  model?: string;
  /** Whether each prompt has a folder of its own, to which a skill's other files can go. */
  hasFolders: boolean;
  /** Whether `@path` in a prompt brings that file in. */
  attachesFiles: boolean;
  /** Whether an `agent` source is in its language already. */
  readsAgentSyntax: boolean;
  /** Null when the template's name gives none that `nameRule` allows. */
  nameOf(name: string): string | null;
  nameRule: string;
  /** The file, less its mark. Problems go to the outline's diagnostics. */
  write(outline: Outline, name: string): string;
}
