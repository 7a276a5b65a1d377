// A program is a stored format: `generate` writes it into users' repositories. So it is plain JSON, and a later runtime
// must keep reading it. Add kinds and optional fields freely; any other change needs a new version.

import type { Diagnostic, Problem } from "../diagnostics/diagnostic.ts";
import type { Findings } from "../diagnostics/findings.ts";
import type { Limits } from "../source/limits.ts";
import type { Range, Source } from "../source/source.ts";
import type { Argument } from "./argument.ts";
import type { Instruction } from "./instructions.ts";
import type { RequestSpec } from "./request.ts";

/** The agent by whose rules the dollars of an `agent` file are read. `literal` is any that has no `$1`. */
export type Dialect = "claude" | "opencode" | "codex" | "pi" | "literal";

/** The grammar by which a body is read. */
export type Syntax = "plain" | "agent" | "rich" | "harn" | "dotprompt" | "jinja";

export const PROGRAM_VERSION = 1;

/** A compiled template with all the texts that it can bring in, as plain JSON. */
export interface Program {
  version: number;
  /** Chooses what truth, printing and a missing value mean. */
  syntax: Syntax;
  /** Set for an `agent` file whose path names its agent. */
  dialect?: Dialect;
  declared: DeclaredArgument[];
  root: ProgramFile;
  /** What includes can name. */
  partials: (ProgramFile | UnreadFile)[];
  /** What `>>>` lines name. */
  referenced: (ProgramFile | UnreadFile)[];
  /** What `media` tags name by a literal path. */
  media?: (MediaFile | UnreadFile)[];
  request?: RequestSpec;
  /** The root, as it is shown in front of a partial's key. */
  rootFolder?: string;
  /** The templates folder's path from the root, where Jinja and Dotprompt look for partials. By default the root. */
  folder?: string;
  /** For `harn`: by an including file, the folder from the root at which each `@alias/` starts. The alias of `@/` is empty. */
  assetRoots?: Record<string, Record<string, string>>;
  /** The limits that differ from the defaults. */
  limits?: Partial<Limits>;
  /** Set when a block is out of place. Every render fails with these, since loop variables would look like missing values. */
  refusal?: Diagnostic[];
}

/** A declaration, and where a problem with its value is reported. */
export interface DeclaredArgument extends Argument {
  at?: Range;
  /** The default is the spelling of a number, such as `0.0`, and counts as that number. */
  isDefaultNumeral?: true;
}

/** One compiled text. It keeps its source, which text instructions, errors and spans point into. */
export interface ProgramFile extends Source {
  /** Its path from the root, or its URL. */
  key: string;
  /** The key of the file that it is a part of, for what a Jinja template inherits. Its own key is then no path. */
  excerptOf?: string;
  body: Range;
  code: Instruction[];
  /** The caller's names that it and its static includes read. */
  reads: string[];
  errors?: Findings;
  warnings?: Findings;
}

/** The bytes of a file that a `media` tag names. */
export interface MediaFile {
  /** Its path from the root. */
  key: string;
  base64: string;
}

/** A file that could not be had. The problem is raised when a render reaches it. */
export interface UnreadFile {
  key: string;
  problem: Problem;
}
