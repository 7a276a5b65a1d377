// All that differs between two versions of one prompt.

import { CuecardError } from "@cuecard/core";
import { computesPaths, type Program } from "@cuecard/core/analysis";
import { stringify } from "yaml";
import { changedLines, type Hunk, hunksOf } from "./hunks.ts";
import type { Both, Render } from "./renders.ts";
import { hunksOfFile, inEitherSpacing, isEdited } from "./used-file.ts";
import type { Version } from "./version.ts";

export function differencesOf(versions: Both<Version | null>, renders: readonly Render[]): Hunk[] {
  const { before, after } = versions;
  const ofRenders = before && after ? inRenders(renders) : [];
  return [
    ...inHeading(versions),
    ...notShownBy(ofRenders, inText(versions)),
    ...ofRenders,
    ...(before && after ? inCandidates(before, after) : []),
    ...inData("media", before?.media(), after?.media()),
  ];
}

export function inHeading({ before, after }: Both<Version | null>): Hunk[] {
  const [old, now] = [before?.heading, after?.heading];
  return [
    ...(before && after ? hunksOf("syntax", before.program.syntax, after.program.syntax) : []),
    ...Object.keys({ ...old, ...now }).flatMap((title) => inData(title, old?.[title], now?.[title])),
    ...inModel(before?.program.request, after?.program.request),
  ];
}

/** What `models` in cuecard.yaml says of the prompt's own model. Another model is a change of the settings. */
function inModel(before: Program["request"], after: Program["request"]): Hunk[] {
  return before?.model === after?.model ? inData("model", before?.llm, after?.llm) : [];
}

function inText({ before, after }: Both<Version | null>): Hunk[] {
  if (before?.meaning === after?.meaning) return [];
  return inEitherSpacing((spacing) => hunksOf("template", before?.text(spacing) ?? null, after?.text(spacing) ?? null));
}

/** A render shows no changed tag, and may reach only one of two places that changed alike. */
function notShownBy(ofRenders: readonly Hunk[], ofText: readonly Hunk[]): Hunk[] {
  const unshown = new Map<string, number>();
  for (const line of changedLines(ofText)) unshown.set(line, (unshown.get(line) ?? 0) + 1);
  for (const line of changedLines(ofRenders)) unshown.set(line, (unshown.get(line) ?? 0) - 1);
  return ofText.filter((hunk) => changedLines([hunk]).some((line) => (unshown.get(line) ?? 0) > 0));
}

/** The files that a computed include could name. */
function inCandidates(before: Version, after: Version): Hunk[] {
  if (!computesPaths(after.program)) return [];
  const paths = new Set([...before.files.keys(), ...(before.noticesNewFiles ? after.files.keys() : [])]);
  return [...paths].flatMap((path) => {
    const [old, now] = [before.files.get(path), after.files.get(path)];
    const isNamed = Boolean((old ?? now)?.parts.length);
    return isNamed || (old && now && !isEdited(old, now)) ? [] : hunksOfFile(`may include ${path}`, old, now);
  });
}

/** Of cases that change alike, the first stands for all. */
function inRenders(renders: readonly Render[]): Hunk[] {
  const alike = new Map<string, Hunk[]>();
  for (const { name, before, after } of renders) {
    const hunks =
      after instanceof CuecardError
        ? hunksOf(`case "${name}" fails`, null, after.diagnostics.map(({ message }) => message).join("\n"))
        : hunksOf(`case "${name}"`, transcriptOf(before), transcriptOf(after));
    const key = changedLines(hunks).join("\n");
    if (!alike.has(key)) alike.set(key, hunks);
  }
  return [...alike.values()].flat();
}

function transcriptOf(render: Render["before"]): string | null {
  if (!render) return null;
  const { messages, text } = render;
  if (messages.length === 1 && messages[0]?.role === "user") return text;
  return messages.map(({ role, content }) => `[${role}]\n${content}`).join("\n");
}

function inData(title: string, before: unknown, after: unknown): Hunk[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const yamlOf = (data: unknown): string | null =>
    Object.keys(data ?? {}).length > 0
      ? stringify(data, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd()
      : null;
  return hunksOf(title, yamlOf(before), yamlOf(after));
}
