import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openProject } from "@cuecard/core/node";
import { onTestFinished } from "vitest";
import { generateModule } from "../src/generate.ts";

const ROOT = join(import.meta.dirname, "../../..");

/** A project with these templates and their generated module. It is removed when the test ends. */
export async function generated(templates: Record<string, string>, config = "") {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cuecard-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  write("cuecard.yaml", `maxTemplates: 1000\n${config}`);
  write("package.json", '{ "type": "module" }');
  for (const [name, text] of Object.entries(templates)) write(`templates/${name}`, text);
  const project = await openProject(folder);
  const { code } = generateModule(project, { importFrom: join(ROOT, "packages/core/src/runtime.ts") });
  write("prompts.ts", code);
  // The runner has the AI SDK.
  symlinkSync(join(ROOT, "packages/runner/node_modules"), join(folder, "node_modules"));

  /** Runs `tsc` on the lines, which see the module as `p`. Gives each line that it refuses, and why. */
  const refusalsAmong = (lines: string[]) => {
    const all = ['import * as p from "./prompts.ts"; void p;', ...lines];
    write("use.ts", all.join("\n"));
    const compilerOptions = {
      noEmit: true,
      declaration: true,
      allowImportingTsExtensions: true,
      rewriteRelativeImportExtensions: false,
      exactOptionalPropertyTypes: true,
      typeRoots: [join(ROOT, "node_modules/@types")],
    };
    write("tsconfig.json", JSON.stringify({ extends: join(ROOT, "tsconfig.base.json"), compilerOptions }));
    const options = { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
    const { stdout, stderr, error } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), ["-p", "."], options);
    if (error || stderr) throw error ?? new Error(stderr);
    // The packages' own source is not written for exactOptionalPropertyTypes. An app sees only its declarations.
    const errors = stdout.split(/\n(?! )/).filter((text) => text && !/^\S*packages\/\w+\/src\//.test(text));
    return new Map(errors.map((text) => [all[Number(/^use\.ts\((\d+)/.exec(text)?.[1]) - 1] ?? text, text]));
  };
  return { project, code, refusalsAmong, load: () => import(join(folder, "prompts.ts")) };
}
