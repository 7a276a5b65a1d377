// Each diagnostic of the CLI and the runner as its reader sees it, at the end of a shell line. After a change of
// wording, run `vitest -u` and read the snapshot's diff.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SAMPLES, WITHOUT_SAMPLE } from "./diagnostic-samples.ts";
import { project } from "./run-support.ts";

const AT_ONCE = 4;

/** Less what differs between runs: paths, ports, and the lines that hold a time, a wait or a count of tokens. */
function steady(text, root) {
  return text
    .replaceAll(root, "/project")
    .replace(/sessions\/[^/]+\//g, "sessions/PROJECT/")
    .replace(/127\.0\.0\.1:\d{5}/g, "127.0.0.1:PORT")
    .replace(/^(?:── .*|retry: .*|.* · cache-hit: .*)\n/gm, "");
}

async function show([code, { files, line, server }]) {
  const box = await project(files);
  await server?.(box);
  const { status, stderr } = await box.shell(`exec </dev/null; ${line}`);
  expect.soft(stderr, line).toContain(code);
  return `=== ${code}\n\n$ ${line}\n${steady(stderr, box.root)}[exit ${status}]\n`;
}

test("every code outside core has a sample, or a reason for having none", () => {
  const page = readFileSync(new URL("../../../docs/diagnostics.md", import.meta.url), "utf8");
  const codesIn = (text) => [...text.matchAll(/^\| `(\w+)`/gm)].map(([, code]) => code);
  const sections = page.split("\n## ").filter((part) => !part.startsWith("Core\n"));
  const covered = [...Object.keys(SAMPLES), ...Object.keys(WITHOUT_SAMPLE)];
  expect(codesIn(sections.join("\n")).filter((code) => !covered.includes(code))).toEqual([]);
  expect(covered.filter((code) => !codesIn(page).includes(code))).toEqual([]);
});

test("each sample gives its code, in the words of the snapshot", { timeout: 300_000 }, async () => {
  const shown = [];
  // The workers share one iterator, so each sample runs once.
  const waiting = Object.entries(SAMPLES).entries();
  const work = async () => {
    for (const [index, sample] of waiting) shown[index] = await show(sample);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await expect(shown.join("\n")).toMatchFileSnapshot("diagnostics.snap.txt");
});
