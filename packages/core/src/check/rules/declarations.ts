// A template that declares arguments should declare just those that it reads.

import { linksOf, targetOf } from "../../analysis/includes.ts";
import { type Use, usageOf } from "../../analysis/usage.ts";
import { warning } from "../../diagnostics/problem.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Program, ProgramFile } from "../../program/program.ts";
import { isRead } from "../../runtime/files.ts";
import { HISTORY_NAME, MODEL_NAME } from "../../runtime/names.ts";
import { POLICIES } from "../../runtime/policy.ts";
import { isPrompty } from "../../source/paths.ts";
import type { Subject } from "../rule.ts";

const MOST_SUGGESTED = 50;

export function undeclaredNames({ program, files, report }: Subject): void {
  if (program.declared.length === 0) return;
  const known = new Set(program.declared.map(({ name }) => name));
  const candidates = [...known].slice(0, MOST_SUGGESTED);
  if (POLICIES[program.syntax].knowsModel) known.add(MODEL_NAME);
  const frames = new Map(files.map((frame) => [frame.file, frame]));
  for (const { name, file, tag } of usesOf(program)) {
    if (known.has(name) || isGivenApart(program, name)) continue;
    known.add(name);
    const help = `${didYouMean(name, candidates)}add it under ${quote(declaringKeyOf(program))}`;
    const frame = frames.get(file);
    const problem = warning("argument_undeclared", `${quote(name)} is used but not declared`, help);
    if (frame) report({ ...problem, argument: name }, frame, tag);
  }
}

function declaringKeyOf({ syntax, root }: Program): string {
  if (syntax === "dotprompt") return "input.schema";
  return isPrompty(root.file) ? "inputs" : "arguments";
}

export function unusedDeclarations({ program, rootFrame, files, declarations, report }: Subject): void {
  const unused = program.declared.filter(({ name }) => !usageOf(program).uses.has(name) && name !== MODEL_NAME);
  if (unused.length === 0 || takesPositions(program) || files.some(({ file }) => hidesUses(program, file))) return;
  const { start } = program.root.body;
  for (const { name } of unused) {
    const help = `print it with {{${name}}}, or remove the declaration`;
    const problem = warning("declaration_unused", `${quote(name)} is declared but not used`, help);
    report(problem, rootFrame, declarations.get(name) ?? { start, end: start });
  }
}

/** Dotprompt's `input.schema` describes neither the history nor `@` values. */
function isGivenApart({ syntax }: Program, name: string): boolean {
  return syntax === "dotprompt" && (name === HISTORY_NAME || name.startsWith("@"));
}

/** In an `agent` file, braces in code belong to the sample. */
function usesOf(program: Program): Iterable<Pick<Use, "name" | "file" | "tag">> {
  if (program.syntax !== "agent") return usageOf(program).uses.values();
  const file = program.root;
  return file.code.flatMap((tag) =>
    tag.kind === "placeholder" && tag.whenMissing === "warn" ? { name: tag.name, file, tag } : [],
  );
}

/** An `agent` file may declare names as hints, and take their values as `$ARGUMENTS` or `$1`. */
function takesPositions({ syntax, root }: Program): boolean {
  return syntax === "agent" && /\$(?:ARGUMENTS|\d)/.test(root.text.slice(root.body.start));
}

/** A broken tag, a read of all the values, or a partial that is computed or absent, may read any name. */
function hidesUses(program: Program, file: ProgramFile): boolean {
  if (usageOf(program, file).readsAll) return true;
  const { kept = [], omitted = 0 } = file.errors ?? {};
  if (omitted > 0 || kept.some(({ code, start }) => code === "limit_exceeded" || (start ?? -1) >= file.body.start))
    return true;
  return linksOf(file.code).some((link) => {
    const target = targetOf(program, file, link);
    return link.kind === "include" && !(target && isRead(target));
  });
}
