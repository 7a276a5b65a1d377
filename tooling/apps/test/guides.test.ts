// Follows the tutorial and each guide. A block marked `file=PATH` is saved, and each command of a `console` block is run.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newApp, ROOT } from "./app.ts";

const DOCS = join(ROOT, "docs");
const PAGES = ["tutorial.md", ...readdirSync(join(DOCS, "guides")).map((name) => `guides/${name}`)];

const REPLIES = {
  "/chat/completions": {
    choices: [{ message: { content: '{"queue":"billing","reason":"The customer was charged twice."}' } }],
  },
  "/v1/messages": { content: [{ type: "text", text: "Yes, for 14 days." }] },
};

/** Finds what the reader has installed, and never asks a registry. */
const NPX = `npx() {
  case $1 in
    cuecard) shift; node node_modules/cuecard/packages/cli/dist/cli.js "$@" ;;
    tsc) node "$TSC" ;;
    *) return 127 ;;
  esac
}`;

async function startModel() {
  const server = createServer((request, response) => {
    response.writeHead(request.url in REPLIES ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify(REPLIES[request.url]));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** `…` stands for any text, and alone on a line for any lines. */
function patternOf(shown) {
  const escaped = shown.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/^…(\n|$)/gm, "[^]*").replaceAll("…", ".*")}\\s*$`);
}

test.each(PAGES)("%s does what it says", { timeout: 120_000 }, async (page) => {
  const { root } = newApp({ "package.json": '{ "type": "module", "dependencies": { "cuecard": "*" } }' });
  const url = await startModel();
  const env = {
    PATH: process.env.PATH,
    HOME: root,
    TSC: join(ROOT, "node_modules/typescript/bin/tsc"),
    ...{ OPENAI_BASE_URL: url, OPENAI_API_KEY: "none", ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "none" },
    ...{ GIT_AUTHOR_NAME: "Reader", GIT_COMMITTER_NAME: "Reader", EMAIL: "reader@example.com" },
  };
  const run = (command) =>
    new Promise((resolve) => {
      const script = `${NPX}\nexec 2>&1 </dev/null\n${command}`;
      execFile("bash", ["-c", script], { cwd: root, env }, (error, output) => resolve({ output, failed: !!error }));
    });

  const blocks = [...readFileSync(join(DOCS, page), "utf8").matchAll(/^```(\w+)(?: file=(\S+))?\n([\s\S]*?)^```$/gm)];
  expect(blocks.map(([, language]) => language)).toContain("console");
  for (const [, language, file, text] of blocks) {
    if (file) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
    for (const step of language === "console" ? text.split(/^\$ /m).slice(1) : []) {
      const [command, ...lines] = step.split("\n");
      const shown = lines.join("\n");
      const { output, failed } = await run(command);
      expect.soft(output, command).toMatch(patternOf(shown.trimEnd()));
      expect.soft(failed, command).toBe(shown.includes("error["));
    }
  }
});
