// `npm run -s cuecard -- ARGS`: this checkout's CLI, freshly built. Only the CLI writes to stdout.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT, run } from "./workspace.mjs";

const cli = join(ROOT, "packages", "cli", "dist", "cli.js");

if (!existsSync(cli)) console.error("Installing and building cuecard for its first run...");
install({ quiet: true });
run("turbo run build --filter @cuecard/cli", { quiet: true });
process.exitCode = spawnSync(process.execPath, [cli, ...process.argv.slice(2)], { stdio: "inherit" }).status ?? 1;
