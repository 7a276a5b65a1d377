// A new process spends up to half a second on loading the split bundle and the tokenizer. So the commands that only read,
// write and print are run one after another in a thread that has those loaded.

import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

const COMMANDS = ["diff", "explain", "export", "generate", "init", "styles", "test"];
const TIMEOUT_MS = 50_000;

let thread: ReturnType<typeof startThread> | undefined;

/** `render` is in the split bundle only with these flags. Without them it is in the quick one, which needs a process. */
export function suitsWarmThread([command = "", ...rest]: readonly string[]): boolean {
  return command === "render"
    ? rest.some((word) => /^--(?:to|format|budget)\b/.test(word))
    : COMMANDS.includes(command);
}

/** Blocks until the command has ended, like `spawnSync`. */
export function runWarm(words: readonly string[], cwd: string, env: object) {
  thread ??= startThread();
  const { worker, port, isRunning } = thread;
  // Threads share the working folder, and only this one can change it.
  const ownFolder = process.cwd();
  process.chdir(cwd);
  port.postMessage({ words, env });
  Atomics.store(isRunning, 0, 1);
  Atomics.notify(isRunning, 0);
  Atomics.wait(isRunning, 0, 1, TIMEOUT_MS);
  process.chdir(ownFolder);
  const ended = receiveMessageOnPort(port);
  if (ended) return ended.message as { status: number; stdout: string; stderr: string };
  void worker.terminate();
  thread = undefined;
  throw new Error(`cuecard ${words.join(" ")} crashed or did not end`);
}

function startThread() {
  const { port1: port, port2: ownPort } = new MessageChannel();
  const isRunning = new Int32Array(new SharedArrayBuffer(4));
  const options = { workerData: { port: ownPort, isRunning }, transferList: [ownPort], execArgv: [] };
  const worker = new Worker(new URL("warm-thread.mjs", import.meta.url), options);
  worker.unref();
  return { worker, port, isRunning };
}
