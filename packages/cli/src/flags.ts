import { CuecardError, type CustomFilter, describeModel, type Syntax } from "@cuecard/core";
import { SYNTAXES } from "@cuecard/core/syntax";
import { withSetting } from "@cuecard/core/values";
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError, usageError } from "./failure.ts";

/** The flags that every command takes, before or after its name. Those that shape the output are the `Reporter`'s. */
export interface SharedFlags {
  dir?: string;
  syntax?: Syntax;
  recursive?: boolean;
  maxTemplates?: number;
  /** A valid id. `Workspace.llm` describes it. */
  model?: string;
  allowRead?: string[];
  allowHost?: string[];
  /** The functions that the module of `--filters` exports. */
  filters?: Record<string, CustomFilter>;
  filtersFile?: string;
  /** What all the `--set` flags say about `public`. */
  set?: Record<string, unknown>;
}

export function addSharedFlags(program: Command): void {
  program
    .option("--dir <folder>", "the templates folder", parsePath)
    .addOption(new Option("--syntax <name>", "how to read templates").choices(SYNTAXES))
    .option("--recursive", "read subfolders too")
    .option("--no-recursive", "do not, whatever cuecard.yaml says")
    .option("--max-templates <count>", "the most templates that a folder may hold", parseCount)
    .option("--model <provider:id>", "the model that the prompt is for", parseModel)
    .option("--allow-read <path>", "let templates read this path (repeatable)", collectPath)
    .option("--allow-host <host>", "let templates read URLs on this host (repeatable)", collect)
    .option("--set <public.key=value>", "set a value for ${public.key} (repeatable)", collectSetting)
    .option("--filters <file>", "run this module, and use the functions that it exports as filters", parsePath)
    .option("--json", "print the result, or the failure, as JSON")
    .option("--strict", "turn warnings into errors")
    .option("-q, --quiet", "print no warnings or notes")
    .option("--no-color", "print no colours");
}

/** Gathers the values of a repeatable flag. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** An unset shell variable must not turn into "here", least of all after --allow-read. */
export function parsePath(text: string): string {
  if (text === "") throw new InvalidArgumentError("Give it a path, or leave it out.");
  return text;
}

export function collectPath(text: string, earlier?: readonly string[]): string[] {
  return collect(parsePath(text), earlier);
}

export interface KeyedPath {
  key: string;
  path: string;
}

/** Gathers the `key=PATH` values of a flag. */
export function keyedPathsOf(flag: string, example: string): (text: string, earlier?: KeyedPath[]) => KeyedPath[] {
  return (text, earlier = []) => {
    const [, key, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (key === undefined || path === undefined) {
      throw usageError(`${flag} needs key=PATH, but got \`${text}\``, `for example, ${flag} ${example}`);
    }
    return [...earlier, { key, path }];
  };
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("Use a whole number above 0.");
  return Number(text);
}

function collectSetting(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, path, value] = /^public\.([^=.]+(?:\.[^=.]+)*)=(.*)$/s.exec(text) ?? [];
  if (path === undefined) throw new InvalidArgumentError("Write public.KEY=VALUE; nothing else can be set.");
  return withSetting(earlier, path, value);
}

function parseModel(text: string): string {
  try {
    describeModel(text);
    return text;
  } catch (thrown) {
    throw thrown instanceof CuecardError ? new UsageError(thrown.diagnostics) : thrown;
  }
}

/** Names with commas between them. The flag may be repeated. */
export function parseColumns(written: string, earlier: readonly string[] = []): string[] {
  const names = written.split(",").map((name) => name.trim());
  if (names.includes("")) throw new InvalidArgumentError("Write the columns' names with commas between them.");
  return [...earlier, ...names];
}
