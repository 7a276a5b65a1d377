// Generated code with every adapter, where ES modules or `eval` are not to be had.
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { CLI, newApp } from "./app.ts";

const APP = {
  "package.json": '{ "private": true }',
  "templates/look.prompt": `---
maxOutputTokens: 100
output:
  schema:
    colour(enum): [red, blue]
---
Name the colour of {{ thing.name }}.
{{ media photo type="image/png" }}`,
  "use.ts": `
    import { parseReply } from "cuecard/adapters";
    import { toAiSdk } from "cuecard/ai-sdk";
    import { toAnthropic } from "cuecard/anthropic";
    import { toGemini } from "cuecard/gemini";
    import { toOpenAI, toOpenAIResponses } from "cuecard/openai";
    import { CuecardError } from "cuecard/runtime";
    import { look } from "./prompts";

    export function use() {
      const request = look.request({ thing: { name: "the sky" }, photo: new Uint8Array([1, 2, 3]) });
      const bodies = [toOpenAI, toOpenAIResponses, toAnthropic, toGemini].map((to) => to(request, { model: "m" }));
      const colour: "red" | "blue" = parseReply(request, '{"colour":"blue"}').colour;
      // This needs one class and one table of places for the runtime and the adapters.
      let place = "";
      try {
        parseReply(request, '{"colour":"green"}');
      } catch (thrown) {
        if (thrown instanceof CuecardError) place = thrown.diagnostics[0].file + ":" + thrown.diagnostics[0].line;
      }
      const encoded = bodies.map((body) => /the sky.*AQID/.test(JSON.stringify(body)));
      return { encoded, roles: toAiSdk(request).messages.map(({ role }) => role), colour, place };
    }
    // @ts-expect-error
    export const fromAdapter = () => toOpenAI(look.request({ thing: { name: "" }, photo: "" })).messages.nothing;
  `,
};
const EXPECTED = { encoded: [true, true, true, true], roles: ["user"], colour: "blue", place: "look.prompt:3" };

async function generatedApp(files: Record<string, string> = {}) {
  const app = newApp({ ...APP, ...files });
  await app.node([CLI, "generate", "-o", "prompts.ts"]);
  return app;
}

const tsconfig = (module: string) =>
  JSON.stringify({ compilerOptions: { module, target: "es2022", strict: true, skipLibCheck: true, types: [] } });

test.each([
  [
    "babel-jest",
    {
      "babel.config.json": JSON.stringify({
        presets: [["@babel/preset-env", { targets: { node: "current" } }], "@babel/preset-typescript"],
      }),
    },
  ],
  // It checks types too, and resolves them as `node10` does.
  ["ts-jest", { "jest.config.json": '{ "preset": "ts-jest" }', "tsconfig.json": tsconfig("commonjs") }],
])("they run under default Jest with %s", { timeout: 180_000 }, async (_, files) => {
  const app = await generatedApp({
    ...files,
    "use.test.ts": `
      import { expect, test } from "@jest/globals";
      import { use } from "./use";
      test("use", () => expect(use()).toEqual(${JSON.stringify(EXPECTED)}));`,
  });
  const { stdout } = await app.node([
    "node_modules/jest/bin/jest.js",
    "--json",
    "--cacheDirectory",
    `${app.root}/cache`,
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 1 });
});

test("they compile as CommonJS under `node16`, and Node loads one copy for `require` and `import`", async () => {
  const app = await generatedApp({ "tsconfig.json": tsconfig("node16") });
  await app.node(["node_modules/typescript/bin/tsc"]);
  const script = `import("cuecard/runtime").then(({ CuecardError }) => console.log(JSON.stringify(
    [require("./use.js").use(), CuecardError === require("cuecard/requests").CuecardError])))`;
  expect(JSON.parse((await app.node(["-e", script])).stdout)).toEqual([EXPECTED, true]);
});

test("they run in a bundle that has only the web's globals, with `eval` forbidden", async () => {
  const app = await generatedApp();
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: 'result = JSON.stringify(require("./use.ts").use()); require("cuecard/requests");',
      resolveDir: app.root,
    },
    bundle: true,
    platform: "browser",
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => /node_modules\/cuecard\/.*\/cjs\//.test(path))).toEqual([]);

  const globals = { result: "", console, TextDecoder, TextEncoder, TransformStream, URL, atob, btoa };
  const run = (code: string) =>
    runInNewContext(code, globals, { contextCodeGeneration: { strings: false, wasm: false } });
  expect(() => run('new Function("")')).toThrow("Code generation from strings disallowed");
  run(outputFiles[0].text);
  expect(JSON.parse(globals.result)).toEqual(EXPECTED);
});
