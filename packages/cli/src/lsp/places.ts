// Between the protocol's URIs and positions, and the service's paths and offsets.

import { pathToFileURL } from "node:url";
import type { Range as Offsets } from "@cuecard/core";
import { withSlashes } from "@cuecard/core/disk";
import type { FileRange, LanguageService } from "@cuecard/tools/language";
import type { Location, Position, Range, TextEdit } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";

/** Null for what is no file, such as an untitled buffer or a revision in git. */
export function pathOf(uri: string): string | null {
  try {
    // Editors disagree on the case of a drive's letter.
    return withSlashes(new URL(uri)).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  } catch {
    return null;
  }
}

/** The texts as they are now, so each answer needs its own. */
export class Places {
  readonly #service: LanguageService;
  readonly #open: ReadonlyMap<string, TextDocument>;
  readonly #clean = new Map<string, TextDocument>();

  /** `open` holds the editor's documents by path, as it sent them. */
  constructor(service: LanguageService, open: ReadonlyMap<string, TextDocument>) {
    this.#service = service;
    this.#open = open;
  }

  /** As the editor spells it. */
  uriOf(path: string): string {
    return this.#open.get(path)?.uri ?? pathToFileURL(path).href;
  }

  offsetAt(path: string, { line, character }: Position): number {
    return this.#cleanOf(path).offsetAt({ line, character: Math.max(0, character - this.#marksBefore(path, line)) });
  }

  positionAt(path: string, offset: number): Position {
    const { line, character } = this.#cleanOf(path).positionAt(offset);
    return { line, character: character + this.#marksBefore(path, line) };
  }

  rangeOf(path: string, { start, end }: Offsets): Range {
    return { start: this.positionAt(path, start), end: this.positionAt(path, end) };
  }

  locationOf(range: FileRange): Location {
    return { uri: this.uriOf(range.path), range: this.rangeOf(range.path, range) };
  }

  editOf(path: string, edit: Offsets & { text: string }): TextEdit {
    const lineEnd = this.#open.get(path)?.getText().includes("\r\n") ? "\r\n" : "\n";
    return { range: this.rangeOf(path, edit), newText: edit.text.replaceAll("\n", lineEnd) };
  }

  /** The service's text has the same lines as the editor's. */
  #cleanOf(path: string): TextDocument {
    const document = this.#clean.get(path) ?? TextDocument.create(path, "", 0, this.#service.textOf(path) ?? "");
    this.#clean.set(path, document);
    return document;
  }

  /** Most editors hide a byte-order mark. One that sends it also counts it. */
  #marksBefore(path: string, line: number): number {
    return line === 0 ? (/^\ufeff*/.exec(this.#open.get(path)?.getText() ?? "")?.[0].length ?? 0) : 0;
  }
}
