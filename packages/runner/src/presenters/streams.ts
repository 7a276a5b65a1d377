/** As much of a Node stream as a presenter needs. */
export interface OutputStream {
  write(text: string): unknown;
  on?(event: "error", listener: () => void): unknown;
  isTTY?: boolean;
  columns?: number;
  rows?: number;
}

/** Where `consolePresenter` and `richPresenter` write, and how much. */
export interface TerminalOptions {
  stdout?: OutputStream;
  stderr?: OutputStream;
  /** Also shows each step's usage and time. */
  verbose?: boolean;
  /** Shows only replies, errors, questions and the lists that the user asked for. */
  quiet?: boolean;
  /** False turns colour off. It is never used outside a terminal, or under `NO_COLOR` or `TERM=dumb`. */
  color?: boolean;
  /** For replies that go elsewhere, such as to files. Their reasoning is hidden too. */
  hidesReplies?: boolean;
}

const guarded = new WeakSet<OutputStream>();

/** A message that nobody can read must not end the run. */
export function writeMessage(stream: OutputStream, text: string): void {
  try {
    if (!guarded.has(stream)) stream.on?.("error", ignore);
    guarded.add(stream);
    stream.write(text);
  } catch {}
}

export function ignore(): void {}
