// The library beside other template engines.
/** @import { Engine } from "../support/engines.mjs" */
/** @import { Target } from "../support/report.mjs" */
/** @import { Sampler, Summary } from "../support/sampling.mjs" */
/** @import { Workload } from "../support/workloads.mjs" */
import { CUECARD, CUECARD_EXPLAIN, DOTPROMPT, ETA, PEERS } from "../support/engines.mjs";
import { coldSampler, literalSampler, storedSampler, warmSampler } from "../support/render-samplers.mjs";
import { describeSampling, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";
import { WORKLOADS } from "../support/workloads.mjs";

/** @typedef {Map<string, Sampler>} Field The samplers of one workload, by the engine's name. */

const ROUNDS = 25;
const STORED = "cuecard, stored program";
const LITERAL = "template literal";

/** @type {{ name: string, warm: Field, cold: Field }[]} */
const contests = [];
for (const workload of WORKLOADS) {
  const warm = await prepare([CUECARD, CUECARD_EXPLAIN, ...PEERS], workload, warmSampler);
  warm.set(LITERAL, await literalSampler(workload));
  const cold = await prepare([CUECARD, ...PEERS], workload, coldSampler);
  cold.set(STORED, await storedSampler(workload));
  contests.push({ name: workload.name, warm, cold });
}
const summaryOf = await interleave(
  contests.flatMap(({ warm, cold }) => [...warm.values(), ...cold.values()]),
  ROUNDS,
);

printReport("Render", [
  `${describeSampling(ROUNDS)} Outputs are equal, escaping is off and results are flattened. ` +
    "@huggingface/jinja has no include, so its partial is written in place.",
  timeTable("Warm render, µs", "warm"),
  timeTable("Parse and first render, µs", "cold"),
  targetTable(contests.flatMap(({ name, warm }) => warmTargets(name, warm))),
  targetTable(contests.flatMap(({ name, cold }) => coldTargets(name, cold))),
]);

/**
 * @param {readonly Engine[]} engines
 * @param {Workload} workload
 * @param {(engine: Engine, workload: Workload) => Promise<Sampler>} samplerFor
 * @returns {Promise<Field>}
 */
async function prepare(engines, workload, samplerFor) {
  const field = new Map();
  for (const engine of engines) field.set(engine.name, await samplerFor(engine, workload));
  return field;
}

/**
 * @param {Field} field
 * @param {string} name
 * @returns {Summary}
 */
function timeOf(field, name) {
  const sampler = field.get(name);
  if (!sampler) throw new Error(`${name} was not measured`);
  return summaryOf(sampler);
}

/**
 * @param {string} title
 * @param {"warm" | "cold"} phase
 * @returns {string}
 */
function timeTable(title, phase) {
  const names = new Set(contests.flatMap((contest) => [...contest[phase].keys()]));
  return table(
    [title, ...contests.map(({ name }) => name)],
    [...names].map((name) => [name, ...contests.map((contest) => withSpread(timeOf(contest[phase], name)))]),
  );
}

/**
 * How many times as fast cuecard is as the fastest of the rivals.
 * @param {string} label
 * @param {Field} field
 * @param {readonly Engine[]} rivals
 * @param {string} [ours]
 * @returns {Target}
 */
function lead(label, field, rivals, ours = CUECARD.name) {
  const fastest = rivals
    .map(({ name }) => ({ name, time: timeOf(field, name).median }))
    .reduce((best, next) => (next.time < best.time ? next : best));
  const value = fastest.time / timeOf(field, ours).median;
  return { what: `${label} (${fastest.name})`, value, unit: "×", bound: "at least" };
}

/**
 * @param {string} workload
 * @param {Field} field
 * @returns {Target[]}
 */
function warmTargets(workload, field) {
  // Eta's templates are JavaScript run through eval, so the target against the literal stands for it.
  const rivals = PEERS.filter((peer) => peer !== ETA);
  const value = timeOf(field, CUECARD.name).median / timeOf(field, LITERAL).median;
  return [
    { ...lead(`Warm, ${workload}: speed over the fastest peer but Eta`, field, rivals), must: 1 },
    { what: `Warm, ${workload}: time over the ${LITERAL}'s`, value, unit: "×", bound: "at most", aim: 1.5 },
  ];
}

/**
 * @param {string} workload
 * @param {Field} field
 * @returns {Target[]}
 */
function coldTargets(workload, field) {
  return [
    { ...lead(`Cold, ${workload}: speed over the fastest peer`, field, PEERS), must: 1.5, aim: 3 },
    { ...lead(`Stored, ${workload}: speed over the fastest peer`, field, PEERS, STORED), must: 3 },
    { ...lead(`Cold, ${workload}: speed over the prompt-file peer`, field, [DOTPROMPT]), must: 10, aim: 30 },
  ];
}
