import { styleText } from "node:util";
import { formatDiagnostics } from "@cuecard/core";
import { error, failure } from "@cuecard/core/diagnostics";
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
} satisfies Record<string, Parameters<typeof styleText>[0]>;

/** Colours with no meaning of their own, for telling things apart. */
export const TINTS = ["cyan", "yellow", "magenta", "green", "blueBright", "redBright"] as const;

export type Paint = (role: keyof typeof STYLES, text: string) => string;

/** Colours text for a stream that is a terminal, unless the user has turned colour off. */
export function paintFor(stream: NodeJS.WriteStream, wanted: boolean): Paint {
  if (!wanted || !stream.isTTY || process.env.NO_COLOR || process.env.TERM === "dumb") return (_, text) => text;
  return (role, text) => styleText(STYLES[role], text, { validateStream: false });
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
