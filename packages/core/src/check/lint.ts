import { filesOf, visitFiles } from "../analysis/includes.ts";
import { validate } from "../analysis/validate.ts";
import { compileProgram } from "../compiler/compile-program.ts";
import { CompiledPrompt, compileDataOf, type Prompt, programOf } from "../compiler/prompt.ts";
import { type Diagnostic, diagnosticFor, isError } from "../diagnostics/diagnostic.ts";
import { failure } from "../diagnostics/error.ts";
import { error, problemOf, warning } from "../diagnostics/problem.ts";
import { isSwitchedOff, withoutSilenced } from "../diagnostics/strictness.ts";
import { plural } from "../diagnostics/words.ts";
import { diagnosticIn, rootFrameOf } from "../runtime/frame.ts";
import { kindOf } from "../runtime/values.ts";
import { compareText } from "../source/characters.ts";
import { limitsFrom } from "../source/limits.ts";
import { fileOf, type Template } from "../template/template.ts";
import type { Subject } from "./rule.ts";
import { RULES, VALIDATION_RULES } from "./rules/index.ts";

/** The options of `lint`. */
export interface LintOptions {
  /** Rules and warnings to turn off, by code: `{ declaration_unused: "off" }`. A syntax error stays on. */
  rules?: Readonly<Record<string, boolean | "on" | "off">>;
}

/** Beyond those that can be shown, this many problems are built by validation and by each rule. The rest are counted. */
const SPARE_PROBLEMS = 10_000;

/** The problems that were found but never built. */
interface Unbuilt {
  count: number;
  hasError: boolean;
}

/** Finds mistakes with no values and no model, in every branch and included text. Sorted by file and line. */
export function lint(prompt: Prompt, options?: LintOptions): Diagnostic[] {
  if (!((prompt as unknown) instanceof CompiledPrompt)) {
    const help = "pass what `compile`, `parseTemplate` or `loadTemplate` gives";
    throw failure(error("option_invalid", `the prompt to lint is ${kindOf(prompt)}`, help));
  }
  const isOff = (code: string): boolean => isSwitchedOff(code, options?.rules);
  // Text that was not loaded, such as a URL's, cannot be judged.
  const invalid = withoutSilenced(validateWhole(prompt), options?.rules).filter(
    ({ code }) => code !== "reference_unresolved" && !(VALIDATION_RULES.includes(code) && isOff(code)),
  );
  const unbuilt: Unbuilt = { count: 0, hasError: false };
  const found = [...invalid, ...applyRules(prompt, isOff, unbuilt)].sort(byFileAndLine);
  return capped(found, mostShown(prompt), unbuilt);
}

/** Sorts by file, then by position. Those with no file come last. */
export function byFileAndLine(a: Diagnostic, b: Diagnostic): number {
  if (a.file === null || b.file === null) return Number(a.file === null) - Number(b.file === null);
  return compareText(a.file, b.file) || (a.start ?? -1) - (b.start ?? -1);
}

/** What is hidden must not use up the room of what is shown, so a list that overflowed is made again with more room. */
function validateWhole(prompt: Prompt): Diagnostic[] {
  const found = prompt.validate();
  if (!found.some(({ code }) => code === "diagnostics_omitted")) return found;
  const program = programOf(prompt);
  const limits = { ...program.limits, diagnostics: mostShown(prompt) + SPARE_PROBLEMS };
  if (!filesOf(program).some(({ errors, warnings }) => errors?.omitted || warnings?.omitted))
    return validate({ ...program, limits });
  const { text, options, heading } = compileDataOf(prompt);
  return validate(compileProgram(text, { ...options, limits }, heading));
}

function mostShown(prompt: Prompt): number {
  return limitsFrom(programOf(prompt).limits).diagnostics;
}

function applyRules(prompt: Prompt | Template, isOff: (code: string) => boolean, unbuilt: Unbuilt): Diagnostic[] {
  const program = programOf(prompt);
  const rootFrame = rootFrameOf(program);
  const found: Diagnostic[] = [];
  let room = 0;
  const subject: Omit<Subject, "files"> = {
    program,
    rootFrame,
    declarations: compileDataOf(prompt).heading?.declarations ?? new Map(),
    frontMatter: "frontMatter" in prompt ? fileOf(prompt).frontMatter : null,
    report: (problem, frame, range, fix) => {
      if (room-- > 0) {
        found.push({ ...diagnosticIn(frame, problem, range), ...(fix && { fix }) });
      } else {
        unbuilt.count++;
        unbuilt.hasError ||= isError(problem);
      }
    },
  };
  try {
    const files = visitFiles(program);
    for (const [code, rule] of Object.entries(RULES)) {
      room = mostShown(prompt) + SPARE_PROBLEMS;
      if (!isOff(code)) rule({ ...subject, files });
    }
  } catch (thrown) {
    found.push(diagnosticIn(rootFrame, problemOf(thrown)));
  }
  return found;
}

/** The count is an error if it stands for one, so that warnings cannot make a broken template look sound. */
function capped(found: Diagnostic[], most: number, unbuilt: Unbuilt): Diagnostic[] {
  const firstCount = found.findIndex(({ code }) => code === "diagnostics_omitted");
  const counts = firstCount < 0 ? [] : found.splice(firstCount, 1);
  const rest = found.splice(most);
  if (rest.length === 0) return [...found, ...counts];
  const count = diagnosticFor(
    warning("diagnostics_omitted", `and ${plural(rest.length + unbuilt.count, "more problem")}`),
  );
  return [...found, { ...count, severity: unbuilt.hasError || rest.some(isError) ? "error" : "warning" }, ...counts];
}
