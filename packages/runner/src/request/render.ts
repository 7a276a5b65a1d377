import {
  CuecardError,
  type Diagnostic,
  type Explanation,
  type Prompt,
  type RenderOptions,
  type Values,
} from "@cuecard/core";
import { filesOf, listArguments, programOf, walk, warningsWithCuts } from "@cuecard/core/analysis";
import { diagnosticFor } from "@cuecard/core/diagnostics";
import { readScanned, type ScannedFile } from "../project/scan.ts";
import { warning } from "./catalogue.ts";

type Pair = readonly [key: string, value: unknown];

export type Rendered = Pick<Explanation, "messages" | "outputSchema" | "decisions" | "warnings">;

/** Gives a function that renders all the prompts as one, for a file or for the project. */
export function rendererOf(
  prompts: readonly Prompt[],
  values: Values | undefined,
  options: RenderOptions,
): (file: ScannedFile | null) => Rendered {
  const valuesFor = valuesForFiles(prompts, values);
  const doubtful = new Set(prompts.filter(mayHoldMoreThanText));

  return (file) => {
    const { byPrompt, warnings } = valuesFor(file);
    const renders = prompts.map((prompt, index) => {
      const own = byPrompt[index] ?? [];
      if (doubtful.has(prompt)) requireText(prompt, own, options);
      const explained = prompt.explain(own, options);
      return { ...explained, warnings: warningsWithCuts(programOf(prompt), explained) };
    });
    return {
      messages: renders.flatMap(({ messages }) => messages).filter(({ content }) => content.trim() !== ""),
      outputSchema: renders.findLast(({ outputSchema }) => outputSchema !== null)?.outputSchema ?? null,
      decisions: renders.flatMap(({ decisions }) => decisions),
      warnings: [
        ...warnings,
        ...renders.flatMap(({ warnings }) => warnings).filter((found) => holdsForAll(found, renders)),
      ],
    };
  };
}

/** Gives a function that joins a file's path and text to the run's values, for each of the prompts. */
export function valuesForFiles(
  prompts: readonly Prompt[],
  values: Values | undefined,
): (file: ScannedFile | null) => { byPrompt: Pair[][]; warnings: Diagnostic[] } {
  const given = pairsOf(values);
  const namesOf = prompts.map((prompt) => new Set(listArguments(programOf(prompt)).map(({ name }) => name)));
  const isNamed = (key: string): boolean => namesOf.some((names) => names.has(key));

  return (file) => {
    const offered: Pair[] = [];
    if (file && isNamed("file")) offered.push(["file", file.path]);
    if (file && isNamed("file_content")) offered.push(["file_content", readScanned(file)]);
    const displaced = given.filter(([key]) => offered.some(([name]) => name === key));
    const pairs = [...offered, ...given.filter((pair) => !displaced.includes(pair))];
    return {
      // What one prompt names must not land in another's $ARGUMENTS.
      byPrompt: namesOf.map((names) => pairs.filter(([key]) => names.has(key) || !isNamed(key))),
      warnings: displaced.map(displacedByFiles),
    };
  };
}

function mayHoldMoreThanText(prompt: Prompt): boolean {
  let may = false;
  for (const { code } of filesOf(programOf(prompt))) {
    walk(code, ({ kind }) => {
      may ||= kind === "media" || kind === "messages";
    });
  }
  return may;
}

/** `explain` puts a label in the place of such a part, and a model must never be sent that. */
function requireText(prompt: Prompt, values: Values, options: RenderOptions): void {
  try {
    prompt.assemble(values, options);
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    const help =
      "`run` sends only text unless it is bare: pass --bare, or print the request with `cuecard render --to`";
    throw new CuecardError(
      thrown.diagnostics.map((found) =>
        found.code === "message_not_text" ? { ...found, help, advice: undefined } : found,
      ),
    );
  }
}

function displacedByFiles([key]: Pair): Diagnostic {
  const message = `the value of \`${key}\` is passed over, since --files sets it for each file`;
  return diagnosticFor(warning("setting_ignored", message, `leave out \`${key}\``));
}

/** An iterable is read once, since it has to serve every file. */
function pairsOf(values: Values | undefined): Pair[] {
  return values && Symbol.iterator in Object(values) ? [...(values as Iterable<Pair>)] : Object.entries(values ?? {});
}

/** A value is unused only if no prompt uses it. */
function holdsForAll({ code, message, line }: Diagnostic, renders: readonly Rendered[]): boolean {
  if (code !== "argument_unused" || line !== null) return true;
  return renders.every(({ warnings }) => warnings.some((other) => other.message === message));
}
