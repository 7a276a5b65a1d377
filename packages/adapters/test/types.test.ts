// Compiles each program in apps/ against the emitted declarations, in a project that has only that program's SDK.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const PACKAGES = join(import.meta.dirname, "../..");
const MODULES = join(PACKAGES, "../node_modules");
const folder = mkdtempSync(join(tmpdir(), "cuecard-adapters-"));

function tsc(cwd, ...words) {
  const { stdout, stderr } = spawnSync(process.execPath, [join(MODULES, "typescript/bin/tsc"), ...words], {
    cwd,
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  return stdout;
}

beforeAll(() => {
  for (const name of ["core", "adapters"]) {
    const installed = join(folder, "scope", name);
    expect(tsc(join(PACKAGES, name), "--emitDeclarationOnly", "--outDir", join(installed, "dist"))).toBe("");
    cpSync(join(PACKAGES, name, "package.json"), join(installed, "package.json"));
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["openai", "openai"],
  ["anthropic", "@anthropic-ai/sdk"],
  ["gemini", "@google/genai"],
  ["ai-sdk", "ai"],
])("apps/%s.ts compiles with only %s installed", (app, sdk) => {
  const project = join(folder, app);
  cpSync(join(import.meta.dirname, "apps"), project, { recursive: true });
  cpSync(join(folder, "scope"), join(project, "node_modules/@cuecard"), { recursive: true });
  const link = join(project, "node_modules", sdk);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(realpathSync(join(PACKAGES, "adapters/node_modules", sdk)), link, "junction");
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "wrong.ts"), "export const wrong: string = 1;");

  const strictness = [
    "--strict",
    "--exactOptionalPropertyTypes",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  ];
  const output = tsc(
    project,
    ...strictness,
    "--typeRoots",
    join(MODULES, "@types"),
    "--types",
    "node",
    `${app}.ts`,
    "wrong.ts",
  );
  // `skipLibCheck` would hide a missing SDK in our declarations, so the SDKs' own errors are passed over here.
  const errors = output.split("\n").filter((line) => /^\S/.test(line) && !line.includes("/.pnpm/"));
  expect(errors).toEqual([expect.stringMatching(/^wrong\.ts/)]);
});
