// Bundles the fuzzer with the workspace's source, which Node 20 cannot import, and runs it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cuecard-fuzz-"));
const outfile = join(folder, "fuzz.cjs");
try {
  await build({
    entryPoints: [join(root, "tooling/fuzz/main.ts")],
    bundle: true,
    platform: "node",
    conditions: ["cuecard-source"],
    outfile,
    logLevel: "error",
  });
  const flags = ["--max-old-space-size=512", outfile, ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, flags, { cwd: root, stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
