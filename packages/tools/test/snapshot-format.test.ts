import { toCleanText } from "@cuecard/core/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSnapshots, parseSnapshots, snapshotOf } from "../src/test/snapshot-format.ts";

test("snapshots hold any text exactly, through UTF-8, CRLF and trimmed lines", () => {
  const pieces = [
    "\n",
    "\r",
    " ",
    "\t",
    "\0",
    "|",
    '"',
    "\\",
    "=== ",
    "--- user",
    "\ud800",
    "\ufeff",
    "\u2028",
    "😀",
    "a",
  ];
  const anyText = fc.string({ unit: fc.constantFrom(...pieces) });
  const property = fc.property(anyText, anyText, (tail, content) => {
    const name = `${tail}x${tail}`;
    const lines = snapshotOf({ messages: [{ role: "user", content }], outputSchema: null });
    const saved = Buffer.from(formatSnapshots(new Map([[name, lines]])).replace(/[ \t]*\n/g, "\r\n"));
    const read = parseSnapshots({ file: "s", text: toCleanText(saved.toString()) }).get(name);
    expect(read).toEqual(lines);
    expect(
      lines
        .slice(1)
        .map((line) => (line[0] === '"' ? JSON.parse(line) : line.slice(2)))
        .join("\n"),
    ).toBe(content);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
