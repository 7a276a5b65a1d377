/** @typedef {() => number | Promise<number>} Sampler Takes one measurement. */
/** @typedef {{ median: number, spread: number }} Summary `spread` is half the interquartile range over the median. */

/**
 * Takes one sample from each in every round, so that a change in the machine's load falls on all alike.
 * @param {readonly Sampler[]} samplers
 * @param {number} rounds
 * @returns {Promise<(sampler: Sampler) => Summary>}
 */
export async function interleave(samplers, rounds) {
  const series = samplers.map((sampler) => ({ sampler, samples: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    // Alternating keeps any one from always following the same neighbour and collecting its garbage.
    for (const { sampler, samples } of round % 2 === 0 ? series : series.toReversed()) samples.push(await sampler());
  }
  return (sampler) => summarise(series.find((entry) => entry.sampler === sampler)?.samples ?? []);
}

/**
 * @param {readonly number[]} samples
 * @returns {Summary}
 */
function summarise(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const median = quantile(sorted, 0.5);
  return { median, spread: (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / 2 / median };
}

/**
 * @param {readonly number[]} sorted
 * @param {number} share
 * @returns {number}
 */
function quantile(sorted, share) {
  const position = (sorted.length - 1) * share;
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  if (below === undefined || above === undefined) throw new Error("no samples were taken");
  return below + (above - below) * (position % 1);
}
