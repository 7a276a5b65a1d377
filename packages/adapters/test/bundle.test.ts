import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { requestOf, send } from "./support.ts";

const APP = `
  export { parseReply } from "./src/index.ts";
  export { toAnthropic as anthropic } from "./src/anthropic.ts";
  export { toGemini as gemini } from "./src/gemini.ts";
  export { toOpenAI as chat, toOpenAIResponses as responses } from "./src/openai.ts";
`;

/** An import of Node fails the build. */
function bundle(contents, external = []) {
  return build({
    stdin: { contents, resolveDir: `${import.meta.dirname}/..` },
    bundle: true,
    globalName: "app",
    platform: "browser",
    conditions: ["cuecard-source"],
    external,
    metafile: true,
    write: false,
  });
}

test("a browser bundle reaches no parser and no SDK, even before unused code is dropped", async () => {
  const { metafile } = await bundle(`${APP} export * from "./src/ai-sdk.ts";`, ["ai"]);
  const origins = Object.keys(metafile.inputs).flatMap(
    (path) => /(?:core\/src\/|.*node_modules\/)([^/.]+)\//.exec(path)?.[1] ?? [],
  );
  expect([...new Set(origins)].sort()).toEqual(["@exodus", "diagnostics", "runtime", "source"]);
});

test("it runs without Node's globals, and with eval forbidden", async () => {
  const { outputFiles } = await bundle(APP);
  const contextCodeGeneration = { strings: false, wasm: false };
  const app = runInNewContext(`${outputFiles[0].text}; app`, { TextEncoder, TextDecoder }, { contextCodeGeneration });
  const file = { data: new Uint8Array([1, 2, 3, 4]), mediaType: "image/png" };
  const request = requestOf("See {{ media file }}", { output: { schema: { a: "string" } } }, { file });
  for (const api of ["chat", "responses", "anthropic", "gemini"]) {
    const body = JSON.stringify(app[api](request, { model: "m" }));
    expect(body).toContain("AQIDBA==");
    expect(body).toBe(JSON.stringify(send(api, request, { model: "m" }).body));
  }
  expect(app.parseReply(request, '{"a":"b"}').a).toBe("b");
});
