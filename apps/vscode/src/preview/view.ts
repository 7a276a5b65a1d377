// The server's answers, as the page draws them.

import { posix } from "node:path";
import { lessExtension } from "@cuecard/core/files";
import type { CasesResult, LspLocation, LspProblem, RenderResult } from "@cuecard/tools/language";
import type { Piece, Problem, View } from "./messages.ts";
import type { Targets } from "./targets.ts";

/** A template with one of its test cases, or with only its defaults. */
export interface Choice {
  template: string;
  name?: string;
  location?: LspLocation;
}

const NO_CASE = "No test case";

export function fileNameOf(uri: string): string {
  return decodeURIComponent(posix.basename(uri));
}

/** The server escapes a URI in the editor's way only while the file is open. */
export function isSameFile(one: string, other = ""): boolean {
  const spell = (uri: string): string =>
    decodeURIComponent(uri).replace(/^file:\/\/\/[a-z]:/i, (drive) => drive.toLowerCase());
  return spell(one) === spell(other);
}

/** Those with a test case come first. */
export function choicesOf({ templates, cases }: CasesResult): Choice[] {
  return [...cases, ...templates.map((template) => ({ template }))];
}

/** The template is named if it is not the file itself. */
export function labelOf({ template, name = NO_CASE }: Choice, file: string): string {
  return isSameFile(template, file) ? name : `${fileNameOf(template)}: ${name}`;
}

export function messagesOf({ text, messages, spans }: RenderResult, targets: Targets): View["messages"] {
  if (text === null) return null;
  let next = 0;
  return messages.map(({ role, start, end }) => {
    const pieces: Piece[] = [];
    // The spans in between hold the blank line that joins two messages.
    for (let span = spans[next]; span && span.start < end; span = spans[++next]) {
      if (span.end <= start) continue;
      const { kind, source, argument } = span;
      const piece = text.slice(span.start, span.end);
      const origin = argument === undefined ? placeOf(source) : `${argument}, at ${placeOf(source)}`;
      pieces.push({ kind, text: piece, origin, target: targets.add(source, kind === "text" ? piece : undefined) });
    }
    return { role, pieces };
  });
}

export function problemOf({ severity, message, help, location }: LspProblem, targets: Targets): Problem {
  return { severity, message, help, place: placeOf(location), target: targets.add(location) };
}

export function notATemplate(file: string): View["note"] {
  const how =
    "Move it to the folder that `templates` names in `cuecard.yaml`, or give it front matter with `syntax: rich`.";
  return { text: `${fileNameOf(file)} is not a template, and no template includes it. ${how}` };
}

export function howToGiveValues(template: string): View["note"] {
  return {
    text: `Values come from test cases. Write one in \`${lessExtension(fileNameOf(template))}.test.yaml\`, beside the template:`,
    sample: "- name: a first case\n  arguments:\n    NAME: VALUE",
  };
}

function placeOf({ uri, range }: LspLocation): string {
  return `${fileNameOf(uri)}:${range.start.line + 1}`;
}
