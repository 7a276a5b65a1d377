import type { Limits } from "../source/limits.ts";
import { type Advice, wordAdvice } from "./advice.ts";
import type { CATALOGUE, Catalogue } from "./catalogue.ts";
import type { Problem, Severity } from "./diagnostic.ts";

type CodesOf<Codes extends Catalogue, Level extends Severity> = {
  [Code in keyof Codes & string]: Codes[Code]["severity"] extends Level ? Code : never;
}[keyof Codes & string];

/** Makes errors and warnings with the codes of one catalogue. */
export interface Problems<Codes extends Catalogue> {
  error: (code: CodesOf<Codes, "error">, message: string, help?: string | Advice | null) => Problem;
  warning: (code: CodesOf<Codes, "warning">, message: string, help?: string | Advice | null) => Problem;
}

function problemOfSeverity(severity: Severity, code: string, message: string, help: string | Advice | null): Problem {
  if (typeof help === "string" || help === null) return { code, severity, message, help };
  return { code, severity, message, help: wordAdvice(help), advice: help };
}

/** Constructors that accept only a catalogue's codes. The catalogue is a type here, so its prose stays out of bundles. */
export function problemsOf<Codes extends Catalogue>(): Problems<Codes> {
  return {
    error: (code, message, help = null) => problemOfSeverity("error", code, message, help),
    warning: (code, message, help = null) => problemOfSeverity("warning", code, message, help),
  };
}

const CORE_PROBLEMS = problemsOf<typeof CATALOGUE>();

/** An error with one of core's codes. */
export const error: Problems<typeof CATALOGUE>["error"] = CORE_PROBLEMS.error;

/** A warning with one of core's codes. */
export const warning: Problems<typeof CATALOGUE>["warning"] = CORE_PROBLEMS.warning;

/** Thrown by code that cannot go on. It is no `Error`, since a stack trace for each broken tag would be wasted. */
export class Fault {
  readonly problem: Problem;

  constructor(problem: Problem) {
    this.problem = problem;
  }
}

const COUNTED = {
  fileBytes: { one: "byte in the file", many: "bytes in the file" },
  frontMatterBytes: { one: "byte of front matter", many: "bytes of front matter" },
  depth: { one: "level of nesting", many: "levels of nesting" },
  includeDepth: { one: "level of includes", many: "levels of includes" },
  output: { one: "character of output", many: "characters of output" },
  steps: { one: "step", many: "steps, such as loop turns and includes" },
  work: { one: "unit of work", many: "units of work on long texts and lists" },
  spans: { one: "span", many: "spans" },
  mediaBytes: { one: "byte of media", many: "bytes in this media" },
  shapeChecks: { one: "check of a shape", many: "checks of a shape" },
  urls: { one: "URL to read", many: "URLs to read" },
};

export function limitExceeded(name: keyof typeof COUNTED, limits: Readonly<Limits>): Problem {
  const most = limits[name];
  const { one, many } = COUNTED[name];
  return error(
    "limit_exceeded",
    most === 1 ? `there is more than 1 ${one}` : `there are more than ${most.toLocaleString("en")} ${many}`,
    `raise the library option \`limits.${name}\``,
  );
}

/** Chrome and Node overflow the stack or a string with a RangeError, and Firefox with an InternalError. */
export function isOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && (thrown.name === "RangeError" || thrown.name === "InternalError");
}

/** The problem of a `Fault` or an overflow. Anything else is thrown again. */
export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof Fault) return thrown.problem;
  if (!isOverflow(thrown)) throw thrown;
  return error("limit_exceeded", "this is too deep or too long for JavaScript");
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : typeof thrown === "string" ? thrown : "unknown error";
}
