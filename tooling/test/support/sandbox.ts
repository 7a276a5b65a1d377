import { execFile, execSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { ROOT } from "../../scripts/workspace.mjs";

/** What the test run adds to the environment, and a user's shell lacks. Registry and proxy settings stay. */
const INHERITED =
  /^(npm_(?!config_(.*registry|.*proxy|cafile|cache|userconfig|\/\/))|pnpm_|turbo_|vitest|node_(env|path)$|git_(dir|index_file|work_tree)$)/i;

const REGISTRY = execSync("npm config get registry", { encoding: "utf8" }).trim();

/** A temporary folder outside the checkout, where commands see none of its tools and have a global prefix of their own. */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "cuecard-install-")));

  /** Makes a folder that holds `files`, and returns its path. */
  folder(name: string, files: Record<string, string> = {}): string {
    const folder = join(this.root, name);
    mkdirSync(folder);
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  }

  /** Runs a command in `cwd`, whose `global/` is npm's global prefix. A failure throws, with all the output. */
  async run(cwd: string, command: string, ...args: string[]) {
    const env = this.#environmentIn(cwd);
    mkdirSync(join(cwd, "global", "lib"), { recursive: true });
    const running = promisify(execFile)(command, args, { cwd, env, maxBuffer: Number.POSITIVE_INFINITY });
    running.child.stdin.end();
    return running.catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
  }

  /** Starts a server, which ends with the test. So do its children, since a package manager may stand before it. */
  start(cwd: string, command: string, ...args: string[]) {
    const child = spawn(command, args, { cwd, env: this.#environmentIn(cwd), detached: true });
    onTestFinished(() => {
      if (child.exitCode === null) process.kill(-child.pid);
    });
    return child;
  }

  /** Commits the working tree, with its uncommitted changes, to a new repository, and returns that one's path. */
  async snapshot(): Promise<string> {
    const repository = this.folder("cuecard.git");
    const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
    const git = (...args) =>
      this.run(this.root, "git", "-C", ROOT, `--git-dir=${repository}`, `--work-tree=${ROOT}`, ...args);
    await this.run(this.root, "git", "init", "--bare", repository);
    await git("add", "--all");
    await git(...settings.flatMap((setting) => ["-c", setting]), "commit", "--no-verify", "-m", "Snapshot");
    return repository;
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true });
  }

  #environmentIn(cwd: string): NodeJS.ProcessEnv {
    return {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
      PATH: process.env.PATH.split(delimiter)
        .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
        .join(delimiter),
      npm_config_prefix: join(cwd, "global"),
      npm_config_prefer_offline: "true",
      npm_config_audit: "false",
      npm_config_fund: "false",
      npm_config_update_notifier: "false",
      // Yarn has a registry of its own, and its current versions do not read npm's settings.
      npm_config_registry: REGISTRY,
      YARN_NPM_REGISTRY_SERVER: REGISTRY,
      YARN_ENABLE_TELEMETRY: "0",
      YARN_GLOBAL_FOLDER: join(this.root, "yarn"),
      YARN_CACHE_FOLDER: join(this.root, "yarn", "cache"),
    };
  }
}
