// Runs each hostile shape at a tenth of its limit and at the limit, in a process with a 512 MB heap.

import { spawnSync } from "node:child_process";
import { SHAPES } from "./shapes.ts";
import { CuecardError } from "./subjects.ts";

const MOST_SECONDS = Number(process.env.FUZZ_TIMEOUT ?? 60);
/** Ten times the input may take this many times as long: collecting garbage costs more in a fuller heap. */
const MOST_GROWTH = 30;
const NOISE_MILLISECONDS = 500;

/** Measures one shape in this process. Gives whether it grew in proportion. */
export function measure(name: string): boolean {
  const { size, run } = SHAPES.get(name) ?? { size: 0, run: (): void => {} };
  let outcome = "";
  const [small = 0, large = 0] = [Math.floor(size / 10), size].map((at) => {
    const before = process.cpuUsage();
    try {
      run(at);
      outcome = "result";
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      outcome = thrown.diagnostics[0]?.code ?? "";
    }
    const { user, system } = process.cpuUsage(before);
    const milliseconds = Math.round((user + system) / 1000);
    process.stdout.write(`${milliseconds} ms, ${Math.round(process.resourceUsage().maxRSS / 1024)} MB; `);
    return milliseconds;
  });
  process.stdout.write(outcome);
  return large < NOISE_MILLISECONDS || large < small * MOST_GROWTH;
}

/** Gives whether every shape whose name matches passed. */
export function checkGrowth(script: string, pattern: RegExp): boolean {
  const passes = [...SHAPES.keys()]
    .filter((name) => pattern.test(name))
    .map((name) => {
      const flags = ["--max-old-space-size=512", "--single-threaded-gc", script, "--shape", name];
      const { status, signal, stdout, stderr } = spawnSync(process.execPath, flags, {
        encoding: "utf8",
        timeout: MOST_SECONDS * 1000,
      });
      const cause = signal === "SIGTERM" ? "timed out" : (/^(?:\w*Error|FATAL).{0,100}/m.exec(stderr)?.[0] ?? "");
      console.log(`${status === 0 ? "ok  " : "FAIL"} ${name}: ${stdout}${cause}`);
      return status === 0;
    });
  return passes.length > 0 && !passes.includes(false);
}
