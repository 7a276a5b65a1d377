// `cuecard lsp` in a large project, timed from the editor's side of the pipe.
/** @import { PublishDiagnosticsParams } from "vscode-languageserver/node" */
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { CLI, scratchFolder } from "../support/processes.mjs";
import { prose } from "../support/prose.mjs";
import { figure, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";

const TEMPLATES = 1000;
const BYTES = 10_000;
const SAMPLES = 200;
const EDITS = 10_000;
const WARM_EDITS = 1000;
const HEAD =
  '---\narguments:\n  docs: { items: { title: string } }\n  tone: How to sound\n---\n{{ include "parts/voice.prompt" }}\n';
const LOOP = "{{ for doc in docs }}\n- {{ doc.title | trim }}{{ if not loop.last }}, {{ tone }}{{ end }}\n{{ end }}\n";
const [TEMPLATE, PARTIAL, LAST] = ["0.prompt", "parts/voice.prompt", "z.prompt"];

const folder = scratchFolder();
mkdirSync(join(folder, "templates/parts"), { recursive: true });
writeFileSync(join(folder, "cuecard.yaml"), `maxTemplates: ${TEMPLATES}\n`);
for (let index = 0; index < TEMPLATES - 1; index++)
  writeFileSync(join(folder, `templates/${index}.prompt`), fileOf(HEAD));
// It is checked last, so its finding shows that the whole project has been.
writeFileSync(join(folder, "templates", LAST), `${fileOf(HEAD)}{{ tone | uper }}`);
writeFileSync(join(folder, "templates", PARTIAL), fileOf(""));

const started = performance.now();
const server = fork(CLI, ["lsp"], {
  execArgv: ["--expose-gc", "--import", new URL("../support/heap-probe.mjs", import.meta.url).href],
  env: {},
  stdio: ["pipe", "pipe", "inherit", "ipc"],
});
process.on("exit", () => server.kill());
assert(server.stdout && server.stdin);
const connection = createMessageConnection(
  new StreamMessageReader(server.stdout),
  new StreamMessageWriter(server.stdin),
);
const published = new EventEmitter();
connection.onNotification("textDocument/publishDiagnostics", (/** @type {PublishDiagnosticsParams} */ sent) => {
  published.emit(sent.uri, sent);
});
connection.listen();
await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
await connection.sendNotification("initialized", {});

let version = 0;
const wholeProject = finding(LAST, "uper").then(() => performance.now() - started);
await open(TEMPLATE, fileOf(HEAD));
const firstMs = performance.now() - started;
const wholeMs = await wholeProject;

const ofTemplate = await summaryOf(() => edit(TEMPLATE, HEAD));
const ofCompletion = await summaryOf(editAndComplete);
const heaps = [];
for (let count = 1; count <= EDITS; count++) {
  await edit(TEMPLATE, HEAD);
  if (count === WARM_EDITS || count === EDITS) heaps.push(await liveHeap());
}
await open(PARTIAL, fileOf(""));
const ofPartial = await summaryOf(() => edit(PARTIAL, ""));
server.kill();

const [early = 0, late = 0] = heaps;
printReport("Editor", [
  `${figure(TEMPLATES)} templates of 10 KB, each with 20 loops and one shared partial of the same size. Each edit makes a new mistake, and is timed until that is reported. Medians of ${SAMPLES} edits, ± half the interquartile range.`,
  table(
    ["`cuecard lsp`", "Measured"],
    [
      ["From the start to the first diagnostic, ms", figure(firstMs)],
      ["From the start until every template is checked, ms", figure(wholeMs)],
      ["An edit of a template, ms", withSpread(ofTemplate)],
      ["An edit of the partial that all include, ms", withSpread(ofPartial)],
      ["An edit, and the fields of a loop's item, ms", withSpread(ofCompletion)],
      [`Live heap after ${figure(WARM_EDITS)} and ${figure(EDITS)} edits, MB`, `${figure(early)} and ${figure(late)}`],
    ],
  ),
  targetTable([
    {
      what: "Diagnostics after an edit of a template",
      value: ofTemplate.median,
      unit: " ms",
      bound: "at most",
      must: 50,
    },
    {
      what: "Diagnostics after an edit of the partial",
      value: ofPartial.median,
      unit: " ms",
      bound: "at most",
      must: 50,
    },
    { what: "Live heap after ten times the edits", value: late / early, unit: "×", bound: "at most", must: 1.1 },
  ]),
]);

/**
 * @param {string} head
 * @returns {string}
 */
function fileOf(head) {
  const loops = `${prose(380)}\n${LOOP}`.repeat(20);
  return `${head}${loops}${prose(BYTES - head.length - loops.length - 1)}\n`;
}

/**
 * @param {string} name
 * @returns {string}
 */
function uriOf(name) {
  return pathToFileURL(join(folder, "templates", name)).href;
}

/**
 * Waits until a file is said to have a mistake with this word.
 * @param {string} name
 * @param {string} word
 * @returns {Promise<void>}
 */
async function finding(name, word) {
  for await (const [sent] of on(published, uriOf(name), { signal: AbortSignal.timeout(300_000) })) {
    if (JSON.stringify(sent.diagnostics).includes(`\`${word}\``)) return;
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Promise<void>}
 */
async function open(name, text) {
  const textDocument = { uri: uriOf(name), languageId: "cuecard", version, text: `${text}{{ tone | opened }}` };
  await Promise.all([finding(name, "opened"), connection.sendNotification("textDocument/didOpen", { textDocument })]);
}

/**
 * Replaces the last line.
 * @param {string} name
 * @param {string} head
 * @param {string} text
 * @returns {Promise<{ line: number, character: number }>} Where the caret is then.
 */
async function type(name, head, text) {
  const line = fileOf(head).split("\n").length - 1;
  const range = { start: { line, character: 0 }, end: { line, character: 100 } };
  const textDocument = { uri: uriOf(name), version: ++version };
  await connection.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ range, text }] });
  return { line, character: text.length };
}

/**
 * @param {string} name
 * @param {string} head
 * @returns {Promise<void>}
 */
async function edit(name, head) {
  const word = `filter${version}`;
  await Promise.all([finding(name, word), type(name, head, `{{ tone | ${word} }}`)]);
}

/** @returns {Promise<void>} */
async function editAndComplete() {
  const position = await type(TEMPLATE, HEAD, `{{ for d${version} in docs }}{{ d${version}.`);
  /** @type {{ label: string }[]} */
  const items = await connection.sendRequest("textDocument/completion", {
    textDocument: { uri: uriOf(TEMPLATE) },
    position,
  });
  assert.deepEqual(
    items.map(({ label }) => label),
    ["title"],
  );
}

/**
 * @param {() => Promise<void>} work
 * @returns {Promise<import("../support/sampling.mjs").Summary>}
 */
async function summaryOf(work) {
  const sampler = async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  return (await interleave([sampler], SAMPLES))(sampler);
}

/** @returns {Promise<number>} In megabytes. */
async function liveHeap() {
  server.send("heap");
  return (await once(server, "message"))[0] / 1e6;
}
