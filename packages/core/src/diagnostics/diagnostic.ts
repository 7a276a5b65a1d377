import { type Excerpt, excerptAt, locate, type Range, type Source } from "../source/source.ts";
import type { Advice } from "./advice.ts";

/** An error stops the render, and a warning does not. */
export type Severity = "error" | "warning";

/** A range of a file's decoded text. Offsets count UTF-16 units; lines and columns count characters, from 1. */
export interface Location extends Range {
  file: string;
  line: number;
  column: number;
}

/** A location with the text around it, so that it can be drawn without the file. */
export interface Place extends Location {
  excerpt: Excerpt;
}

/** A second place that belongs to a problem, such as the tag that opened a block. */
export interface RelatedPlace extends Place {
  label: string;
}

/** An edit: `text` replaces the range in the diagnostic's file. */
export interface Fix extends Range {
  text: string;
}

/** What is wrong, apart from where. */
export interface Problem {
  code: string;
  severity: Severity;
  message: string;
  help: string | null;
  /** The help in pieces, where it names a step that a command line or a page would word in its own way. */
  advice?: Advice;
  /** For `argument_missing`: the argument that the caller has to pass. For `argument_undeclared`: the one to declare. */
  argument?: string;
}

/** A problem and its place, as plain data. The place's fields are null for a problem that has none. */
export interface Diagnostic extends Problem {
  file: string | null;
  start: number | null;
  end: number | null;
  line: number | null;
  column: number | null;
  excerpt: Excerpt | null;
  /** The include tags that led here, outermost first. */
  via: readonly Place[];
  related?: RelatedPlace;
  /** A safe repair, which cannot change what the file means. */
  fix?: Fix;
  /** A guess at what was meant, for a person to accept. */
  suggestion?: Fix;
}

export function locationOf(source: Source, { start, end }: Range): Location {
  return { file: source.file, start, end, ...locate(source, start) };
}

/** The line, column and excerpt of a range. */
export function placeOf(source: Source, range: Range): Place {
  return { ...locationOf(source, range), excerpt: excerptAt(source, range) };
}

/** A problem at a range of a text. */
export function diagnosticAt(problem: Problem, source: Source, range: Range, via: readonly Place[] = []): Diagnostic {
  return { ...problem, ...placeOf(source, range), via };
}

/** A problem with a whole file, or with no file at all. */
export function diagnosticFor(problem: Problem, file: string | null = null): Diagnostic {
  return { ...problem, file, start: null, end: null, line: null, column: null, excerpt: null, via: [] };
}

/** Whether it stops a render, as a warning does not. */
export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

/** Orders one template's diagnostics as a reader meets them: one inside a partial stands where its include does. */
export function inSourceOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => compareWays(wayTo(a), wayTo(b)));
}

/** The offsets of the includes that lead to a diagnostic, then its own. One without a place comes last. */
function wayTo(diagnostic: Diagnostic): number[] {
  return [...diagnostic.via, diagnostic].map(({ start }) => start ?? Number.MAX_SAFE_INTEGER);
}

function compareWays(a: readonly number[], b: readonly number[]): number {
  const fork = a.findIndex((offset, depth) => offset !== b[depth]);
  return fork < 0 ? a.length - b.length : (a[fork] as number) - (b[fork] ?? -1);
}
