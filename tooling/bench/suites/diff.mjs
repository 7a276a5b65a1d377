// `cuecard diff` in a repository of 1,000 templates, as a whole process.
/** @import { Sampler } from "../support/sampling.mjs" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, processSampler, scratchFolder } from "../support/processes.mjs";
import { describeSampling, figure, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";
import { templateFile } from "../support/template-file.mjs";

const COUNT = 1000;
const ROUNDS = 5;
/** Prints the processor time of all Node's threads, which a busy machine changes less than it does the wait. */
const CPU_PROBE = 'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.cpuUsage())))';
const SCENARIOS = [
  { what: "One template is edited", edited: "review-0.prompt", changed: 1, hasCases: false },
  { what: "A partial of 20 is edited", edited: "parts/some.prompt", changed: 20, hasCases: false },
  { what: "A partial of all is edited", edited: "parts/all.prompt", changed: COUNT, hasCases: false },
  { what: "The same, and each has a test case", edited: "parts/all.prompt", changed: COUNT, hasCases: true },
];

const runs = SCENARIOS.map((scenario) => ({ what: scenario.what, ...samplersFor(scenario) }));
const summaryOf = await interleave(
  runs.flatMap(({ sampler, cpu }) => [sampler, cpu]),
  ROUNDS,
);

printReport("Diff", [
  `${describeSampling(ROUNDS)} Each file is 5 KB with front matter, and no two share a line of prose.`,
  table(
    [`\`cuecard diff\` on ${figure(COUNT)} templates`, "Whole process, ms", "Processor time less git's, ms"],
    runs.map(({ what, sampler, cpu }) => [what, withSpread(summaryOf(sampler)), withSpread(summaryOf(cpu))]),
  ),
  targetTable(
    runs.map(({ what, sampler }) => ({
      what,
      value: summaryOf(sampler).median / 1000,
      unit: " s",
      bound: "at most",
      must: 3,
    })),
  ),
]);

/**
 * @param {typeof SCENARIOS[number]} scenario
 * @returns {{ sampler: Sampler, cpu: Sampler }} `cpu` tells of the latest run of `sampler`.
 */
function samplersFor({ edited, changed, hasCases }) {
  const folder = scratchFolder();
  const templates = join(folder, "templates");
  mkdirSync(join(templates, "parts"), { recursive: true });
  writeFileSync(join(folder, "cuecard.yaml"), `maxTemplates: ${COUNT}\n`);
  writeFileSync(join(templates, "parts/all.prompt"), "Be exact.\n");
  writeFileSync(join(templates, "parts/some.prompt"), "Be brief.\n");
  for (let index = 0; index < COUNT; index++) {
    // `diff` counts the tokens of a repeated line once, so repeats would flatter it.
    let line = 0;
    const text = templateFile(`Review part ${index}`, 4800).replaceAll("it.\n", () => `it, ${index}.${line++}.\n`);
    const includes = `{{ include "parts/all.prompt" }}\n${index < 20 ? '{{ include "parts/some.prompt" }}\n' : ""}`;
    writeFileSync(join(templates, `review-${index}.prompt`), text + includes);
    if (hasCases)
      writeFileSync(join(templates, `review-${index}.test.yaml`), "- name: usual\n  arguments:\n    file: a.ts\n");
  }
  for (const words of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ]) {
    const settings = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
    execFileSync("git", [...settings, ...words], { cwd: folder, env: { PATH: process.env.PATH } });
  }
  appendFileSync(join(templates, edited), "Cite your sources.\n");
  let cpuMs = 0;
  const sampler = processSampler(["--import", CPU_PROBE, CLI, "diff"], folder, (stdout) => {
    assert.equal(stdout.match(/^review-\d+ +changed .*\(\+\d+\)/gm)?.length, changed);
    assert.equal(stdout.match(/^\+Cite your sources/gm)?.length, 1);
    const { user, system } = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
    cpuMs = (user + system) / 1000;
  });
  return { sampler, cpu: () => cpuMs };
}
