import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/**
 * Runs a TypeScript entry at the root of the workspace, with this process's arguments, and takes its exit code.
 * @param {string} entry
 * @param {string[]} nodeFlags
 */
export async function runBundled(entry, nodeFlags = []) {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), "cuecard-bundle-"));
  const outfile = join(folder, "main.cjs");
  try {
    await build({
      entryPoints: [join(root, entry)],
      bundle: true,
      platform: "node",
      conditions: ["cuecard-source"],
      outfile,
      logLevel: "error",
    });
    const flags = [...nodeFlags, outfile, ...process.argv.slice(2)];
    process.exitCode = spawnSync(process.execPath, flags, { cwd: root, stdio: "inherit" }).status ?? 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
