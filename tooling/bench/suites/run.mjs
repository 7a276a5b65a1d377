// `cuecard run` over a thousand files, as a whole process, against a server that only waits.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { waitingServer } from "../support/model-server.mjs";
import { CLI, scratchFolder } from "../support/processes.mjs";
import { describeSampling, figure, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";

const FILES = 1000;
const JOBS = 16;
const REPLY_MS = 50;
const ROUNDS = 3;
const IDEAL_SECONDS = (FILES * REPLY_MS) / JOBS / 1000;

const folder = scratchFolder();
writeFileSync(join(folder, "review.md"), "Review {{file}}:\n\n{{file_content}}\n");
mkdirSync(join(folder, "src"));
for (let id = 0; id < FILES; id++) {
  writeFileSync(join(folder, "src", `part${id}.ts`), `export const value = ${id};\n`.repeat(50));
}

const server = await waitingServer(REPLY_MS);

/** @returns {Promise<number>} */
function everyFile() {
  rmSync(join(folder, "notes"), { recursive: true, force: true });
  return measure(FILES);
}
/** @returns {Promise<number>} */
function resumed() {
  return measure(0, "--resume");
}
const summaryOf = await interleave([everyFile, resumed], ROUNDS);
server.close();

printReport("Running", [
  `${FILES.toLocaleString("en")} files at \`--jobs ${JOBS}\` with \`--out-dir\` and the default tools, against a server on ` +
    `loopback that answers in one chunk after ${REPLY_MS} ms. The ideal is ${figure(IDEAL_SECONDS)} s. ` +
    `${describeSampling(ROUNDS)} Start-up is included.`,
  table(
    ["Run", "Seconds"],
    [
      ["Every file", withSpread(summaryOf(everyFile))],
      ["`--resume`, nothing left", withSpread(summaryOf(resumed))],
    ],
  ),
  targetTable([
    {
      what: "Time over the ideal",
      value: summaryOf(everyFile).median / IDEAL_SECONDS,
      unit: "×",
      bound: "at most",
      must: 3,
    },
  ]),
]);

/**
 * @param {number} expectedRequests
 * @param {...string} flags
 * @returns {Promise<number>} Seconds.
 */
async function measure(expectedRequests, ...flags) {
  const words = `run ./review.md --model compatible:m --files src --jobs ${JOBS} --out-dir notes`.split(" ");
  const env = { HOME: folder, COMPATIBLE_BASE_URL: server.url };
  const before = server.requests();
  const start = performance.now();
  const child = spawn(process.execPath, [CLI, ...words, ...flags], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let stderr = "";
  child.stderr.on("data", (bytes) => {
    stderr += bytes;
  });
  const [status] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  assert.equal(status, 0, stderr.slice(-2000));
  assert.equal(server.requests() - before, expectedRequests);
  assert.equal(readdirSync(join(folder, "notes", "src")).length, FILES);
  return seconds;
}
