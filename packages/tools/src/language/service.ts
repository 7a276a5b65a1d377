import { folderOf, readText } from "@cuecard/core/files";
import type { ProjectOptions } from "@cuecard/core/node";
import type { Tokenizer } from "../tokens/tokenizer.ts";
import { type Document, openDocument } from "./document.ts";
import { diagnosticsOf, type Finding } from "./findings.ts";
import { type Cases, listCases, type Preview, preview } from "./preview.ts";
import { Workspace } from "./workspace/workspace.ts";

/** The options of `LanguageService`. With no `host`, only the open texts exist. */
export interface LanguageServiceOptions extends ProjectOptions {
  /** Without it, a hover counts no tokens and a preview applies no budget. */
  loadTokenizer?: () => Promise<Tokenizer>;
}

/**
 * What an editor asks about templates, in every syntax. Paths are absolute and use `/`. Offsets count in a file's text as
 * `textOf` gives it: with LF line ends, and no byte-order mark. A file that is no template or partial gets empty answers.
 */
export class LanguageService {
  readonly #workspace: Workspace;
  readonly #loadTokenizer: LanguageServiceOptions["loadTokenizer"];
  #last: { path: string; version: number; document: Promise<Document | null> } | undefined;

  constructor({ loadTokenizer, ...options }: LanguageServiceOptions = {}) {
    this.#workspace = new Workspace(options);
    this.#loadTokenizer = loadTokenizer;
  }

  /** The editor's folders. Each is the root of the files in it that have no `cuecard.yaml` above them. */
  setFolders(folders: readonly string[]): void {
    this.#workspace.setFolders(folders);
  }

  /** The text of an open file, which hides what is saved. Null closes it. */
  setText(path: string, text: string | null): void {
    this.#workspace.setText(path, text);
  }

  /** A file or a folder has come, gone or changed behind the host. */
  changedOnDisk(path: string): void {
    this.#workspace.invalidate(path, true);
  }

  /** Null if the file is not open, and cannot be read. */
  textOf(path: string): string | null {
    const { buffers } = this.#workspace;
    try {
      return buffers.texts.get(path) ?? readText(buffers.hostIn(folderOf(path)), path);
    } catch (thrown) {
      diagnosticsOf(thrown);
      return null;
    }
  }

  /**
   * Checks for a few milliseconds, the open files first, and gives the findings of each file whose findings may have changed.
   * Call it after a change, until it gives null.
   */
  checkSome(): Promise<Map<string, Finding[]> | null> {
    return this.#workspace.checkSome();
  }

  /** What `cuecard check` finds in a file. An open template also gets the findings of its partials, at their tags. */
  async diagnostics(path: string): Promise<Finding[]> {
    await this.#workspace.projectOf(path).catchUp(true);
    return this.#workspace.findingsIn(new Set([path])).get(path) ?? [];
  }

  /** The test cases of a template, or of some templates that include a partial. */
  async cases(path: string): Promise<Cases> {
    const document = await this.#open(path);
    return document ? listCases(document.project, document.owners) : { templates: [], cases: [], findings: [] };
  }

  /** Renders a template with one of its test cases. */
  render(path: string, caseName?: string): Promise<Preview> {
    return preview(this.#workspace.projectOf(path), path, caseName, this.#loadTokenizer);
  }

  /** An editor asks several things after each keystroke, so the last document is kept. */
  #open(path: string): Promise<Document | null> {
    const { version } = this.#workspace;
    if (this.#last?.path !== path || this.#last.version !== version) {
      this.#last = { path, version, document: openDocument(this.#workspace.projectOf(path), path) };
    }
    return this.#last.document;
  }
}
