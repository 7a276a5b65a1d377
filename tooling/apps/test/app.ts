import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import onePackage from "../../../package.json" with { type: "json" };
import { copyOnePackage } from "../../scripts/one-package.mjs";
import manifest from "../package.json" with { type: "json" };

export const ROOT = join(import.meta.dirname, "../../..");
export const CLI = join(ROOT, "packages/cli/dist/cli.js");

const OTHERS = Object.keys(manifest.devDependencies).filter((name) => !name.startsWith("@cuecard/"));

/** A folder with `files` and the built package. It is removed when the test ends. */
export function newApp(files: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cuecard-app-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const place = (name: string) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    return join(root, name);
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(place(name), text);

  // A copy, since Jest would follow a link out of node_modules, and then transform what it must take as it is.
  copyOnePackage(place("node_modules/cuecard"));
  const link = (name: string, from: string) =>
    symlinkSync(join(from, "node_modules", name), place(`node_modules/${name}`));
  for (const name of OTHERS) link(name, join(import.meta.dirname, ".."));
  for (const name of [...Object.keys(onePackage.dependencies), "@types/node"]) link(name, ROOT);

  /** Runs Node there, with none of the developer's settings or keys. A failure throws, with all the output. */
  const node = (words: string[], { env = {}, input = "" } = {}) => {
    const running = promisify(execFile)(process.execPath, words, { cwd: root, env: { HOME: root, ...env } });
    running.child.stdin.end(input);
    return running.catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
  };
  return { root, node };
}
