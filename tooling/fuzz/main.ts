import { parseArgs } from "node:util";
import { checkGrowth, measure } from "./growth.ts";
import { search } from "./search.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "50000" },
    only: { type: "string", default: "" },
    growth: { type: "boolean" },
    shape: { type: "string" },
  },
});

async function main(): Promise<boolean> {
  const only = new RegExp(values.only);
  if (values.shape) return measure(values.shape);
  if (values.growth) return checkGrowth(process.argv[1] ?? "", only);
  const folders = ["packages/core/test/cases", "examples", ...positionals];
  return search({ seed: Number(values.seed), runs: Number(values.runs), only, folders });
}

void main().then((passed) => {
  process.exitCode = passed ? 0 : 1;
});
