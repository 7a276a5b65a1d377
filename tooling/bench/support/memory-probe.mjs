// For `node --expose-gc --import "memory-probe.mjs?requests=N"`: writes memory.json at exit, in megabytes.
// Only a process itself can tell its peak memory on every system.
import assert from "node:assert/strict";
import { subscribe } from "node:diagnostics_channel";
import { writeFileSync } from "node:fs";

let left = Number(new URL(import.meta.url).searchParams.get("requests"));
let live = 0;

// At exit the run would have let go of whatever it had piled up.
subscribe("undici:request:create", () => {
  if (--left !== 0) return;
  assert(globalThis.gc, "the probe needs --expose-gc");
  globalThis.gc();
  live = process.memoryUsage().heapUsed / 1e6;
});

process.on("exit", () => {
  assert(live > 0, "the last request was never seen");
  writeFileSync("memory.json", JSON.stringify({ live, peak: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
});
