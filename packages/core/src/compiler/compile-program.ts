import { filesOf } from "../analysis/includes.ts";
import { findUsage, type Usage } from "../analysis/usage.ts";
import { validate } from "../analysis/validate.ts";
import { type Diagnostic, diagnosticFor, isError } from "../diagnostics/diagnostic.ts";
import type { Findings } from "../diagnostics/findings.ts";
import type { Argument } from "../program/argument.ts";
import { type DeclaredArgument, PROGRAM_VERSION, type Program, type ProgramFile } from "../program/program.ts";
import type { RequestSpec } from "../program/request.ts";
import { filtersWith } from "../runtime/app-filters.ts";
import { searchesFolder } from "../runtime/include-paths.ts";
import { Numeral } from "../runtime/numeral.ts";
import { limitsFrom, soundOverrides } from "../source/limits.ts";
import { baseName, leavesFolder, normalizePath } from "../source/paths.ts";
import type { Range } from "../source/source.ts";
import { dialectOf } from "../syntax/flat/dollar-dialects.ts";
import { frontEndOf } from "../syntax/front-ends.ts";
import { hasLogic, isForeign } from "../syntax/syntaxes.ts";
import { compileBody, type FileContext } from "./compile-file.ts";
import { readDeclarations } from "./declarations.ts";
import { finishForeign } from "./foreign.ts";
import { gatherMedia, gatherTexts } from "./gather.ts";
import { type CompileOptions, UNNAMED } from "./options.ts";

/** What a template's file adds to its body: the problems of its front matter, where each name is declared, and its request. */
export interface Heading {
  diagnostics: readonly Diagnostic[];
  declarations: ReadonlyMap<string, Range>;
  request: RequestSpec;
}

/** After one of these, the blocks may nest otherwise than the author meant. */
const STRUCTURAL_CODES = ["block_mismatched", "block_stray", "block_unclosed", "tag_foreign", "limit_exceeded"];

/** Text to program. It never throws: mistakes are stored in the program, and fail its renders. */
export function compileProgram(text: string, options: CompileOptions, heading: Heading | null = null): Program {
  const { syntax = "plain", path = UNNAMED, body = { start: 0, end: text.length }, origin } = options;
  const declared: DeclaredArgument[] = [];
  const outsideBody = [...(heading?.diagnostics ?? [])];
  for (const read of readDeclarations(options.arguments)) {
    if ("name" in read) declared.push(toStored(read));
    else outsideBody.push(diagnosticFor(read));
  }

  const context = contextOf(options, declared);
  const root = compileBody(origin?.path ?? keyOfPath(path), { file: path, text }, body, context);
  if (outsideBody.length > 0) prependFindings(root, outsideBody);
  const { partials, referenced } = gatherTexts(root, options, context);
  const program: Program = { version: PROGRAM_VERSION, syntax, declared, root, partials, referenced };
  if (context.grammar.dialect) program.dialect = context.grammar.dialect;
  const media = hasLogic(syntax) && syntax !== "jinja" ? gatherMedia(filesOf(program), options) : [];
  if (media.length > 0) program.media = media;
  if (heading) program.request = heading.request;
  if (origin) program.rootFolder = origin.root;
  if (origin?.folder && searchesFolder(syntax)) program.folder = origin.folder;
  if (origin?.assetRoots) program.assetRoots = origin.assetRoots;
  if (options.limits) program.limits = soundOverrides(options.limits);

  if (isForeign(syntax)) finishForeign(program);
  storeReads(program, heading);
  if (hasLogic(syntax) && root.errors && upsetsStructure(root.errors)) program.refusal = validate(program);
  return program;
}

export function contextOf(options: CompileOptions, declared: readonly DeclaredArgument[] = []): FileContext {
  const { syntax = "plain" } = options;
  const grammar = {
    syntax,
    filters: filtersWith(frontEndOf(syntax).semantics, options.filters),
    jinja: options.jinja,
    declared: declared.map(({ name }) => name),
    dialect: options.syntax === "agent" ? (options.origin?.dialect ?? dialectOf(options.path ?? UNNAMED)) : undefined,
    readsReferences: options.references !== false,
    limits: limitsFrom(options.limits),
  };
  return { grammar, references: options.references || null };
}

/** JSON cannot hold a numeral. */
function toStored(argument: Argument): DeclaredArgument {
  const fallback = argument.default;
  return fallback instanceof Numeral ? { ...argument, default: fallback.text, isDefaultNumeral: true } : argument;
}

/** A template whose path does not start at the top of `files` is taken to lie at the top. */
function keyOfPath(path: string): string {
  const key = normalizePath(path);
  return leavesFolder(key) ? baseName(key) : key;
}

/** The problems that lie outside the body come first, so that a full list keeps them. */
function prependFindings(file: ProgramFile, diagnostics: readonly Diagnostic[]): void {
  const errors = diagnostics.filter(isError);
  const warnings = diagnostics.filter((found) => !isError(found));
  const before = (first: Diagnostic[], { kept, omitted }: Findings = { kept: [], omitted: 0 }): Findings => ({
    kept: [...first, ...kept],
    omitted,
  });
  if (errors.length > 0) file.errors = before(errors, file.errors);
  if (warnings.length > 0) file.warnings = before(warnings, file.warnings);
}

/** A render must know which names are read, and has no analysis of its own. */
function storeReads(program: Program, heading: Heading | null): void {
  const found = new Map<ProgramFile, Usage>();
  for (const file of filesOf(program)) {
    const { uses, doubtful } = findUsage(program, file, found);
    file.reads = doubtful ? [...new Set([...uses.keys(), ...doubtful])] : [...uses.keys()];
  }
  for (const argument of program.declared) {
    const use = found.get(program.root)?.uses.get(argument.name);
    const at = use?.file === program.root ? use.tag : heading?.declarations.get(argument.name);
    if (at) argument.at = { start: at.start, end: at.end };
  }
}

function upsetsStructure({ kept, omitted }: Findings): boolean {
  return omitted > 0 || kept.some(({ code }) => STRUCTURAL_CODES.includes(code));
}
