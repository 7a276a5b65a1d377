import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

export const WINDOW = 8192;

/** A real `llama-server`. The tests have a network of their own, so any port is free. */
export class LlamaServer {
  readonly url: string;
  readonly #child;
  readonly #closed: Promise<unknown>;
  #log = "";

  constructor(port: number, words: readonly string[]) {
    const program = process.env.LLAMA_SERVER;
    if (!program) throw new Error("llama.cpp is not installed; start these tests with `npm run test:clients`");
    this.url = `http://127.0.0.1:${port}`;
    const settings = `--host 127.0.0.1 --port ${port} -t 1 -c ${WINDOW} -np 1 --seed 1 --jinja --offline --no-webui`;
    this.#child = spawn(program, [...settings.split(" "), ...words], { env: {}, stdio: ["ignore", "ignore", "pipe"] });
    this.#child.stderr.on("data", (chunk) => {
      this.#log += chunk;
    });
    this.#closed = once(this.#child, "close");
  }

  /** 503 means that it is loading, and 200 that it is ready. */
  async untilHealthIs(status: number): Promise<void> {
    while (this.#child.exitCode === null && this.#child.signalCode === null) {
      const response = await fetch(`${this.url}/health`).catch(() => null);
      if (response?.status === status) return;
      await sleep(50);
    }
    throw new Error(`llama-server ended:\n${this.#log}`);
  }

  async stop(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#closed;
  }
}
