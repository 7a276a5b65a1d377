// stored-0.1.0/ is a project whose snapshots and exports release 0.1.0 wrote. Users have such files, so it is never edited.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

test("its configuration, templates, cases, snapshots and export marks open whole", () => {
  const box = sandbox();
  cpSync(join(import.meta.dirname, "stored-0.1.0"), box.root, { recursive: true });
  expect(box.run("check", "--strict").stderr).toContain("no problems in 3 templates");
  expect(box.run("test", "--strict")).toMatchObject({ status: 0, stdout: expect.stringContaining("4 passed") });
  const { files } = JSON.parse(box.run("export", "--json").stdout);
  expect(files.map(({ action }) => action)).toEqual(Array(12).fill("unchanged"));
});
