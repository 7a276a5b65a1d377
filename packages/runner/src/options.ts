import type { Budget, Config, Diagnostic, Environment, Prompt, Template, Values } from "@cuecard/core";
import type { LoadOptions } from "@cuecard/core/node";
import type { Interrupts } from "./interrupts.ts";
import type { Operator } from "./operator.ts";
import type { Presenter } from "./presenters/presenter.ts";
import type { Tool } from "./tools/tool.ts";

/** A string is the text of a template file, front matter included. */
export type PromptSource = Template | Prompt | string;

/** What `run` and `planRun` are to send, to which model, and what that model may do. */
export interface RunOptions {
  /** Several make one request: their messages follow each other, and a later one's front matter wins. */
  prompts?: PromptSource | readonly PromptSource[];
  /** Sent in their place when there are no prompts, or all are blank. */
  defaultPrompt?: PromptSource;
  values?: Values;
  /** Sends the prompt's own request and nothing else, as an app would. A call of one of its tools is reported, not run. */
  bare?: boolean;

  /** For each template's own prompt. Each cut is a warning. */
  budget?: Budget;
  /** `provider:model`. This and the next four beat the front matter, which beats the configuration. */
  model?: string;
  temperature?: number;
  maxOutputTokens?: number;
  style?: string;
  instructions?: string;

  /** By default the folder of the nearest `cuecard.yaml`, else the working folder. */
  root?: string;
  /** Where relative paths in the other options start. By default `root` if given, else the process's. */
  workingFolder?: string;
  /** In place of the project's and the user's configuration files. */
  config?: Config;
  /** For references in `instructions` and in prompts given as strings. */
  loadOptions?: LoadOptions;
  /** Keys, addresses and the state folder. By default `process.env`. */
  environment?: Environment;

  /** Each a file, a folder, `glob:PATTERN` or `regex:PATTERN`. With none, the prompt runs once for the project. */
  files?: readonly string[];
  /** Files that the scan leaves out, such as a log that grows during the run. */
  passOver?: readonly string[];
  /** How many files run at once; 1 unless given, and in a conversation. */
  jobs?: number;
  /** Each whole reply is written to `outDir/RELATIVE_PATH.md`. */
  outDir?: string;
  /** Skips the files whose request is unchanged and whose reply is in `outDir`. */
  resume?: boolean;
  /** Reads further prompts from `operator` after each reply. */
  interactive?: boolean;

  /** Paths outside the read policy that may be read. */
  allowRead?: readonly string[];
  allowWrite?: boolean;
  allowRun?: boolean;
  /** Your own tools, beside the built-in ones. */
  tools?: readonly Tool[];
  /** Model calls in one turn; 25 unless given. */
  maxSteps?: number;
  /** How long a stream may be silent; 120 seconds unless given. */
  timeoutMs?: number;

  /** With none, nothing is shown. */
  presenter?: Presenter;
  /** With none, nobody can be asked. */
  operator?: Operator;
  interrupts?: Interrupts;
  /** Aborting it rejects the run with its reason. Replies that were stored stay stored. */
  signal?: AbortSignal;
  /** Called once for each distinct warning, before any request. What it throws ends the run. */
  onWarning?: (warning: Diagnostic) => void;
}
