// The other end of warm-cli.ts.

import { once } from "node:events";
import { receiveMessageOnPort, workerData } from "node:worker_threads";

const { port, isRunning } = workerData;

// Each command adds its own listeners for signals.
process.setMaxListeners(0);

for (let count = 0; ; count++) {
  Atomics.wait(isRunning, 0, 0);
  const { words, env } = receiveMessageOnPort(port).message;
  const output = { stdout: capture(process.stdout), stderr: capture(process.stderr) };
  Object.assign(process, { argv: [process.execPath, "cuecard", ...words], env, exitCode: undefined });
  // With a new query the entry runs again, and the chunks that it imports stay loaded.
  await import(`../dist/chunks/main.js?${count}`);
  // This is where a process would end.
  await once(process, "beforeExit");
  port.postMessage({ status: process.exitCode, stdout: output.stdout(), stderr: output.stderr() });
  Atomics.store(isRunning, 0, 0);
  Atomics.notify(isRunning, 0);
}

/** Gives a function that gives the text written from now on. */
function capture(stream) {
  const chunks = [];
  stream.write = (chunk, done) => {
    chunks.push(Buffer.from(chunk));
    done?.();
    return true;
  };
  return () => Buffer.concat(chunks).toString();
}
