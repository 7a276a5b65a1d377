import { createInterface } from "node:readline";
import { type Argument, CuecardError, compile, type Template } from "@cuecard/core";
import { isError } from "@cuecard/core/diagnostics";
import { showControls } from "@cuecard/core/text";
import { EXIT } from "../failure.ts";
import type { Reporter } from "../output/reporter.ts";
import { type Paint, writeStderr } from "../output/streams.ts";
import { FORMS, typeOf, valueOfArgument } from "./typed-text.ts";
import type { Pair } from "./words.ts";

/** Asks for each argument on the terminal, until the answer fits. Gives undefined if the user ends the input. */
export async function askFor(
  wanted: readonly Argument[],
  template: Template,
  reporter: Reporter,
): Promise<Pair[] | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on("SIGINT", () => {
    writeStderr("\n");
    process.exit(EXIT.interrupted);
  });
  // One iterator for all the questions keeps lines that were typed ahead.
  const lines = terminal[Symbol.asyncIterator]();
  try {
    const answers: Pair[] = [];
    for (const argument of wanted) {
      terminal.setPrompt(questionFor(argument, template, reporter.paintFor(process.stderr)));
      let value: unknown;
      while (value === undefined) {
        terminal.prompt();
        const line = await lines.next();
        if (line.done) return undefined;
        value = readAnswer(line.value, argument, template);
      }
      answers.push([argument.name, value]);
    }
    return answers;
  } finally {
    writeStderr("\n");
    terminal.close();
  }
}

function questionFor(argument: Argument, template: Template, paint: Paint): string {
  const type = typeOf(argument, template);
  const form = type && FORMS[type];
  const hint = [argument.description, form, argument.choices?.join(" | ")].filter(Boolean).join("; ");
  return `${paint("strong", showControls(argument.name))}${hint && paint("faint", ` (${showControls(hint)})`)}: `;
}

/** Gives undefined for an answer that is worth asking again: a stray Enter must not leave a hole in the prompt. */
function readAnswer(line: string, argument: Argument, template: Template): unknown {
  if (line.trim() === "") return undefined;
  const { name, choices } = argument;
  try {
    const value = valueOfArgument(choices ? line.trim() : line, argument, template);
    // The engine judges it now, so that one slip does not cost all the answers.
    compile("", { arguments: { [name]: { type: typeOf(argument, template), choices } } }).render([[name, value]]);
    return value;
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    for (const { message } of thrown.diagnostics.filter(isError)) writeStderr(`${showControls(message)}\n`);
    return undefined;
  }
}
