// The commands that read a whole folder of templates, as whole processes.
/** @import { Target } from "../support/report.mjs" */
/** @import { Sampler } from "../support/sampling.mjs" */
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, processSampler, scratchFolder } from "../support/processes.mjs";
import { describeSampling, figure, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";
import { templateFile } from "../support/template-file.mjs";

/** @typedef {{ name: string, flags?: string[], verify: (stdout: string, count: number) => void }} Command */
/** @typedef {{ folder: string, count: number }} Project */

/** @type {Command[]} */
const COMMANDS = [
  { name: "list", verify: (stdout, count) => assert.equal(stdout.match(/Review part \d+$/gm)?.length, count) },
  {
    name: "check",
    flags: ["--json"],
    // Only the last file has a finding, so a run that reports it has read the folder.
    verify: (stdout, count) => assert.deepEqual(stdout.match(/review-\d+\.md/g), [`review-${count - 1}.md`]),
  },
];
const ROUNDS = 5;

const few = writeProject(1000);
const many = writeProject(10_000);
const runs = COMMANDS.map((command) => ({
  name: `\`cuecard ${command.name}\``,
  onFew: samplerFor(command, few),
  onMany: samplerFor(command, many),
}));
const summaryOf = await interleave(
  runs.flatMap(({ onFew, onMany }) => [onFew, onMany]),
  ROUNDS,
);

printReport("Folders", [
  `${describeSampling(ROUNDS)} Each file is 5 KB with front matter, and is in the system's file cache.`,
  table(
    ["Whole process, ms", `${figure(few.count)} files`, `${figure(many.count)} files`],
    runs.map(({ name, onFew, onMany }) => [name, withSpread(summaryOf(onFew)), withSpread(summaryOf(onMany))]),
  ),
  targetTable(
    runs.flatMap(({ name, onFew, onMany }) => targets(name, summaryOf(onFew).median, summaryOf(onMany).median)),
  ),
]);

/**
 * @param {number} count
 * @returns {Project}
 */
function writeProject(count) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "templates"));
  for (let index = 0; index < count; index++) {
    writeFileSync(join(folder, "templates", `review-${index}.md`), templateFile(`Review part ${index}`, 5000));
  }
  appendFileSync(join(folder, "templates", `review-${count - 1}.md`), "\u200b\n");
  return { folder, count };
}

/**
 * @param {Command} command
 * @param {Project} project
 * @returns {Sampler}
 */
function samplerFor({ name, flags = [], verify }, { folder, count }) {
  return processSampler([CLI, name, ...flags, "--max-templates", String(count)], folder, (stdout) =>
    verify(stdout, count),
  );
}

/**
 * @param {string} name
 * @param {number} fewMs
 * @param {number} manyMs
 * @returns {Target[]}
 */
function targets(name, fewMs, manyMs) {
  return [
    {
      what: `${name} on ${figure(few.count)} files`,
      value: fewMs / 1000,
      unit: " s",
      bound: "at most",
      must: 1,
      aim: 0.3,
    },
    { what: `${name} on ten times the files`, value: manyMs / fewMs, unit: "×", bound: "at most", must: 12 },
  ];
}
