import { CuecardError, type Diagnostic, formatDiagnostics } from "@cuecard/core";
import { type RuleSwitches, withoutSilenced, withStrictness } from "@cuecard/core/diagnostics";
import { showControls } from "@cuecard/core/text";
import { type Paint, paintByRole, withFinalNewline, writeStderr, writeStdout } from "./streams.ts";
import { forCommandLine } from "./wording.ts";

interface OutputFlags {
  json?: boolean;
  strict?: boolean;
  quiet?: boolean;
  color?: boolean;
}

/** What a command prints under `--json`. */
interface JsonResult {
  warnings?: readonly Diagnostic[];
  diagnostics?: readonly Diagnostic[];
}

export function formatJson(result: object): string {
  const { warnings, diagnostics } = result as JsonResult;
  const worded = Array.isArray(result)
    ? result
    : { ...result, warnings: warnings?.map(forCommandLine), diagnostics: diagnostics?.map(forCommandLine) };
  return `${JSON.stringify(worded, null, 2)}\n`;
}

/** Everything that a command says: results on stdout, the rest on stderr, in the form that the flags ask for. */
export class Reporter {
  #flags: OutputFlags;
  #isStdoutReserved = false;
  #rules: RuleSwitches | undefined;

  /** Starts from the raw words, so that a command line that does not parse still fails in the form that it asked for. */
  constructor(words: readonly string[]) {
    const flags = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
    this.#flags = { json: flags.includes("--json"), color: !flags.includes("--no-color") };
  }

  configure(flags: OutputFlags): void {
    this.#flags = flags;
  }

  /** From now on, a warning that the project turns off is not shown, and does not fail `--strict`. */
  obey(rules: RuleSwitches | undefined): void {
    this.#rules = rules;
  }

  /** For warnings that go into a result, and so do not pass through `warn`. */
  unsilenced<Found extends Diagnostic>(diagnostics: readonly Found[]): Found[] {
    return withoutSilenced(diagnostics, this.#rules);
  }

  /** From now on a failure goes to stderr, whatever the flags say. */
  reserveStdout(): void {
    this.#isStdoutReserved = true;
  }

  get wantsJson(): boolean {
    return this.#flags.json === true && !this.#isStdoutReserved;
  }

  paintFor(stream: NodeJS.WriteStream): Paint {
    return paintByRole(stream, this.#flags.color !== false);
  }

  print(text: string): void {
    writeStdout(withFinalNewline(text));
  }

  note(text: string): void {
    if (!this.#flags.quiet) writeStderr(`${this.paintFor(process.stderr)("strong", "note")}: ${showControls(text)}\n`);
  }

  /** Under `--strict`, fails if there is a warning. */
  refuseIfStrict(warnings: readonly Diagnostic[]): void {
    const refused = this.#flags.strict ? this.unsilenced(warnings) : [];
    if (refused.length > 0) throw new CuecardError(withStrictness(refused, this.#flags));
  }

  /** Call this before printing the result, since it fails under `--strict`. */
  warn(warnings: readonly Diagnostic[]): void {
    this.refuseIfStrict(warnings);
    this.advise(warnings);
  }

  /** Shows warnings that not even `--strict` turns into errors. */
  advise(warnings: readonly Diagnostic[]): void {
    const shown = this.#flags.quiet ? [] : this.unsilenced(warnings);
    if (shown.length > 0) this.#draw(shown);
  }

  fail(found: readonly Diagnostic[]): void {
    const diagnostics = this.unsilenced(found);
    if (this.wantsJson) writeStdout(formatJson({ diagnostics }));
    else this.#draw(diagnostics);
  }

  #draw(diagnostics: readonly Diagnostic[]): void {
    writeStderr(
      withFinalNewline(formatDiagnostics(diagnostics.map(forCommandLine), { paint: this.paintFor(process.stderr) })),
    );
  }
}
