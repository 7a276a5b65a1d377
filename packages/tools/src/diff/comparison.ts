import type { Diagnostic } from "@cuecard/core";
import type { Project } from "@cuecard/core/node";

/** A project at one time. */
export type Side = Pick<Project, "host" | "root" | "config" | "templates" | "describeModel">;

/** A prompt that differs. */
export interface PromptChange {
  name: string;
  status: "added" | "removed" | "changed";
  /** The files whose changes reach it. */
  causes: string[];
  /** Of its text, tools and output schema. Null where it is absent or broken. */
  tokens: { before: number | null; after: number | null };
  /** The test case that was counted. Null if that was the template, with its tags as written. */
  countedCase: string | null;
  /** Whether a call that worked can now fail. */
  breaking: boolean;
  /** Why it is breaking. */
  reasons: string[];
  /** All that differs in it, in hunks with titles such as `@@ settings @@`. */
  diff: string;
}

/** One change, however many prompts it reaches. */
export interface Edit {
  files: string[];
  prompts: string[];
  diff: string;
}

/** How the prompts of two sides differ. */
export interface Comparison {
  /** By name. */
  prompts: PromptChange[];
  /** The same changes for a reader, each once. Those that reach most prompts come first. */
  edits: Edit[];
  /** The errors that the change brought, and warnings. */
  diagnostics: Diagnostic[];
}
