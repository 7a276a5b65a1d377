import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DiskMap } from "../src/rows/disk-map.ts";
import { projectFolder } from "./project-folder.ts";

test("a map on disk gives each key's last value, also where keys share a bucket", () => {
  const map = new DiskMap<string>(join(projectFolder(), "map"));
  onTestFinished(() => map.close());
  // These two have the same CRC-32.
  const [one, other] = ["plumless", "buckeroo"];
  map.set(one, "old");
  expect(map.get(other)).toBeUndefined();
  map.set(other, "é😀");
  map.set(one, "new");
  expect([one, other, "absent"].map((key) => map.get(key))).toEqual(["new", "é😀", undefined]);
});
