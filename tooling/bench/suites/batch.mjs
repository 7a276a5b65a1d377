// A million rows through `render --each`, as a whole process.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, scratchFolder } from "../support/processes.mjs";
import { printReport, table, targetTable } from "../support/report.mjs";

const ROWS = 1_000_000;
const BLOCK = 10_000;

const folder = scratchFolder();
writeFileSync(join(folder, "fix.md"), "Fix the test {{test}} in {{file}}. It says: {{message}}\n");
// Loaded into the CLI's process, since only a process itself can tell its peak memory on every system.
writeFileSync(
  join(folder, "usage.cjs"),
  'process.on("exit", () => require("node:fs").writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));',
);
writeRows("rows.jsonl", "", (id) =>
  JSON.stringify({ id, test: `case_${id}`, file: `src/part${id % 97}.ts`, message: `expected ${id}, got 0` }),
);
writeRows(
  "rows.csv",
  "id,test,file,message\n",
  (id) => `${id},case_${id},src/part${id % 97}.ts,"expected ${id}, got 0"`,
);

const runs = [await measure("rows.jsonl"), await measure("rows.csv")];
printReport("Batches", [
  "One run each of a million rows with four columns and a one-line template, written to a pipe. Start-up is included.",
  table(
    ["Rows", "Rows a second", "Rows a CPU second", "Peak RSS, MB"],
    runs.map(({ file, rate, cpuRate, megabytes }) => [
      file,
      ...[rate, cpuRate, megabytes].map((value) => Math.round(value).toLocaleString("en")),
    ]),
  ),
  targetTable(
    runs.flatMap(({ file, rate, megabytes }) => [
      { what: `${file}: rows a second`, value: rate, unit: "", bound: "at least", must: 50_000 },
      { what: `${file}: peak RSS`, value: megabytes, unit: " MB", bound: "at most", must: 200 },
    ]),
  ),
]);

/**
 * @param {string} file
 * @param {string} header
 * @param {(id: number) => string} lineOf
 * @returns {void}
 */
function writeRows(file, header, lineOf) {
  writeFileSync(join(folder, file), header);
  for (let first = 1; first <= ROWS; first += BLOCK) {
    appendFileSync(join(folder, file), Array.from({ length: BLOCK }, (_, at) => `${lineOf(first + at)}\n`).join(""));
  }
}

/**
 * @param {string} file
 * @returns {Promise<{ file: string, rate: number, cpuRate: number, megabytes: number }>}
 */
async function measure(file) {
  const start = performance.now();
  const words = ["--require", "./usage.cjs", CLI, "render", "./fix.md", "--each", file];
  const child = spawn(process.execPath, words, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  let lines = 0;
  let tail = "";
  for await (const bytes of child.stdout) {
    for (let at = bytes.indexOf(10); at !== -1; at = bytes.indexOf(10, at + 1)) lines++;
    tail = (tail + bytes.subarray(-200)).slice(-200);
  }
  assert.deepEqual(await closed, [0, null]);
  const seconds = (performance.now() - start) / 1000;
  assert.equal(lines, ROWS);
  assert.ok(tail.includes(`It says: expected ${ROWS}, got 0`));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(folder, "usage.json"), "utf8"));
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { file, rate: ROWS / seconds, cpuRate: ROWS / cpuSeconds, megabytes: (maxRSS * 1024) / 1e6 };
}
