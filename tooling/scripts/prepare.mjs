// Makes `npm install git+URL` work. npm clones the repository and runs this twice: while it installs the clone's
// dependencies, and again just before it packs the clone.
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  unlinkSync,
} from "node:fs";
import { basename, join } from "node:path";
import { install, MANIFEST, PNPM, ROOT, run } from "./workspace.mjs";

const isPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm");
const isInstallingClone = Boolean(process.env._PACOTE_NO_PREPARE_);

if (isInstallingClone) detachGlobalFolder();
else if (!isPnpm) {
  buildEverything();
  for (const name of MANIFEST.bundleDependencies) replaceHardLinks(join(ROOT, "node_modules", name));
}

/**
 * Under `-g`, npm's first pass turns the package's global folder into a link to the temporary clone. It would then
 * unpack through the link, delete the clone, and report success with nothing installed. The link also replaces any
 * dependency already unpacked there, which is why package.json bundles them.
 * @returns {void}
 */
function detachGlobalFolder() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== "true" || !prefix) return;
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const folder = join(prefix, modules, MANIFEST.name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(ROOT)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

/**
 * Builds the packages and the playground's page, each after those it depends on, and then the bundles in dist/.
 * @returns {void}
 */
function buildEverything() {
  // npx and pnpm would inherit the outer `-g`.
  const env = { npm_config_global: "false", npm_config_location: "project" };
  // Nobody who installs cuecard should download the engines that it is measured against, or Jest.
  install({ env, without: ["@cuecard/bench", "@cuecard/app-tests", "@cuecard/vscode"] });
  run(`${PNPM} --recursive run build`, { env });
  run("node tooling/scripts/bundle-libraries.mjs");
}

/**
 * pnpm installs equal files as hard links to one another. npm's tar sometimes deadlocks on such a pair ("Exit handler
 * never called!"), and otherwise leaves the second file out of the install.
 * @param {string} folder
 * @returns {void}
 */
function replaceHardLinks(folder) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (!stats.isFile() || stats.nlink === 1) continue;
    copyFileSync(path, `${path}.tmp`);
    renameSync(`${path}.tmp`, path);
  }
}
