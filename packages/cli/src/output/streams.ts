import { formatDiagnostics } from "@cuecard/core";
import { error, failure } from "@cuecard/core/diagnostics";
import { paintFor, type Style, type StyledRow } from "@cuecard/core/terminal";
import { causeOf, EXIT, hasCode } from "../failure.ts";

const STYLES = {
  error: ["bold", "red"],
  warning: ["bold", "yellow"],
  gutter: ["blue"],
  strong: ["bold"],
  faint: ["dim"],
  cyan: ["cyan"],
  yellow: ["yellow"],
  magenta: ["magenta"],
  green: ["green"],
  blueBright: ["blueBright"],
  redBright: ["redBright"],
} satisfies Record<string, Style[]>;

/** Colours with no meaning of their own, for telling things apart. */
export const TINTS = ["cyan", "yellow", "magenta", "green", "blueBright", "redBright"] as const;

export type PaintRole = keyof typeof STYLES;

export type Paint = (role: PaintRole, text: string) => string;

/** Colours text by what it means. */
export function paintByRole(stream: NodeJS.WriteStream, wanted: boolean): Paint {
  const paint = paintFor(stream, wanted);
  return (role, text) => paint(text, ...STYLES[role]);
}

export function paintRow(row: StyledRow<PaintRole>, paint: Paint): string {
  return row.map(({ text, styles }) => styles.reduce((painted, role) => paint(role, painted), text)).join("");
}

export function writeStdout(text: string): void {
  write(process.stdout, text, onStdoutError);
}

/** Resolves once the reader has taken the data, so that a slow one holds the writer back. */
export function sendToStdout(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => write(process.stdout, data, onStdoutError, (thrown) => thrown || resolve()));
}

export function writeStderr(text: string): void {
  // A message that nobody can read must not change the result.
  write(process.stderr, text, ignore);
}

export function withFinalNewline(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}

function write(
  stream: NodeJS.WriteStream,
  data: string | Uint8Array,
  onError: (thrown: Error) => void,
  onDone?: (thrown?: Error | null) => void,
): void {
  if (stream.listenerCount("error", onError) === 0) stream.on("error", onError);
  stream.write(data, onDone);
}

function onStdoutError(thrown: Error): void {
  // The reader has all that it wants, as in `cuecard list | head -1`.
  if (hasCode(thrown, "EPIPE")) process.exit();
  const { diagnostics } = failure(error("output_unwritable", `cannot write to standard output: ${causeOf(thrown)}`));
  writeStderr(withFinalNewline(formatDiagnostics(diagnostics)));
  process.exit(EXIT.failure);
}

function ignore(): void {}
