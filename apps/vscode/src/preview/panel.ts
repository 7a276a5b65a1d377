// The preview's tab, and the editor's events that reach it.

import type { LspLocation } from "@cuecard/tools/language";
import { type Disposable, Range, Uri, ViewColumn, type Webview, type WebviewPanel, window, workspace } from "vscode";
import type { Ask } from "../server-connection.ts";
import type { PageMessage, View } from "./messages.ts";
import { Preview } from "./preview.ts";

/** Changes within this time share one render. The server takes less to see a change on disk. */
const GATHER_MS = 80;

export class PreviewPanel {
  isOpen = true;
  readonly #panel: WebviewPanel;
  readonly #preview: Preview;
  #sourceColumn = ViewColumn.One;
  #timer: NodeJS.Timeout | undefined;

  constructor(extension: Uri, ask: Ask) {
    const page = Uri.joinPath(extension, "page");
    this.#preview = new Preview(ask, (view) => this.#draw(view));
    this.#panel = window.createWebviewPanel(
      "cuecard.preview",
      "Preview",
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, enableForms: false, enableFindWidget: true, localResourceRoots: [page] },
    );
    this.#panel.iconPath = Uri.joinPath(extension, "icon.svg");
    const { webview } = this.#panel;
    webview.html = htmlOf(webview, page);

    // A template may include a file of any name.
    const disk = workspace.createFileSystemWatcher("**/*");
    const updateSoon = (): void => this.#updateSoon();
    const listeners: Disposable[] = [
      disk,
      ...[disk.onDidChange, disk.onDidCreate, disk.onDidDelete].map((event) => event(updateSoon)),
      workspace.onDidChangeTextDocument(({ document }) => document.uri.scheme === "file" && updateSoon()),
      workspace.onDidCloseTextDocument(updateSoon),
      window.onDidChangeActiveTextEditor((editor) => {
        if (editor?.document.uri.scheme === "file") void this.#preview.follow(editor.document.uri.toString());
      }),
      webview.onDidReceiveMessage((message: PageMessage) => this.#receive(message)),
    ];
    this.#panel.onDidDispose(() => {
      this.isOpen = false;
      clearTimeout(this.#timer);
      for (const listener of listeners) listener.dispose();
    });
  }

  show(file: Uri): void {
    this.#sourceColumn = window.activeTextEditor?.viewColumn ?? this.#sourceColumn;
    if (!this.#panel.visible) this.#panel.reveal(undefined, true);
    void this.#preview.open(file.toString());
  }

  #updateSoon(): void {
    if (!this.#panel.visible) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.#preview.update();
    }, GATHER_MS);
  }

  #draw(view: View): void {
    if (!this.isOpen) return;
    this.#panel.title = `Preview ${view.title}`;
    void this.#panel.webview.postMessage(view);
  }

  async #receive(message: PageMessage): Promise<void> {
    switch (message.kind) {
      // The page is loaded anew each time that its tab comes back into sight.
      case "ready":
        if (this.#preview.view) this.#draw(this.#preview.view);
        return this.#updateSoon();
      case "choose":
        return this.#preview.choose(message.view, message.choice);
      case "reveal":
        return this.#reveal(this.#preview.locate(message.view, message.target, message.offset));
    }
  }

  async #reveal(location: LspLocation | null): Promise<void> {
    if (location === null) return;
    const uri = Uri.parse(location.uri);
    const { start, end } = location.range;
    const inSight = window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
    await window.showTextDocument(uri, {
      viewColumn: inSight?.viewColumn ?? this.#sourceColumn,
      selection: new Range(start.line, start.character, end.line, end.character),
    });
  }
}

/** It holds nothing of the user's. Their text arrives as data, and the policy lets no string become markup. */
function htmlOf(webview: Webview, page: Uri): string {
  const own = webview.cspSource;
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src ${own}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
  const address = (name: string): Uri => webview.asWebviewUri(Uri.joinPath(page, name));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Preview</title>
<link rel="stylesheet" href="${address("page.css")}">
</head>
<body><script nonce="${nonce}" src="${address("page.js")}"></script></body>
</html>`;
}
