import { expect, test } from "vitest";
import { planRun, run } from "../src/index.ts";
import { setUp } from "./run-support.ts";

const NAMES = ["(shop)/p.ts", "[id]/p.ts", "shop/p.ts", "src/!.java", "src/A.java", "src/B.java", "src/C.java"];

test.each([
  ["src/[!B].java", ["src/!.java", "src/A.java", "src/C.java"]],
  ["src/[^B].java", ["src/!.java", "src/A.java", "src/C.java"]],
  ["**/[!A-B!].{java,kt}", ["src/C.java"]],
  ["src/[B!].java", ["src/!.java", "src/B.java"]],
  ["src/[![:upper:]].java", ["src/!.java"]],
  ["{src[!x]A,src/B}.java", ["src/B.java"]],
  ["src/!(A|B).java", ["src/!.java", "src/C.java"]],
  ["src/(A|B).java", ["src/A.java", "src/B.java"]],
  ["(shop)/*.ts", ["(shop)/p.ts"]],
  ["**/(shop)/*", ["(shop)/p.ts"]],
  ["[id]/*.ts", ["[id]/p.ts"]],
])("%s means the same in `files`, in `exclude` and to a model", async (glob, wanted) => {
  const search = ["search_files", { pattern: "x", glob }];
  const files = Object.fromEntries(NAMES.map((name) => [name, "x"]));
  const { options } = await setUp(files, ({ role, content }) =>
    role === "tool" ? { text: content } : { call: search },
  );
  const planned = async (more) => (await planRun({ ...options, prompts: "Go", ...more })).map(({ file }) => file);
  expect(await planned({ files: [`glob:${glob}`] })).toEqual(wanted);
  expect(await planned({ files: ["."], config: { exclude: [glob] } })).toEqual(
    NAMES.filter((name) => !wanted.includes(name)),
  );
  expect(await planned({ files: ["."], config: { exclude: ["**/*.*", `!${glob}`] } })).toEqual(wanted);
  const { replies } = await run({ ...options, prompts: "Go" });
  expect(replies[0].text).toBe(wanted.map((name) => `${name}:1: x`).join("\n"));
});
