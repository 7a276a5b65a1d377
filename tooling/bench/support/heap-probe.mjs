// For `node --expose-gc --import heap-probe.mjs`, in a process with an IPC channel: answers each message with its live heap in bytes.
import assert from "node:assert/strict";

process.on("message", () => {
  assert(globalThis.gc, "the probe needs --expose-gc");
  globalThis.gc();
  process.send?.(process.memoryUsage().heapUsed);
});
