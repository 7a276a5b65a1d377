// One render from the command line, as a whole process.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, processSampler, scratchFolder } from "../support/processes.mjs";
import { describeSampling, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";
import { templateFile } from "../support/template-file.mjs";

const ROUNDS = 31;

const project = scratchFolder();
mkdirSync(join(project, "templates"));
writeFileSync(join(project, "templates", "review.md"), templateFile("Review a file", 1000));

const node = processSampler(["-e", "0"], project, (stdout) => assert.equal(stdout, ""));
const cuecard = processSampler([CLI, "render", "review", "file=src/parse.ts"], project, (stdout) =>
  assert.match(stdout, /^Review src\/parse\.ts for correctness\.\n/),
);
const summaryOf = await interleave([node, cuecard], ROUNDS);
const value = summaryOf(cuecard).median / summaryOf(node).median;

printReport("Start-up", [
  `${describeSampling(ROUNDS)} The template is 1 KB with front matter, and is found by its name.`,
  table(
    ["Whole process", "ms"],
    [
      ["`node -e 0`", withSpread(summaryOf(node))],
      ["`cuecard render`", withSpread(summaryOf(cuecard))],
    ],
  ),
  targetTable([{ what: "Time over that of `node -e 0`", value, unit: "×", bound: "at most", must: 2.5, aim: 1.5 }]),
]);
