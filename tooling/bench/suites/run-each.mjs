// `cuecard run --each`, as a whole process, against a server that only waits.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { waitingServer } from "../support/model-server.mjs";
import { CLI, scratchFolder } from "../support/processes.mjs";
import { describeSampling, figure, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";

const FEW = 1000;
const MANY = 10_000;
const JOBS = 16;
const REPLY_MS = 50;
const ROUNDS = 3;
const IDEAL_SECONDS = (FEW * REPLY_MS) / JOBS / 1000;

const scratch = scratchFolder();
const server = await waitingServer(REPLY_MS);
/** @returns {Promise<number>} */
async function timeFew() {
  return (await runRows(FEW, [])).seconds;
}
const time = (await interleave([timeFew], ROUNDS))(timeFew);
const few = await measureMemory(FEW);
const many = await measureMemory(MANY);
server.close();

printReport("Running a data set", [
  `Rows of 1 kB at \`--jobs ${JOBS}\`, against a server on loopback that answers in one chunk after ${REPLY_MS} ms. ` +
    `The ideal for ${FEW.toLocaleString("en")} is ${figure(IDEAL_SECONDS)} s. ${describeSampling(ROUNDS)} ` +
    "The longer run and the memory are measured once. Start-up is included. " +
    "The live heap is what a full collection leaves as the last row is sent, so a leak would show there.",
  table(
    ["Rows", "Seconds", "Peak RSS, MB", "Live heap, MB"],
    [
      [FEW.toLocaleString("en"), withSpread(time), figure(few.peak), figure(few.live)],
      [MANY.toLocaleString("en"), figure(many.seconds), figure(many.peak), figure(many.live)],
    ],
  ),
  targetTable([
    { what: "Time over the ideal", value: time.median / IDEAL_SECONDS, unit: "×", bound: "at most", must: 1.5 },
    { what: "Peak RSS for ten times the rows", value: many.peak / few.peak, unit: "×", bound: "at most", must: 1.25 },
    { what: "Live heap for ten times the rows", value: many.live / few.live, unit: "×", bound: "at most", must: 1.25 },
  ]),
]);

/**
 * @param {number} rows
 * @returns {Promise<{ seconds: number, peak: number, live: number }>} The last two in megabytes.
 */
async function measureMemory(rows) {
  const probe = new URL(`../support/memory-probe.mjs?requests=${rows}`, import.meta.url);
  const { seconds, folder } = await runRows(rows, ["--expose-gc", "--import", probe.href]);
  return { seconds, ...JSON.parse(readFileSync(join(folder, "memory.json"), "utf8")) };
}

/**
 * @param {number} rows
 * @param {string[]} nodeFlags
 * @returns {Promise<{ seconds: number, folder: string }>}
 */
async function runRows(rows, nodeFlags) {
  const folder = mkdtempSync(join(scratch, "run-"));
  writeFileSync(join(folder, "triage.md"), "Sort this ticket:\n\n{{ticket}}\n");
  const lines = Array.from({ length: rows }, (_, id) =>
    JSON.stringify({ id, ticket: `${id} ${"It broke. ".repeat(100)}` }),
  );
  writeFileSync(join(folder, "rows.jsonl"), `${lines.join("\n")}\n`);
  const words = `run ./triage.md --model compatible:m --each rows.jsonl --keep id --jobs ${JOBS} -o results.jsonl -q`;
  const before = server.requests();
  const start = performance.now();
  const child = spawn(process.execPath, [...nodeFlags, CLI, ...words.split(" ")], {
    cwd: folder,
    env: { HOME: folder, COMPATIBLE_BASE_URL: server.url },
    stdio: ["ignore", "ignore", "inherit"],
  });
  assert.deepEqual(await once(child, "close"), [0, null]);
  const seconds = (performance.now() - start) / 1000;
  assert.equal(server.requests() - before, rows);
  const results = readFileSync(join(folder, "results.jsonl"), "utf8").trimEnd().split("\n");
  assert.equal(results.filter((line, id) => JSON.parse(line).kept.id === id).length, rows);
  return { seconds, folder };
}
