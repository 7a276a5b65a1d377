/** @import { Summary } from "./sampling.mjs" */
import { availableParallelism, cpus } from "node:os";

/**
 * A bound on a measured figure. `must` is required, and `aim` is hoped for.
 * @typedef {{ what: string, value: number, unit: string, bound: "at most" | "at least", must?: number, aim?: number }} Target
 */

/**
 * Prints one suite's section of Markdown, with the machine that it ran on.
 * @param {string} title
 * @param {readonly string[]} blocks
 * @returns {void}
 */
export function printReport(title, blocks) {
  const cpu = cpus()[0]?.model.trim() ?? "unknown CPU";
  const machine = `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpu}, ${availableParallelism()} cores.`;
  console.log(`${[`## ${title}`, machine, ...blocks].join("\n\n")}\n`);
}

/**
 * @param {readonly string[]} header
 * @param {readonly (readonly string[])[]} rows
 * @returns {string}
 */
export function table(header, rows) {
  const widths = header.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column]?.length ?? 0)));
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}

/**
 * @param {readonly Target[]} targets
 * @returns {string}
 */
export function targetTable(targets) {
  return table(
    ["Target", "Measured", "Must reach", "Aim for"],
    targets.map((target) => [
      target.what,
      `${figure(target.value)}${target.unit}`,
      verdict(target, target.must),
      verdict(target, target.aim),
    ]),
  );
}

/**
 * @param {Target} target
 * @param {number | undefined} limit
 * @returns {string}
 */
function verdict({ value, unit, bound }, limit) {
  if (limit === undefined) return "";
  const isMet = bound === "at most" ? value <= limit : value >= limit;
  return `${bound} ${limit}${unit}: ${isMet ? "met" : "**missed**"}`;
}

/**
 * @param {Summary} summary
 * @returns {string}
 */
export function withSpread({ median, spread }) {
  return `${figure(median)} ±${Math.round(spread * 100)}%`;
}

/**
 * @param {number} rounds
 * @returns {string}
 */
export function describeSampling(rounds) {
  return `Medians of ${rounds} interleaved rounds, ± half the interquartile range.`;
}

/**
 * @param {number} value
 * @returns {string}
 */
export function figure(value) {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}
