import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { causeOf } from "@cuecard/core/files";
import { z } from "zod";
import { startOf } from "../shorten.ts";
import { requireApproval } from "./approval.ts";
import { failed } from "./catalogue.ts";
import { requireNoNewMark } from "./keys.ts";
import { MAX_OUTPUT } from "./limits.ts";
import { asOwnChange, type ToolOptions } from "./options.ts";
import type { Tool } from "./tool.ts";

const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 600;
const MAX_PRINTED = 16_000_000;
/** How long a process that left the group may keep the pipes open. */
const DRAIN_MS = 1000;
/** Dropped on both sides of a cut, where a part of a key would not be recognised. */
const CUT_MARGIN = 500;
const IS_WINDOWS = process.platform === "win32";
const SECRET_VARIABLE = /API_?KEY|_KEY$|(?:^|_)(?:TOKEN|SECRET|PASSWORD)(?:_|$)/i;

const inputSchema = z.object({
  command: z.string().min(1),
  timeout_seconds: z.number().positive().max(MAX_SECONDS).optional().describe(`${DEFAULT_SECONDS} by default`),
});

export function runCommandTool(options: ToolOptions): Tool<z.infer<typeof inputSchema>> {
  return {
    name: "run_command",
    group: "command",
    description:
      `Run a command with ${IS_WINDOWS ? "cmd.exe" : "/bin/sh"} in the project's root, and get its output and exit code. ` +
      "It has no input, and what it leaves in the background is ended. The user may refuse.",
    inputSchema,
    async run({ command, timeout_seconds: seconds = DEFAULT_SECONDS }, { signal }): Promise<string> {
      if (command.includes("\0")) throw failed("a command cannot hold a NUL character");
      requireNoNewMark("", command, options);
      if (options.allowRun !== true) {
        await requireApproval({ kind: "command", summary: "run a command", detail: command }, options, signal);
      }
      const { output, ending, wasStopped } = await asOwnChange(options, () =>
        execute(command, seconds, options, signal),
      );
      signal.throwIfAborted();
      const report = `${output}${output === "" || output.endsWith("\n") ? "" : "\n"}[${ending}]`;
      if (wasStopped) throw failed(report);
      return report;
    },
  };
}

interface Outcome {
  output: string;
  ending: string;
  wasStopped: boolean;
}

async function execute(command: string, seconds: number, options: ToolOptions, signal: AbortSignal): Promise<Outcome> {
  const child = spawn(command, {
    shell: true,
    cwd: options.root,
    env: withoutKeys(options),
    stdio: ["ignore", "pipe", "pipe"],
    // Its own process group, which can be ended whole, and which the terminal's first Ctrl+C does not reach.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const output = new HeadAndTail();
  let stopped: string | undefined;
  const stop = (why: string): void => {
    stopped ??= `stopped: ${why}`;
    killGroup(child);
  };
  const cancel = (): void => stop("the run was cancelled");
  let timer = setTimeout(() => stop(`it ran for more than ${seconds} s`), seconds * 1000);
  signal.addEventListener("abort", cancel);
  process.on("exit", cancel);
  try {
    return await new Promise((resolve, reject) => {
      child.on("error", (thrown) => reject(failed(`cannot start the command: ${causeOf(thrown)}`)));
      const streams = [child.stdout, child.stderr];
      for (const stream of streams) {
        stream.setEncoding("utf8").on("data", (chunk: string) => {
          output.add(chunk);
          if (output.length > MAX_PRINTED) stop(`it printed more than ${MAX_PRINTED} characters`);
        });
      }
      child.on("exit", () => {
        killGroup(child);
        clearTimeout(timer);
        timer = setTimeout(() => streams.map((stream) => stream.destroy()), DRAIN_MS);
      });
      child.on("close", (code, killedBy) => {
        const ending = stopped ?? (code === null ? `ended by ${killedBy}` : `exit code ${code}`);
        resolve({ output: output.text(options.secrets), ending, wasStopped: stopped !== undefined });
      });
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    process.off("exit", cancel);
  }
}

function withoutKeys({ environment, secrets }: ToolOptions): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(environment).filter(([name, value = ""]) => !SECRET_VARIABLE.test(name) && secrets(value) === value),
  );
}

function killGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // The group has already ended.
  }
}

/** Keeps both ends of a long output: the first error is near the start, and the summary is at the end. */
class HeadAndTail {
  length = 0;
  #head = "";
  #tail = "";

  add(chunk: string): void {
    const room = MAX_OUTPUT / 2 - this.#head.length;
    this.length += chunk.length;
    this.#head += chunk.slice(0, room);
    this.#tail = (this.#tail + chunk.slice(room)).slice(-MAX_OUTPUT / 2);
  }

  text(secrets: ToolOptions["secrets"]): string {
    if (this.length <= MAX_OUTPUT) return secrets(this.#head + this.#tail);
    const head = startOf(secrets(this.#head), -CUT_MARGIN);
    const tail = secrets(this.#tail)
      .slice(CUT_MARGIN)
      .replace(/^[\udc00-\udfff]/, "");
    return `${head}\n[cut: ${this.length - MAX_OUTPUT + 2 * CUT_MARGIN} characters left out]\n${tail}`;
  }
}
