import { columnsOf } from "@cuecard/core/terminal";
import { showControls } from "@cuecard/core/text";
import type { ApprovalRequest, Operator } from "@cuecard/runner";
import { isCi } from "../arguments/fill.ts";
import type { Invocation } from "../command.ts";
import { visible } from "../explain/look.ts";
import { isStdinRedirected } from "../input/inputs.ts";
import { paintDiff } from "../output/diff-lines.ts";
import type { Paint } from "../output/streams.ts";
import type { RunFlags } from "./flags.ts";
import { pipedLines } from "./piped-lines.ts";
import { Terminal } from "./terminal.ts";

const YES = /^\s*y(es)?\s*$/i;
const QUESTIONS = { write: "Write this?", command: "Run this?", stop: "Stop the run?" };

export interface ClosableOperator extends Operator {
  close(): void;
}

/** Approval comes only from a keyboard, never from a pipe, and only where the question can be seen. */
export function createOperator(
  { flags, reporter }: Invocation<RunFlags>,
  onInterrupt: () => void,
): ClosableOperator | undefined {
  const { stdin, stderr } = process;
  const isScripted = flags.interactive && !stdin.isTTY && !stdin.readableEnded;
  const isAttended = stderr.isTTY && (stdin.isTTY || isStdinRedirected());
  const canApprove = flags.input && (flags.interactive || !isCi());
  const terminal = !isScripted && isAttended && (canApprove || flags.interactive) && Terminal.open(onInterrupt);
  if (!terminal)
    return flags.interactive ? { ...pipedLines(), approve: async () => false, canApprove: false } : undefined;

  const paint = reporter.paintFor(stderr);
  return {
    canApprove,
    readLine: () => terminal.readLine(paint("strong", "› ")),
    approve: async (request) => {
      const question = `${paint("strong", QUESTIONS[request.kind])} [y/N] `;
      return canApprove && YES.test((await terminal.ask(formatApproval(request, paint), question)) ?? "");
    },
    close: () => terminal.close(),
  };
}

/** The gutter keeps a model's text from passing for ours. The runner has shown the summary, but it may scroll away. */
function formatApproval({ kind, summary, detail }: ApprovalRequest, paint: Paint): string {
  // The runner has already said that it is paused.
  if (kind === "stop") return "";
  const text = detail.replace(/\n$/, "");
  const lines = showControls(text).split("\n");
  const quoted = (kind === "write" ? paintDiff(text, paint) : lines).map((line) => `${paint("gutter", "│")} ${line}\n`);
  const { rows, columns } = process.stderr;
  const height = lines.reduce(
    (sum, line) => sum + Math.ceil((columnsOf(line.replaceAll("\t", " ".repeat(8))) + 2) / (columns || 80)),
    0,
  );
  const reminder = `${visible(summary)}: this takes ${height} rows, so scroll up to read it all\n`;
  return quoted.join("") + (height + 2 > (rows || 24) ? reminder : "");
}
