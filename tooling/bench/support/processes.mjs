/** @import { Sampler } from "./sampling.mjs" */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/workspace.mjs";

export const CLI = join(ROOT, "packages", "cli", "dist", "cli.js");

// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter each ratio to it.
const BARE_ENVIRONMENT = { PATH: process.env.PATH };

/**
 * An empty folder that is removed when this process exits.
 * @returns {string}
 */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cuecard-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Samples the milliseconds that a whole Node process takes. One untimed run fills the file cache first.
 * @param {readonly string[]} words What follows `node`.
 * @param {string} cwd
 * @param {(stdout: string) => void} verify Throws unless the process did its work.
 * @returns {Sampler}
 */
export function processSampler(words, cwd, verify) {
  /** @returns {number} */
  function sample() {
    const start = performance.now();
    const { error, status, stdout, stderr } = spawnSync(process.execPath, words, {
      cwd,
      env: BARE_ENVIRONMENT,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    const elapsed = performance.now() - start;
    assert.ifError(error);
    assert.equal(status, 0, `\`node ${words.join(" ")}\` failed:\n${stderr}`);
    verify(stdout);
    return elapsed;
  }
  sample();
  return sample;
}
