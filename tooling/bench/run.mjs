// `npm run bench [-- SUITE...]`. A suite is a script in suites/ that prints its own report.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { install, ROOT, run } from "../scripts/workspace.mjs";

const FOLDER = join(ROOT, "tooling", "bench", "suites");

const suites = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => basename(file, ".mjs"))
  .sort();
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`error: there is no suite ${JSON.stringify(unknown)}; the suites are ${suites.join(", ")}`);
  process.exit(2);
}

// Quiet, so that standard output holds only the Markdown.
console.error("Installing and building...");
install({ quiet: true });
run('turbo run build --filter "./packages/*"', { quiet: true });

// A process each, so that no suite inherits another's heap or optimised code.
for (const name of asked.length > 0 ? asked : suites) {
  console.error(`Running ${name}...`);
  const { status } = spawnSync(process.execPath, [join(FOLDER, `${name}.mjs`)], { stdio: "inherit" });
  if (status !== 0) {
    console.error(`error: the suite ${name} failed`);
    process.exitCode = 1;
  }
}
