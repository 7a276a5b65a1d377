import type { Interrupts } from "@cuecard/runner";
import { EXIT } from "../failure.ts";

/**
 * Hands Ctrl+C to the runner, and ends the process at its second stage. The signal is aborted however the process
 * ends, so that no command of the model's outlives it.
 */
export function handleSignals(interrupts: Interrupts): AbortSignal {
  const ending = new AbortController();
  process.once("exit", () => ending.abort());
  process.on("SIGINT", () => interrupts.press());
  process.once("SIGHUP", () => process.exit(EXIT.hungUp));
  process.once("SIGTERM", () => process.exit(EXIT.terminated));
  // The runner's own listeners come first: they draw the notice.
  interrupts.signal.addEventListener("abort", () => queueMicrotask(() => process.exit(EXIT.interrupted)));
  return ending.signal;
}
