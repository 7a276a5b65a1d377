import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { CommandEntry, CommandModule } from "./command.ts";
import { COMMANDS } from "./commands/index.ts";
import { type UsageError, usageError } from "./failure.ts";
import { addSharedFlags } from "./flags.ts";
import { importFilters } from "./input/filters.ts";
import type { Reporter } from "./output/reporter.ts";
import { writeStdout } from "./output/streams.ts";

const EXAMPLES = [
  "cuecard init",
  'cuecard render bugfix test=parses_crlf file=src/parse.ts "only on CI"',
  "git diff | cuecard render review",
  "cuecard list --dir .claude/commands",
];

/** Parses the command line, then loads and runs the command that it names. */
export async function runProgram(words: readonly string[], reporter: Reporter): Promise<void> {
  const program = createProgram(reporter);
  if (commandIn(words, program)?.reservesStdout) reporter.reserveStdout();
  let chosen: Command | undefined;
  program.hook("preSubcommand", async (_, command) => {
    chosen = command;
    const entry = COMMANDS.find(({ name }) => name === command.name());
    if (entry !== undefined) attach(await entry.load(), command, words, reporter);
  });
  try {
    await program.parseAsync(withHelpAsFlag(words), { from: "user" });
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown;
    if (thrown.exitCode !== 0) throw asUsageError(thrown, chosen);
  }
}

function createProgram(reporter: Reporter): Command {
  const program = new Command("cuecard")
    .description("Prompts are files: write one once, and fill it in per run.")
    .exitOverride()
    .helpCommand(false)
    .helpOption("-h, --help", "show this help")
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut: writeStdout, writeErr: () => {} })
    .addHelpText("before", formatExamples(EXAMPLES))
    .addHelpText("after", "\nRun `cuecard COMMAND --help` for a command's own flags.");
  addSharedFlags(program);
  program.version(manifest.version, "-V, --version", "print the version");
  // Parsed values replace the reporter's first guess before anything can fail.
  program.hook("preAction", () => reporter.configure(program.opts()));
  for (const { name, summary } of COMMANDS) program.command(name).description(summary);
  return program;
}

/** Commander refuses a shared flag's value before it says which command was named. */
function commandIn(words: readonly string[], program: Command): CommandEntry | undefined {
  const takesValue = (word?: string): boolean =>
    program.options.some(({ long, required }) => required && long === word);
  const first = words.find((word, index) => !word.startsWith("-") && !takesValue(words[index - 1]));
  return COMMANDS.find(({ name }) => name === first);
}

function attach(module: CommandModule, command: Command, words: readonly string[], reporter: Reporter): void {
  module.configure?.(command);
  command.addHelpText("before", formatExamples(module.examples));
  const literalCount = words.includes("--") ? words.length - words.indexOf("--") - 1 : 0;
  command.action(async () => {
    const { filters, ...rest } = command.optsWithGlobals<{ filters?: string }>();
    const flags =
      filters === undefined ? rest : { ...rest, filters: await importFilters(filters), filtersFile: filters };
    return module.run({ operands: command.args, literalCount, flags, reporter });
  });
}

/** Commander's own `help COMMAND` would print the help before the command is loaded. */
function withHelpAsFlag(words: readonly string[]): readonly string[] {
  return words.length === 0 || words[0] === "help" ? [...words.slice(1), "--help"] : words;
}

function formatExamples(examples: readonly string[]): string {
  return `Examples:\n${examples.map((line) => `  ${line}\n`).join("")}`;
}

function asUsageError({ code, message }: CommanderError, command: Command | undefined): UsageError {
  const seeHelp = `see \`cuecard ${command ? `${command.name()} ` : ""}--help\``;
  if (code === "commander.help") return usageError("no command was given", seeHelp);

  const [, headline = message, suggestion] = /^error: (.*?)\.?(?:\n\(Did you mean (.*)\?\))?$/s.exec(message) ?? [];
  const takesValues = command?.options.some(({ long }) => long === "--args");
  const mayBeValue = code === "commander.unknownOption" && takesValues;
  const advice = mayBeValue ? "pass a value as key=value, and put `--` before text that starts with a dash" : "";
  if (suggestion !== undefined) return usageError(headline, `did you mean ${suggestion}? ${advice}`.trim());
  return usageError(headline, advice ? `${advice}; ${seeHelp}` : seeHelp);
}
