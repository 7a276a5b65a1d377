import type { Range } from "@cuecard/core";
import { folderOf, readText } from "@cuecard/core/files";
import type { ProjectOptions } from "@cuecard/core/node";
import type { Tokenizer } from "../tokens/tokenizer.ts";
import { type Action, actionsIn } from "./actions.ts";
import { complete } from "./completion/complete.ts";
import type { Suggestions } from "./completion/suggestion.ts";
import { type Document, openDocument } from "./document.ts";
import { diagnosticsOf, type Edit, type FileRange, type Finding } from "./findings.ts";
import { type Highlight, highlightTree } from "./highlight.ts";
import { type Hover, hoverAt } from "./hover.ts";
import { definitionsAt, referencesAt } from "./navigation.ts";
import { type Cases, listCases, type Preview, preview } from "./preview.ts";
import { type Refusal, rename, renameableAt } from "./rename.ts";
import { type Fold, foldsOf, type Part, partsOf } from "./structure.ts";
import { Workspace } from "./workspace/workspace.ts";

/** The options of `LanguageService`. With no `host`, only the open texts exist. */
export interface LanguageServiceOptions extends ProjectOptions {
  /** Every open file is a template or a partial, whatever its name and its folder. */
  opensOnlyTemplates?: boolean;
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

  /** What may be written at an offset, or null where nothing helps. `given` are further names to offer as arguments. */
  complete(path: string, offset: number, given: readonly string[] = []): Promise<Suggestions | null> {
    return this.#ask(path, null, (document) => complete(document, offset, given));
  }

  /** An argument's shape and description, a filter's signature, what a tag does, or a partial's text and size. */
  hover(path: string, offset: number): Promise<Hover | null> {
    return this.#ask(path, null, (document) => hoverAt(document, offset, this.#loadTokenizer));
  }

  /** A name's declaration or the tag that binds it, in a partial once for each includer; or the file of an include. */
  definitions(path: string, offset: number): Promise<FileRange[]> {
    return this.#ask(path, [], (document) => definitionsAt(document, offset));
  }

  /** All the places of a name, or else the tags that include a file: the one that is named here, or this one. */
  references(path: string, offset: number, withDeclarations = true): Promise<FileRange[]> {
    return this.#ask(path, [], (document) => referencesAt(document, offset, withDeclarations));
  }

  /** The name that `rename` would change. */
  renameable(path: string, offset: number): Promise<FileRange | Refusal | null> {
    return this.#ask<FileRange | Refusal | null>(path, null, (document) => renameableAt(document, offset));
  }

  /** The edits in a template, its partials and its test cases, and in each template that shares the name through a partial. */
  rename(path: string, offset: number, newName: string): Promise<Edit[] | Refusal> {
    return this.#ask(path, [], (document) => rename(document, offset, newName));
  }

  /** What can be done about the findings that touch a range. */
  actions(path: string, range: Range): Promise<Action[]> {
    return this.#ask(path, [], (document) => actionsIn(document, range));
  }

  /** The ranges to colour, in order. */
  highlights(path: string): Promise<Highlight[]> {
    return this.#ask(path, [], ({ tree }) => highlightTree(tree));
  }

  /** The declared arguments, messages, sections, blocks and includes, as a tree. */
  parts(path: string): Promise<Part[]> {
    return this.#ask(path, [], partsOf);
  }

  /** What can be folded, in order. */
  folds(path: string): Promise<Fold[]> {
    return this.#ask(path, [], foldsOf);
  }

  /** The test cases of a template, or of some templates that include a partial. */
  cases(path: string): Promise<Cases> {
    const none: Cases = { templates: [], cases: [], findings: [] };
    return this.#ask(path, none, ({ project, owners }) => listCases(project, owners));
  }

  /** Renders a template with one of its test cases. */
  render(path: string, caseName?: string): Promise<Preview> {
    return preview(this.#workspace.projectOf(path), path, caseName, this.#loadTokenizer);
  }

  async #ask<Answer>(
    path: string,
    none: NoInfer<Answer>,
    answer: (document: Document) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    const document = await this.#open(path);
    return document ? answer(document) : none;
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
