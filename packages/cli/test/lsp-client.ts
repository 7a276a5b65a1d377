import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { CLI, sandbox } from "./sandbox.ts";

const PATIENCE = { timeout: 20_000, interval: 10 };

/** The built `cuecard lsp` in a folder that holds `files`, and an editor's side of its protocol. */
export async function editor(files: Record<string, string | Uint8Array>, capabilities: object = {}) {
  const box = sandbox(files);
  const server = spawn(process.execPath, [CLI, "lsp", "--stdio"], { cwd: box.root, env: box.env });
  onTestFinished(() => void server.kill());
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const uri = (name: string) => pathToFileURL(box.path(name)).href;
  const published = new Map();
  connection.onNotification(
    "textDocument/publishDiagnostics",
    (sent) => void published.set(sent.uri, sent.diagnostics),
  );
  connection.listen();
  const workspaceFolders = [{ uri: uri("."), name: "root" }];
  const initialized = await connection.sendRequest("initialize", { processId: null, workspaceFolders, capabilities });
  await connection.sendNotification("initialized", {});

  let version = 0;
  const notify = (method: string, name: string, document = {}, rest = {}) =>
    connection.sendNotification(`textDocument/${method}`, {
      textDocument: { uri: uri(name), version: ++version, ...document },
      ...rest,
    });
  const marks = (name: string) => (published.get(uri(name)) ?? []).map(({ code, range }) => `${code} ${spanOf(range)}`);
  return {
    ...box,
    server,
    connection,
    initialized,
    uri,
    published,
    open: (name: string, text = box.read(name)) => notify("didOpen", name, { languageId: "cuecard", text }),
    change: (name: string, text: string, range?: object) =>
      notify("didChange", name, {}, { contentChanges: [{ text, range }] }),
    close: (name: string) => notify("didClose", name),
    ask: (method: string, name: string, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uri(name) }, ...params }),
    /** Waits until a file's diagnostics are these, each as `code line:character-line:character`. */
    shows: (name: string, ...expected: string[]) => expect.poll(() => marks(name), PATIENCE).toEqual(expected),
  };
}

export function spanOf({ start, end }): string {
  return `${start.line}:${start.character}-${end.line}:${end.character}`;
}
