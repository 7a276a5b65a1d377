// A project and an empty home, in which programs run with a bare environment.

import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";

export type Files = Readonly<Record<string, string>>;

export interface Outcome {
  isSuccess: boolean;
  stdout: string;
  stderr: string;
}

export const CUECARD = join(import.meta.dirname, "../../../packages/cli/dist/cli.js");
const TIMEOUT_MS = 150_000;

/** The path of a file in one of the packages of versions.json. */
export function installed(path: string): string {
  const folder = process.env.CLIENT_PACKAGES;
  if (!folder) throw new Error("the clients are not installed; start these tests with `npm run test:clients`");
  return join(folder, path);
}

export class Sandbox {
  readonly #root = mkdtempSync(join(tmpdir(), "box-"));
  readonly home = join(this.#root, "home");
  readonly project = join(this.#root, "project");
  readonly #bin = join(this.#root, "bin");

  constructor() {
    if (Object.keys(networkInterfaces()).join() !== "lo")
      throw new Error("the network is not isolated; start these tests with `npm run test:clients`");
    for (const folder of [this.home, this.project, this.#bin]) mkdirSync(folder);
    symlinkSync(process.execPath, join(this.#bin, "node"));
  }

  write(files: Files, folder = this.project): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  }

  run(program: string, words: readonly string[], variables: Readonly<Record<string, string>> = {}): Promise<Outcome> {
    const env = { PATH: `${this.#bin}:/usr/bin:/bin`, HOME: this.home, TMPDIR: this.#root, ...variables };
    const options = { cwd: this.project, env, timeout: TIMEOUT_MS, killSignal: "SIGKILL" } as const;
    return new Promise((resolve) => {
      const child = execFile(program, words, options, (failure, stdout, stderr) =>
        resolve({ isSuccess: failure === null, stdout, stderr: stderr || (failure?.message ?? "") }),
      );
      child.stdin?.end();
    });
  }

  cuecard(...words: string[]): Promise<Outcome> {
    return this.run(process.execPath, [CUECARD, ...words]);
  }
}
