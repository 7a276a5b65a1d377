// The requests that `cuecard lsp` adds to the Language Server Protocol. Both read the editor's unsaved text.

import type { Syntax } from "@cuecard/core";

/** The protocol's own `Location`: lines and UTF-16 units, from 0. */
export interface LspLocation {
  uri: string;
  range: { start: { line: number; character: number }; end: { line: number; character: number } };
}

/** An error or a warning of a render or of a test file. */
export interface LspProblem {
  code: string;
  severity: "error" | "warning";
  message: string;
  help: string | null;
  location: LspLocation;
}

/** The parameters of `cuecard/cases`. */
export interface CasesParams {
  /** A template or a partial. */
  uri: string;
}

/** The result of `cuecard/cases`. */
export interface CasesResult {
  /** What can be rendered: the file itself, or for a partial some templates that include it. Empty for any other file. */
  templates: string[];
  /** The syntax that the file is read in, if there are `templates`. */
  syntax?: Syntax;
  /** `template` is among `templates`, and `location` is the name in the test file. */
  cases: { name: string; template: string; location: LspLocation }[];
  /** Why a test file could not be read. */
  problems: LspProblem[];
}

/** The parameters of `cuecard/render`. */
export interface RenderParams {
  /** One of the `templates` that `cuecard/cases` gave. */
  uri: string;
  /** The name of one of its test cases. With none, only the defaults have values. */
  case?: string;
}

/** The result of `cuecard/render`. Each `start` and `end` is an offset in `text`, as `slice` counts. */
export interface RenderResult {
  /** The messages, joined by a blank line. Null if the render failed, and `problems` says why. */
  text: string | null;
  messages: { role: "system" | "user" | "assistant"; start: number; end: number }[];
  /** In order, and they cover `text` exactly. The `source` of a `text` is its very characters, and of the others the tag. */
  spans: { kind: "text" | "value" | "generated"; start: number; end: number; source: LspLocation; argument?: string }[];
  problems: LspProblem[];
}

/** Each request, by its method. */
export interface CuecardRequests {
  "cuecard/cases": { params: CasesParams; result: CasesResult };
  "cuecard/render": { params: RenderParams; result: RenderResult };
}
