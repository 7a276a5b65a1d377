// `npm run test:clients -- [SUITE] [FILTER]`: tries cuecard in real clients. They are installed with the network, and run without it.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { install, ROOT, run } from "../scripts/workspace.mjs";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "cuecard-clients");
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;
const SUITES = ["agents", "llama", "neovim", "vscode"];

/**
 * The words that start a command with nothing but loopback. Only root can do so without a user namespace.
 * @returns {string[]}
 */
function findIsolation() {
  const flags = process.getuid?.() === 0 ? ["--net"] : ["--net", "--map-root-user"];
  const words = [...flags, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const { status, stderr, error } = spawnSync("unshare", [...words, "true"], { env: { PATH }, encoding: "utf8" });
  if (status === 0) return words;
  console.error(
    `error: the clients were not run, because their network cannot be isolated: ${error?.message ?? stderr.trim()}`,
  );
  console.error("help: this needs Linux, `unshare` (util-linux) and `ip` (iproute2), and user namespaces or root");
  process.exit(1);
}

/**
 * Each set of versions has a folder of its own, which appears only when its install is whole.
 * @returns {string}
 */
function installPackages() {
  const dependencies = JSON.parse(readFileSync(join(import.meta.dirname, "versions.json"), "utf8"));
  const manifest = JSON.stringify({ private: true, dependencies });
  const folder = join(CACHE, createHash("sha256").update(manifest).digest("hex").slice(0, 12));
  if (existsSync(folder)) return folder;
  console.error(`Installing ${Object.keys(dependencies).join(", ")} in ${folder}`);
  const draft = `${folder}.partial`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  writeFileSync(join(draft, "package.json"), manifest);
  run('cd "$DRAFT" && npm install --prefix . --ignore-scripts --no-audit --no-fund', { env: { DRAFT: draft } });
  renameSync(draft, folder);
  return folder;
}

/**
 * A program from conda-forge, unless a variable names the user's own. A conda environment cannot be moved, so a file marks
 * it as whole.
 * @param {string} variable
 * @param {string} program
 * @param {string} spec `name=version`, and perhaps `=build`.
 * @returns {string}
 */
function installProgram(variable, program, spec) {
  const own = process.env[variable];
  if (own) return own;
  const [name, version] = spec.split("=");
  const folder = join(CACHE, `${name}-${version}`);
  const mark = join(folder, ".installed");
  if (!existsSync(mark)) {
    if (spawnSync("micromamba", ["--version"]).error) {
      console.error(`error: ${name} cannot be installed, because \`micromamba\` was not found`);
      console.error(`help: install it, set ${variable} to your own \`${program}\`, or run only \`-- agents\``);
      process.exit(1);
    }
    console.error(`Installing ${name} ${version} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    run('micromamba create -qy -p "$FOLDER" --override-channels -c conda-forge "$SPEC"', {
      env: { FOLDER: folder, SPEC: spec },
    });
    writeFileSync(mark, "");
  }
  return join(folder, "bin", program);
}

const [first = "", ...rest] = process.argv.slice(2);
const suite = SUITES.includes(first) ? first : null;
const filters = suite ? ["--dir", suite, ...rest] : process.argv.slice(2);

const isolation = findIsolation();
install({ quiet: true });
run("turbo run build --filter @cuecard/cli", { quiet: true });
const chosen = suite ? [suite] : SUITES;
const clients = {
  ...(chosen.includes("agents") && { CLIENT_PACKAGES: join(installPackages(), "node_modules") }),
  ...(chosen.includes("llama") && {
    LLAMA_SERVER: installProgram("LLAMA_SERVER", "llama-server", "llama.cpp=9222=cpu*"),
  }),
  ...(chosen.includes("neovim") && { NEOVIM: installProgram("NEOVIM", "nvim", "nvim=0.12.2") }),
  ...(chosen.includes("vscode") && {
    CODE_SERVER: installProgram("CODE_SERVER", "code-server", "code-server=4.114.0"),
    CHROMIUM_PATH: process.env.CHROMIUM_PATH,
  }),
};

// Agents read settings from the folders above their own, so they work outside the checkout.
const scratch = mkdtempSync(join(tmpdir(), "cuecard-clients-"));
const vitest = [process.execPath, join(ROOT, "node_modules/vitest/vitest.mjs"), "run", ...filters];
const { status } = spawnSync("unshare", [...isolation, ...vitest], {
  cwd: import.meta.dirname,
  stdio: "inherit",
  env: { PATH, HOME: scratch, TMPDIR: scratch, ...clients, NO_COLOR: process.env.NO_COLOR },
});
rmSync(scratch, { recursive: true, force: true });
process.exitCode = status ?? 1;
