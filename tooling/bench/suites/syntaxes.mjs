// Jinja and Dotprompt, beside the engines that read the same source.
/** @import { Engine } from "../support/engines.mjs" */
/** @import { Target } from "../support/report.mjs" */
/** @import { Sampler } from "../support/sampling.mjs" */
import { CUECARD_DOTPROMPT, CUECARD_JINJA, DOTPROMPT, JINJA, NUNJUCKS } from "../support/engines.mjs";
import { coldSampler, warmSampler } from "../support/render-samplers.mjs";
import { describeSampling, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";
import { WORKLOADS } from "../support/workloads.mjs";

const ROUNDS = 25;
const RIVALS = new Map([
  [CUECARD_JINJA, [NUNJUCKS, JINJA]],
  [CUECARD_DOTPROMPT, [DOTPROMPT]],
]);
const PHASES = { "Warm render": warmSampler, "Parse and first render": coldSampler };

/** @type {{ phase: string, engine: Engine, samplers: Sampler[] }[]} */
const rows = [];
for (const [phase, samplerFor] of Object.entries(PHASES)) {
  for (const engine of [...RIVALS].flat(2)) {
    const samplers = [];
    for (const workload of WORKLOADS) samplers.push(await samplerFor(engine, workload));
    rows.push({ phase, engine, samplers });
  }
}
const summaryOf = await interleave(
  rows.flatMap(({ samplers }) => samplers),
  ROUNDS,
);

printReport("Jinja and Dotprompt", [
  `${describeSampling(ROUNDS)} Outputs are equal, escaping is off and results are flattened.`,
  ...Object.keys(PHASES).map((phase) =>
    table(
      [`${phase}, µs`, ...WORKLOADS.map(({ name }) => name)],
      rows
        .filter((row) => row.phase === phase)
        .map(({ engine, samplers }) => [engine.name, ...samplers.map((sampler) => withSpread(summaryOf(sampler)))]),
    ),
  ),
  targetTable(rows.flatMap(leadsOf)),
]);

/**
 * @param {(typeof rows)[number]} ours
 * @returns {Target[]}
 */
function leadsOf({ phase, engine, samplers }) {
  const rivals = rows.filter((row) => row.phase === phase && RIVALS.get(engine)?.includes(row.engine));
  if (rivals.length === 0) return [];
  return samplers.map((sampler, index) => ({
    what: `${phase}, ${engine.name}, ${WORKLOADS[index]?.name}: speed over the fastest rival`,
    value:
      Math.min(...rivals.map((rival) => summaryOf(/** @type {Sampler} */ (rival.samplers[index])).median)) /
      summaryOf(sampler).median,
    unit: "×",
    bound: "at least",
    must: 1,
  }));
}
