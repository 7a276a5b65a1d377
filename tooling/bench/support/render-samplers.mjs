// Samplers of the microseconds that one render takes.
/** @import { Engine, Render } from "./engines.mjs" */
/** @import { Sampler } from "./sampling.mjs" */
/** @import { Part, Values, Workload } from "./workloads.mjs" */
import assert from "node:assert/strict";
import { fromProgram } from "@cuecard/core/runtime";
import { CUECARD, storedProgramOf } from "./engines.mjs";

const WARM_UP_MS = 100;
const SAMPLE_MS = 15;

/**
 * One call. Its values travel as data, because V8 folds a closure over constant values into its result.
 * `expected` is asked after the clock has stopped: a text held for each job would be copied by every timed collection.
 * @typedef {{ call: Render, values: Values, expected: () => string }} Job
 */

/**
 * @param {Workload} workload
 * @returns {Promise<Sampler>}
 */
export function literalSampler(workload) {
  return callSampler("the template literal", workload, workload.literal);
}

/**
 * Calls one function again and again, which must give the workload's text.
 * @param {string} label
 * @param {Workload} workload
 * @param {Render} call
 * @returns {Promise<Sampler>}
 */
export function callSampler(label, { name, literal, values }, call) {
  const job = { call, values, expected: () => literal(values) };
  return calibrate(`${label} on ${name}`, () => job);
}

/**
 * Renders one compiled template again and again.
 * @param {Engine} engine
 * @param {Workload} workload
 * @returns {Promise<Sampler>}
 */
export async function warmSampler(engine, workload) {
  const { source, part } = write(engine, workload, "warm", "");
  return callSampler(engine.name, workload, await engine.start()(source, part));
}

/**
 * Compiles and renders once. Every source and partial is new, since V8 caches the code of a text that it has seen.
 * @param {Engine} engine
 * @param {Workload} workload
 * @returns {Promise<Sampler>}
 */
export function coldSampler(engine, workload) {
  const compile = engine.start();
  const { values } = workload;
  let serial = 0;
  return calibrate(`${engine.name}, cold, on ${workload.name}`, () => {
    const mark = ` No. ${serial++}`;
    const { source, part } = write(engine, workload, "cold", mark);
    return {
      expected: () => workload.literal(values) + (part ? mark : "") + mark,
      values,
      call(given) {
        const render = compile(source, part);
        return typeof render === "function" ? render(given) : render.then((ready) => ready(given));
      },
    };
  });
}

/**
 * Renders a stored program once. Each call gets data that no call has had, already in memory as a loaded module's is.
 * @param {Workload} workload
 * @returns {Promise<Sampler>}
 */
export function storedSampler(workload) {
  const { source, part } = write(CUECARD, workload, "stored", "");
  const json = storedProgramOf(source, part);
  const { values } = workload;
  return calibrate(`a stored program on ${workload.name}`, () => {
    const program = JSON.parse(json);
    return { expected: () => workload.literal(values), values, call: (given) => fromProgram(program).render(given) };
  });
}

/**
 * @param {Engine} engine
 * @param {Workload} workload
 * @param {string} name The partial's. Dotprompt keeps partials in a global, where warm and cold must not meet.
 * @param {string} mark Ends the source and the partial.
 * @returns {{ source: string, part: Part | undefined }}
 */
function write({ dialect }, workload, name, mark) {
  const part = { name, text: flatten((workload.partial?.(dialect) ?? "") + mark) };
  return { source: flatten(workload.source(dialect, part) + mark), part: workload.partial && part };
}

/**
 * Warms the code up, and finds how many calls fill a sample.
 * @param {string} label
 * @param {() => Job} nextJob
 * @returns {Promise<Sampler>}
 */
async function calibrate(label, nextJob) {
  let count = 1;
  for (let spent = 0; spent < WARM_UP_MS; ) {
    const elapsed = await timeBatch(label, nextJob, count);
    spent += elapsed;
    count = Math.ceil(count * Math.min(4, SAMPLE_MS / elapsed));
  }
  return async () => ((await timeBatch(label, nextJob, count)) * 1000) / count;
}

/**
 * The milliseconds that `count` calls take. Their inputs are made before the clock starts.
 * @param {string} label
 * @param {() => Job} nextJob
 * @param {number} count
 * @returns {Promise<number>}
 */
async function timeBatch(label, nextJob, count) {
  const jobs = Array.from({ length: count }, nextJob);
  let text = "";
  const start = performance.now();
  for (const { call, values } of jobs) {
    const result = call(values);
    // Only an engine that is asynchronous pays for a turn of the microtask queue.
    text = flatten(typeof result === "string" ? result : await result);
  }
  const elapsed = performance.now() - start;
  assert.equal(text, jobs.at(-1)?.expected(), `${label} gave a different text`);
  return elapsed;
}

/**
 * V8 joins strings lazily, and reading a character makes it do the copying that any real use would cause.
 * @param {string} text
 * @returns {string}
 */
function flatten(text) {
  if (text.charCodeAt(text.length >> 1) === 0) throw new Error("the text holds a null character");
  return text;
}
