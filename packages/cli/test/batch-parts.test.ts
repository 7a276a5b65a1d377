import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { LAYOUTS } from "../src/batch/formats.ts";
import { fileSink, heldSink, type Sink } from "../src/batch/sinks.ts";
import { BatchWriter } from "../src/batch/writer.ts";
import { sandbox } from "./sandbox.ts";

const format = LAYOUTS["anthropic-batch"];

async function write(sink: Sink, count: number, requests: number, bytes = 1000) {
  const writer = new BatchWriter({ ...format, limits: { requests, bytes } }, sink);
  try {
    const problems = Array.from({ length: count }, (_, at) => writer.add(`"é${at}"`)?.code);
    await writer.finish();
    return problems;
  } finally {
    sink.discard();
  }
}

test("splits at the request limit, and leaves no part of an earlier run", async () => {
  const { root, path, read } = sandbox({ "b.json": "old", "b.part009.json": "old", "b.part1.json": "mine" });
  await write(fileSink(path("b.json"), true), 3, 2);
  expect(readdirSync(root).sort()).toEqual(["b.part001.json", "b.part002.json", "b.part1.json"]);
  expect(JSON.parse(read("b.part001.json"))).toEqual({ requests: ["é0", "é1"] });
  expect(JSON.parse(read("b.part002.json"))).toEqual({ requests: ["é2"] });
  await write(fileSink(path("b.json"), true), 2, 2);
  expect(readdirSync(root).sort()).toEqual(["b.json", "b.part1.json"]);
});

test("counts every byte of a file against the limit", async () => {
  const { root, path, read } = sandbox();
  await write(fileSink(path("b"), true), 2, 9);
  const size = Buffer.byteLength(read("b"));
  await write(fileSink(path("b"), true), 2, 9, size);
  expect(readdirSync(root)).toEqual(["b"]);
  await write(fileSink(path("b"), true), 2, 9, size - 1);
  expect(readdirSync(root).sort()).toEqual(["b.part001", "b.part002"]);
  expect(await write(fileSink(path("b"), true), 1, 9, 20)).toEqual(["batch_too_large"]);
});

test("standard output cannot be split", async () => {
  await expect(write(heldSink(), 3, 2)).rejects.toThrow(/pass -o FILE/);
});
