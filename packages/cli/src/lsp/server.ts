import { resolve } from "node:path";
import { withSlashes } from "@cuecard/core/disk";
import { loadTokenizer } from "@cuecard/tools/tokens";
import {
  createConnection,
  type DidChangeWorkspaceFoldersParams,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import manifest from "../../package.json" with { type: "json" };
import type { SharedFlags } from "../flags.ts";
import { FEATURES, serveFeatures } from "./features.ts";
import { pathOf } from "./places.ts";
import { servePreview } from "./preview.ts";
import { Session } from "./session.ts";

/** Serves until the editor says `exit`, or closes standard input. The flags hold for every project. */
export function serve({ dir, syntax, recursive, allowRead, set, filters }: SharedFlags): void {
  const connection = createConnection(process.stdin, process.stdout);
  const session = new Session(connection, {
    environment: process.env,
    templatesFolder: dir && withSlashes(dir),
    syntax,
    recursive,
    allowRead: allowRead?.map((path) => withSlashes(resolve(path))),
    public: set,
    filters,
    loadTokenizer,
  });
  const folders = new Set<string>();

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    for (const uri of workspaceFolders?.map((folder) => folder.uri) ?? (rootUri ? [rootUri] : [])) folders.add(uri);
    session.setFolders([...folders]);
    serveFeatures(connection, session, capabilities);
    return {
      serverInfo: { name: "cuecard", version: manifest.version },
      capabilities: {
        ...FEATURES,
        textDocumentSync: TextDocumentSyncKind.Incremental,
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });
  connection.onInitialized(() => {
    // Set here, since the library puts a handler of its own in place during `initialize`.
    connection.onNotification("workspace/didChangeWorkspaceFolders", ({ event }: DidChangeWorkspaceFoldersParams) => {
      for (const { uri } of event.removed) folders.delete(uri);
      for (const { uri } of event.added) folders.add(uri);
      session.setFolders([...folders]);
    });
  });
  connection.onDidChangeWatchedFiles(({ changes }) =>
    session.changedOnDisk(changes.flatMap(({ uri }) => pathOf(uri) ?? [])),
  );
  servePreview(connection, session);
  connection.listen();
}
