// Runs the workspace's tools. Node's own modules only: this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @type {{ name: string, version: string, packageManager: string, bundleDependencies: string[] }} */
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** The pinned pnpm, on a machine that has only npm. */
export const PNPM = `npx --yes ${MANIFEST.packageManager}`;

/** @typedef {{ quiet?: boolean, env?: NodeJS.ProcessEnv }} RunOptions `quiet` shows output only after a failure. */

/**
 * Runs one of our own command lines at the root. It never reads standard input, which may be meant for cuecard.
 * @param {string} command
 * @param {RunOptions} [options]
 * @returns {boolean}
 */
export function succeeds(command, { quiet = false, env } = {}) {
  const output = quiet ? "pipe" : "inherit";
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", output, output],
    maxBuffer: Number.POSITIVE_INFINITY,
    env: {
      ...process.env,
      PATH: [join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: "1",
      ...env,
    },
  });
  if (status !== 0 && quiet) process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  return status === 0;
}

/**
 * Like `succeeds`, but a failure ends this process.
 * @param {string} command
 * @param {RunOptions} [options]
 * @returns {void}
 */
export function run(command, options) {
  if (succeeds(command, options)) return;
  console.error(`error: \`${command}\` failed`);
  process.exit(1);
}

/**
 * Installs exactly what the lockfile names, replacing a node_modules that npm made.
 * @param {RunOptions & { without?: string[] }} [options] `without` names workspace packages to leave out.
 * @returns {void}
 */
export function install({ without = [], ...options } = {}) {
  const filter = without.map((name) => ` --filter "!${name}"`).join("");
  run(`${PNPM} install --frozen-lockfile --prod=false --config.confirm-modules-purge=false${filter}`, options);
}
