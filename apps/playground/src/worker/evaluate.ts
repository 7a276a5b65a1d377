import { CuecardError, type Diagnostic, type Explanation, lint, type Template } from "@cuecard/core";
import { describeDropped, fileOf, instructionsOf, programOf, warningsWithCuts } from "@cuecard/core/analysis";
import { isError, quote, reworded, type Wording, wordRemedy } from "@cuecard/core/diagnostics";
import { isSyntax } from "@cuecard/core/syntax";
import { addMissingValues } from "../assist/add-missing.ts";
import { offersFor } from "../assist/offers.ts";
import { readingsOf } from "../assist/readings.ts";
import type { ReadArgument } from "../assist/stand-ins.ts";
import type { Session } from "../session/session.ts";
import { templateOptions } from "../session/template-options.ts";
import type { Cut, Evaluation, Rendering } from "./protocol.ts";
import { attempt, type Counted, explainFor, modelsOf, pairsOf, templateOf } from "./render-session.ts";
import { viewOf } from "./view.ts";

const MAX_NAMES = 1000;
const MAX_FINDINGS = 100;
const MAX_ROUNDS = 5;
const FREE_TEXT: ReadArgument = { name: "$ARGUMENTS", required: false, description: "Free text" };

export function evaluate(session: Counted): Evaluation {
  const template = templateOf(session);
  const ofValues: Diagnostic[] = [];
  const pairs = attempt(() => pairsOf(session, (warning) => ofValues.push(warning)));
  const renderings = modelsOf(session).map((model): Rendering => {
    const explained =
      pairs instanceof CuecardError ? pairs : attempt(() => explainFor({ ...session, model }, template, pairs));
    if (!(explained instanceof CuecardError)) {
      const diagnostics = [...ofValues, ...explained.warnings].map(forPage);
      return { model, view: viewOf(explained), cuts: cutsOf(template, explained), diagnostics };
    }
    const hiddenByValues = explained === pairs ? template.validate().filter(isError) : [];
    const diagnostics = [...ofValues, ...hiddenByValues, ...explained.diagnostics].map(forPage);
    return { model, view: null, cuts: [], diagnostics };
  });
  return {
    path: template.path,
    declaredSyntax: isSyntax(template.frontMatter.syntax) ? template.frontMatter.syntax : null,
    syntaxReason: choosesSyntax(session) ? fileOf(template).syntaxReason : null,
    argumentNames: template.arguments.slice(0, MAX_NAMES).map(({ name }) => name),
    hasPriorities: instructionsOf(programOf(template)).some((tag) => "priority" in tag || "clip" in tag),
    fields: fieldsOf(template),
    missing: pairs instanceof CuecardError ? [] : missingValues(template, pairs, renderings),
    offers: offersFor(session.template, template.syntax),
    valueNames: pairs instanceof CuecardError ? [] : pairs.slice(0, MAX_NAMES).flatMap(([name]) => name || []),
    findings: furtherFindings(template, renderings),
    renderings,
  };
}

function fieldsOf(template: Template): ReadArgument[] {
  const readings = readingsOf(programOf(template));
  const named = template.arguments.slice(0, MAX_NAMES).map((each) => ({ ...each, ...readings.get(each.name) }));
  const hasFreeText = template.takesFreeText && !named.some(({ name }) => name === FREE_TEXT.name);
  return hasFreeText ? [...named, FREE_TEXT] : named;
}

function cutsOf(template: Template, { dropped = [] }: Explanation): Cut[] {
  const shown = dropped.slice(0, MAX_FINDINGS);
  const places = warningsWithCuts(programOf(template), { warnings: [], dropped: shown });
  return shown.map((cut, index) => {
    const { start, end, column } = places[index] ?? {};
    const place = { file: cut.file, line: cut.line, column: column ?? 1, start: start ?? 0, end: end ?? 0 };
    return { what: describeDropped(cut), place };
  });
}

/** The page asks for a syntax unless the file, left to itself, has the same. */
function choosesSyntax(session: Session): boolean {
  return templateOptions(session).syntax === undefined;
}

/** The values with a stand-in for each that is missing. One can open a branch that misses more. */
export function completeValues(session: Counted, rounds = MAX_ROUNDS): string {
  const values = addMissingValues(session.values, evaluate(session).missing);
  return values === session.values || rounds === 1 ? values : completeValues({ ...session, values }, rounds - 1);
}

function furtherFindings(template: Template, renderings: Rendering[]): Diagnostic[] {
  const placeOf = ({ file, start }: Diagnostic): string => `${start} ${file}`;
  const reported = new Set(renderings.flatMap(({ diagnostics }) => diagnostics.map(placeOf)));
  return lint(template)
    .filter((finding) => !reported.has(placeOf(finding)))
    .slice(0, MAX_FINDINGS);
}

function missingValues(template: Template, pairs: [string, unknown][], renderings: Rendering[]): ReadArgument[] {
  const diagnostics = renderings.flatMap((rendering) => rendering.diagnostics);
  const reported = new Set(diagnostics.flatMap((each) => each.argument ?? []));
  // A value that `with` passes on is missed under another name, which is no argument.
  if (reported.size === 0 && !diagnostics.some(({ code }) => code === "argument_missing")) return [];
  const given = new Set(pairs.map(([name]) => name));
  const known = new Map(template.arguments.map((argument) => [argument.name, argument]));
  const readings = readingsOf(programOf(template));
  // Diagnostics stop at a limit, so they may not name every required argument.
  const required = template.arguments.filter(({ name, required }) => required && !given.has(name));
  return [...new Set([...reported, ...required.map(({ name }) => name)])].slice(0, MAX_NAMES).map((name) => ({
    ...known.get(name),
    name,
    required: true,
    ...readings.get(name),
  }));
}

/** Core says what to do, and this says where on the page. */
const ON_THE_PAGE: Wording = (remedy) => {
  if (remedy.kind === "model") return "choose a model above the result";
  if (remedy.kind === "media") return "give it an https: or data: URL under Arguments";
  if (remedy.kind === "typedMedia") return "give it { data, mediaType } under Arguments";
  if (remedy.kind === "mediaFile") return "the page reads no files; write a URL in the tag";
  if (remedy.kind === "filter") return `the page runs none of an app's code, so it has no ${quote(remedy.name)}`;
  if (remedy.kind === "publicValue") return "add it to `public` in cuecard.yaml, and open the project's folder";
  if (remedy.kind === "request") return "show the result as messages, and copy that";
  return remedy.kind === "value" && remedy.name !== undefined ? `${wordRemedy(remedy)} under Arguments` : undefined;
};

/** In place of help that names an option of the library. */
const HELP_BY_CODE: Readonly<Record<string, string>> = {
  reference_unresolved: "the page reads no file and fetches no URL; add the text as a partial, under that path",
  tool_undefined: "give it a `description` and an `input` in the front matter",
  api_unfit: "choose OpenAI Responses",
};

export function forPage(diagnostic: Diagnostic): Diagnostic {
  const worded = reworded(diagnostic, ON_THE_PAGE);
  return { ...worded, help: HELP_BY_CODE[worded.code] ?? worded.help };
}
