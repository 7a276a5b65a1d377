// One editor's connection: its documents go in to the service, and diagnostics come out.

import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "@cuecard/core/diagnostics";
import { type Finding, LanguageService, type LanguageServiceOptions } from "@cuecard/tools/language";
import { type Connection, type Diagnostic, DiagnosticSeverity, TextDocuments } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Places, pathOf } from "./places.ts";
import { watchedDisk } from "./watched-disk.ts";

/** While keys come faster than this, each gets one round of checks, and the files that are not open wait. */
const TYPING_MS = 300;

export class Session {
  readonly service: LanguageService;
  readonly #connection: Connection;
  readonly #open = new Map<string, TextDocument>();
  /** What the editor was last told of each file that has findings, and under which URI. */
  readonly #shown = new Map<string, { uri: string; json: string }>();
  /** The files whose latest text has had no answer. */
  readonly #edited = new Set<string>();
  #isChecking = false;
  #changes = 0;
  #typing: NodeJS.Timeout | undefined;

  constructor(connection: Connection, options: LanguageServiceOptions) {
    this.#connection = connection;
    this.service = new LanguageService({ ...options, host: watchedDisk((paths) => this.changedOnDisk(paths)) });
    const documents = new TextDocuments(TextDocument);
    documents.onDidChangeContent(({ document }) => this.#setDocument(document.uri, document));
    documents.onDidClose(({ document }) => this.#setDocument(document.uri, null));
    documents.listen(connection);
  }

  places(): Places {
    return new Places(this.service, this.#open);
  }

  setFolders(uris: readonly string[]): void {
    this.service.setFolders(uris.flatMap((uri) => pathOf(uri)?.replace(/(?<=[^:])\/$/, "") ?? []));
    void this.#check();
  }

  changedOnDisk(paths: readonly string[]): void {
    for (const path of paths) this.service.changedOnDisk(path);
    void this.#check();
  }

  #setDocument(uri: string, document: TextDocument | null): void {
    const path = pathOf(uri);
    if (path === null) return;
    if (document && this.#open.has(path)) this.#noteTyping(path);
    if (document) this.#open.set(path, document);
    else this.#open.delete(path);
    this.service.setText(path, document?.getText() ?? null);
    void this.#check();
  }

  #noteTyping(path: string): void {
    this.#edited.add(path);
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = undefined;
      void this.#check();
    }, TYPING_MS);
  }

  async #check(): Promise<void> {
    this.#changes++;
    if (this.#isChecking) return;
    this.#isChecking = true;
    for (let hasMore = true; hasMore; ) {
      // What the editor has sent meanwhile comes first.
      await nextTurn();
      const changes = this.#changes;
      try {
        const found = await this.service.checkSome();
        for (const [path, findings] of found ?? []) this.#publish(path, findings);
        hasMore = changes !== this.#changes || (found !== null && !this.#typing);
      } catch (thrown) {
        this.#connection.console.error(`a check failed, which is a bug in cuecard: ${messageOf(thrown)}`);
        hasMore = false;
      }
    }
    this.#isChecking = false;
  }

  #publish(path: string, findings: readonly Finding[]): void {
    const places = this.places();
    const diagnostics = findings.map((finding) => toDiagnostic(finding, places));
    const [uri, json] = [places.uriOf(path), JSON.stringify(diagnostics)];
    const shown = this.#shown.get(path);
    // An editor moves its marks along with an edit, so they are set again even if they are the same.
    const wasEdited = this.#edited.delete(path);
    if (shown ? shown.json === json && shown.uri === uri && !wasEdited : diagnostics.length === 0) return;
    if (shown && shown.uri !== uri) void this.#connection.sendDiagnostics({ uri: shown.uri, diagnostics: [] });
    if (diagnostics.length > 0) this.#shown.set(path, { uri, json });
    else this.#shown.delete(path);
    void this.#connection.sendDiagnostics({ uri, version: this.#open.get(path)?.version, diagnostics });
  }
}

export function toDiagnostic(finding: Finding, places: Places): Diagnostic {
  const { path, code, severity, message, help, related, includedAt } = finding;
  const others = [...related, ...(includedAt ? [{ ...includedAt, label: "included from here" }] : [])];
  return {
    range: places.rangeOf(path, finding),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: "cuecard",
    code,
    message: help === null ? message : `${message}\nhelp: ${help}`,
    relatedInformation: others.map((other) => ({ location: places.locationOf(other), message: other.label })),
  };
}
