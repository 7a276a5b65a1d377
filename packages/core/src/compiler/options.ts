import type { Dialect, Syntax } from "../program/program.ts";
import type { CustomFilter } from "../runtime/app-filters.ts";
import type { Limits } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import type { References, Stored } from "../syntax/references.ts";
import type { JinjaOptions } from "../syntax/tree-builder.ts";
import type { Declarations } from "./declarations.ts";

/** Where a loaded template lies. Giving it says that whoever filled `files` has applied the read policy. */
export interface Origin {
  /** The root, as it is to be shown in front of the paths of included files. */
  root: string;
  /** The template's own path from the root. */
  path: string;
  /** The templates folder's path from the root. By default the root. */
  folder?: string;
  /** For `harn`: by an including file, the folder at which each `@alias/` starts. */
  assetRoots?: Record<string, Record<string, string>>;
  /** The agent in whose folder it lies, which a path from inside that folder does not show. */
  dialect?: Dialect;
}

/** The texts that a template can include or refer to. */
export interface UnitInputs {
  /** The texts that `include` can name, by their path from the root. */
  files?: Readonly<Record<string, Stored>>;
  /** The files that `media` tags can name, in base64, by their path from the root. */
  media?: Readonly<Record<string, Stored>>;
  /** What references stand for, or `false` to make them text. */
  references?: References | false;
  origin?: Origin;
}

/** Apart from `filters`, all of this is plain data, which can be stored or sent to a worker. */
export interface CompileOptions extends UnitInputs {
  /** `plain` unless given. */
  syntax?: Syntax;
  /** The name in diagnostics and spans, and where relative includes start. */
  path?: string;
  /** The part of the text that is the template. Lines still count from the top of the text. */
  body?: Range;
  /** Declarations, in any form that front matter takes. */
  arguments?: Declarations;
  /** Filters of your own, which are also Dotprompt's helpers. */
  filters?: Readonly<Record<string, CustomFilter>>;
  /** How your app's Jinja treats white space. */
  jinja?: JinjaOptions;
  limits?: Partial<Limits>;
}

/** The path of a template that was given none. */
export const UNNAMED = "<template>";
