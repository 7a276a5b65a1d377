import type { Limits, RenderLimits } from "../source/limits.ts";
import type { CATALOGUE, Catalogue } from "./catalogue.ts";
import type { Problem, Severity } from "./diagnostic.ts";

type CodesOf<Codes extends Catalogue, Level extends Severity> = {
  [Code in keyof Codes & string]: Codes[Code]["severity"] extends Level ? Code : never;
}[keyof Codes & string];

/** Makes errors and warnings with the codes of one catalogue. */
export interface Problems<Codes extends Catalogue> {
  error: (code: CodesOf<Codes, "error">, message: string, help?: string | null) => Problem;
  warning: (code: CodesOf<Codes, "warning">, message: string, help?: string | null) => Problem;
}

type Codes = Problems<typeof CATALOGUE>;

const ofSeverity =
  (severity: Severity) =>
  (code: string, message: string, help: string | null = null): Problem => ({ code, severity, message, help });

/** An error with one of core's codes, and no place yet. */
export const error: Codes["error"] = /* @__PURE__ */ ofSeverity("error");
/** A warning with one of core's codes, and no place yet. */
export const warning: Codes["warning"] = /* @__PURE__ */ ofSeverity("warning");

/** Constructors that accept only a catalogue's codes. The catalogue is a type here, so its prose stays out of bundles. */
export function problemsOf<Codes extends Catalogue>(): Problems<Codes> {
  return { error: ofSeverity("error"), warning: ofSeverity("warning") };
}

/** Thrown by code that cannot go on. It is no `Error`, since a stack trace for each broken tag would be wasted. */
export class Fault {
  readonly problem: Problem;

  constructor(problem: Problem) {
    this.problem = problem;
  }
}

const COUNTED = {
  fileBytes: "bytes in the file",
  depth: "levels of nesting",
  includeDepth: "levels of includes",
  output: "characters of output",
  steps: "loop turns, includes and references",
  spans: "spans",
};

export function limitExceeded(name: keyof typeof COUNTED, limits: RenderLimits): Problem;
export function limitExceeded(name: keyof Limits, limits: Readonly<Limits>, counted: string): Problem;
export function limitExceeded(
  name: keyof Limits,
  limits: Partial<Limits>,
  counted = COUNTED[name as keyof typeof COUNTED],
): Problem {
  return error(
    "limit_exceeded",
    `there are more than ${(limits[name] as number).toLocaleString("en")} ${counted}`,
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
