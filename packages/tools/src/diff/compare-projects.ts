import { isDeepStrictEqual } from "node:util";
import { CuecardError, type Diagnostic, type Template } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { diagnosticFor, isError, positionOf, quote } from "@cuecard/core/diagnostics";
import { compareText } from "@cuecard/core/text";
import { loadTokenizer } from "../tokens/tokenizer.ts";
import { borrowTexts } from "./borrow.ts";
import { breaksBetween } from "./breaks.ts";
import { warning } from "./catalogue.ts";
import { causesOf } from "./causes.ts";
import type { Comparison, PromptChange, Side } from "./comparison.ts";
import { differencesOf } from "./differences.ts";
import { type Changed, editsOf } from "./edits.ts";
import { formatHunks } from "./hunks.ts";
import { type Both, Cases, type Render, renderBoth } from "./renders.ts";
import { countingLinesOnce, tokenChangeOf } from "./token-change.ts";
import { Version } from "./version.ts";

/** A `>>>` line whose URL may not be fetched is compared as it is written. */
const NOT_FETCHED = ["url_forbidden", "reference_unresolved"];

interface Compared extends Changed {
  status: PromptChange["status"];
  errors: Both<readonly Diagnostic[]>;
  renders: Render[];
}

/** Compares the prompts of the same name. Both sides' hosts give the same path to the same file. */
export async function compareProjects(
  before: Side,
  after: Side,
  options: { model?: string } = {},
): Promise<Comparison> {
  const sides = { before, after };
  const cases = { before: new Cases(before, options.model), after: new Cases(after, options.model) };
  const names = new Set(
    [before, after].flatMap(({ templates }) => [...templates.names(), ...templates.unreadableNames()]),
  );
  const changes: Compared[] = [];
  for (const name of [...names].sort(compareText)) {
    const change = await comparePrompt(name, sides, cases);
    if (change) changes.push(change);
  }
  if (changes.length === 0) return { prompts: [], edits: [], diagnostics: cases.after.warnings };

  const count = countingLinesOnce(await loadTokenizer());
  const renames = findRenames(changes);
  const prompts = changes.map((change): PromptChange => {
    const { name, status, causes, hunks, renders } = change;
    const reasons = reasonsOf(change, renames.get(name));
    const counted = tokenChangeOf(soundVersions(change), renders, count);
    return { name, status, causes, ...counted, breaking: reasons.length > 0, reasons, diff: formatHunks(hunks) };
  });
  const renamed = new Set([...renames].flat());
  const edits = await editsOf(
    changes.filter(({ name }) => !renamed.has(name)),
    cases,
  );
  return { prompts, edits, diagnostics: [...diagnosticsOf(changes), ...cases.after.warnings] };
}

async function comparePrompt(name: string, sides: Both<Side>, cases: Both<Cases>): Promise<Compared | null> {
  const [old, now] = [sides.before.templates.get(name), sides.after.templates.get(name)];
  const modelsAgree = isDeepStrictEqual(sides.before.config.models, sides.after.config.models);
  if (old && now && modelsAgree && isDeepStrictEqual(inputsOf(old), inputsOf(now))) return null;

  const errors = { before: errorsOf(sides.before, name), after: errorsOf(sides.after, name) };
  const errorsAgree = isDeepStrictEqual(messagesOf(errors.before), messagesOf(errors.after));
  const after = now ? new Version(now) : null;
  const before = old ? withTodaysUrls(new Version(old), after) : null;
  const versions = { before, after };
  const isSound = errors.before.length === 0 && errors.after.length === 0;
  const renders = isSound ? await renderBoth(versions, cases) : [];
  const hunks = differencesOf(versions, renders);
  const [was, is] = [old ?? errors.before[0], now ?? errors.after[0]];
  const status = was && is ? "changed" : was ? "removed" : "added";
  if (status === "changed" && hunks.length === 0 && errorsAgree) return null;
  const path = now?.path ?? old?.path ?? errors.after[0]?.file ?? errors.before[0]?.file ?? name;
  const causes = before && after ? causesOf({ before, after }, sides) : [path];
  return { name, status, versions, causes, hunks, errors, renders };
}

/** All that a template is compiled from. Most prompts are settled by this, with no parse. */
function inputsOf(template: Template): unknown {
  const { text, options, heading } = compileDataOf(template);
  const references = options.references && { ...options.references, texts: { ...options.references.texts } };
  return [text, { ...options, references, filters: Object.keys(options.filters ?? {}) }, heading];
}

/** What a URL holds has no history. */
function withTodaysUrls(before: Version, after: Version | null): Version {
  const urls = before.program.referenced.map(({ key }) => key).filter((key) => key.includes("://"));
  return after ? borrowTexts(before, after, urls) : before;
}

function errorsOf({ templates }: Side, name: string): readonly Diagnostic[] {
  try {
    const found = templates.require(name).validate();
    return found.filter((diagnostic) => isError(diagnostic) && !NOT_FETCHED.includes(diagnostic.code));
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    return thrown.diagnostics.filter(({ code }) => code !== "template_unknown");
  }
}

function messagesOf(errors: readonly Diagnostic[]): string[] {
  return errors.map(({ message }) => message);
}

function soundVersions({ versions, errors }: Compared): Both<Version | null> {
  return {
    before: errors.before.length === 0 ? versions.before : null,
    after: errors.after.length === 0 ? versions.after : null,
  };
}

/** The new name of each removed prompt that an added one equals. */
function findRenames(changes: readonly Compared[]): Map<string, string> {
  const keyOf = (version: Version): string => JSON.stringify([version.meaning, version.heading]);
  const added = new Map<string, string>();
  for (const { name, status, versions } of changes) {
    if (status === "added" && versions.after) added.set(keyOf(versions.after), name);
  }
  const renames = new Map<string, string>();
  for (const { name, status, versions } of changes) {
    const newName = status === "removed" && versions.before && added.get(keyOf(versions.before));
    if (newName) renames.set(name, newName);
  }
  return renames;
}

function reasonsOf(change: Compared, newName: string | undefined): string[] {
  if (change.status === "added") return [];
  if (change.status === "removed") return [newName ? `it is now named ${quote(newName)}` : "it was removed"];
  const { before, after } = soundVersions(change);
  const [error] = newErrorsOf(change);
  if (error) return [`${before ? "it no longer renders" : "it has a new error"}: ${error.message}`];
  const breaks = before && after ? breaksBetween(before.template, after.template) : [];
  // A case finds what no analysis can, such as a new name that only one branch needs.
  const failures = change.renders.flatMap(({ name, after: now }) =>
    now instanceof CuecardError ? `the case ${quote(name)} now fails: ${now.diagnostics[0]?.message}` : [],
  );
  return breaks.length > 0 ? breaks : failures;
}

function newErrorsOf({ errors }: Compared): Diagnostic[] {
  const known = messagesOf(errors.before);
  return errors.after.filter(({ message }) => !known.includes(message));
}

/** Only an error that the change brought is one here. That of a partial is reported once, and not for each prompt. */
function diagnosticsOf(changes: readonly Compared[]): Diagnostic[] {
  const found = changes.flatMap((change) => {
    const [added, [old]] = [newErrorsOf(change), change.errors.before];
    if (!old || added.length > 0 || change.status === "removed") return added;
    const [kept] = change.errors.after;
    const message = kept
      ? `${positionOf(kept)} was broken before, and still is: ${kept.message}`
      : `${positionOf(old)} was broken before: ${old.message}`;
    const help = "its text is compared as it is written, with no renders and no check of its arguments";
    return diagnosticFor(warning("revision_broken", message, help), (kept ?? old).file);
  });
  return [...new Map(found.map((one) => [JSON.stringify([positionOf(one), one.message]), one])).values()];
}
