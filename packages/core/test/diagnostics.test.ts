// Each diagnostic as its reader sees it. After a change of wording, run `vitest -u` and read the snapshot's diff.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CuecardError, formatDiagnostics } from "../src/index.ts";
import { SAMPLES, WITHOUT_SAMPLE } from "./diagnostic-samples.ts";
import { codesOf } from "./support.ts";

async function reportedBy(sample) {
  try {
    return await sample();
  } catch (thrown) {
    if (thrown instanceof CuecardError) return thrown.diagnostics;
    throw thrown;
  }
}

test("every code of the catalogue has a sample, or a reason for having none", () => {
  const page = readFileSync(new URL("../../../docs/diagnostics.md", import.meta.url), "utf8");
  const section = page.split("\n## ").find((part) => part.startsWith("Core\n"));
  const listed = [...section.matchAll(/^\| `(\w+)`/gm)].map(([, code]) => code);
  expect([...Object.keys(SAMPLES), ...Object.keys(WITHOUT_SAMPLE)].sort()).toEqual(listed.sort());
});

test("each sample gives its code, in the words of the snapshot", async () => {
  const shown = [];
  for (const [code, samples] of Object.entries(SAMPLES)) {
    expect(samples, code).not.toEqual({});
    for (const [name, sample] of Object.entries(samples)) {
      const diagnostics = await reportedBy(sample);
      expect.soft(codesOf(diagnostics), `${code}: ${name}`).toContain(code);
      shown.push(`=== ${code}: ${name}\n\n${formatDiagnostics(diagnostics).trimEnd()}\n`);
    }
  }
  const text = shown
    .join("\n")
    .replace(/127\.0\.0\.1:\d+/g, "127.0.0.1:PORT")
    .replace(/\S*\/cuecard-\w{6}\b/g, "/project");
  await expect(text).toMatchFileSnapshot("diagnostics.snap.txt");
});
