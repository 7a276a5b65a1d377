// One project's findings, kept up to date. It holds no template: only what each one read, and what was found in it.

import { lint } from "@cuecard/core";
import { ProjectReader } from "@cuecard/core/config";
import {
  folderOf,
  type Host,
  hasJinjaExtension,
  kindAt,
  loadTemplateFrom,
  realLocation,
  relativePath,
  resolvePath,
  scanFolder,
  syntaxFromPath,
} from "@cuecard/core/files";
import type { ProjectOptions } from "@cuecard/core/node";
import { outlineOf } from "@cuecard/core/syntax";
import { atInclude, diagnosticsOf, type Finding, findingOf, withFilterHelp } from "../findings.ts";
import { asPrefix, type Buffers } from "./buffers.ts";
import { Loaded } from "./loaded.ts";

/** What the last check of one template gave. */
interface Check {
  /** The paths that loading asked about, present or not. A folder that it listed ends in a slash. */
  touched: Set<string>;
  partials: Set<string>;
  /** What its includes with a computed path could name. */
  candidates: Set<string>;
  findings: Finding[];
}

interface Reading {
  /** Gets each path that is asked about. */
  touched?: Set<string>;
  /** Other texts than the editor's. */
  buffers?: Buffers;
}

export type Settings = ProjectOptions & { opensOnlyTemplates?: boolean };

/** How long checks may keep a keystroke waiting. */
export const ROUND_MS = 8;

export class CheckedProject {
  readonly root: string;
  /** Null while `cuecard.yaml` has a mistake. */
  readonly reader: ProjectReader | null = null;
  /** The files whose findings may have changed. Whoever reports them empties it. */
  readonly changed = new Set<string>();
  readonly #buffers: Buffers;
  readonly #options: Settings;
  readonly #failures: Finding[] = [];
  /** By each template's path. Null until it is first checked. */
  readonly #checks = new Map<string, Check | null>();
  readonly #stale = new Set<string>();
  #folder: string | undefined;
  /** The templates of the folder. The others are open files whose names say what they are. */
  #listed = new Set<string>();
  #edits = 0;
  /** For each open file that was edited: one template that shows what is now wrong in it. */
  readonly #witnesses = new Map<string, string>();

  constructor(root: string, buffers: Buffers, options: Settings) {
    this.root = root;
    this.#buffers = buffers;
    this.#options = options;
    try {
      this.reader = new ProjectReader(this.host, ".", options);
    } catch (thrown) {
      this.#failures = diagnosticsOf(thrown).map((diagnostic) => findingOf(diagnostic, root, root));
      for (const { path } of this.#failures) this.changed.add(path);
    }
  }

  get host(): Host {
    return this.#buffers.hostIn(this.root);
  }

  /** The templates folder, as an absolute path. */
  get folder(): string | undefined {
    return this.#folder === undefined ? undefined : resolvePath(this.root, this.#folder);
  }

  /** Every file that has findings. */
  get flawed(): string[] {
    const found = [...this.#checks.values()].flatMap((check) => check?.findings ?? []);
    return [...this.#failures, ...found].map(({ path }) => path);
  }

  /** Finds out anew which files are templates. `open` are the open files that lie in this project. */
  list(open: readonly string[]): void {
    if (!this.reader) return;
    const { host } = this;
    const { templatesFolder: folder, loadOptions } = new ProjectReader(host, ".", this.#options);
    const found =
      folder !== undefined && kindAt(host, folder) === "folder" ? scanFolder(host, folder, loadOptions) : [];
    this.#listed = new Set(
      [...found].filter(({ problem }) => !problem).map(({ path }) => resolvePath(this.root, path)),
    );
    const paths = new Set([...this.#listed, ...open.filter((path) => this.#namesItself(path))]);
    for (const path of this.#checks.keys()) {
      if (paths.has(path) && folder === this.#folder) continue;
      this.#store(path, null);
      this.#checks.delete(path);
      this.#stale.delete(path);
    }
    this.#folder = folder;
    for (const path of paths) {
      if (this.#checks.has(path)) continue;
      this.#checks.set(path, null);
      this.#stale.add(path);
    }
  }

  /** Notes that a file's text has changed. With `mayHaveMoved`, it or a folder at that path may also have come or gone. */
  invalidate(path: string, mayHaveMoved: boolean): void {
    this.#edits++;
    const [listing, below] = [asPrefix(folderOf(path)), asPrefix(path)];
    const isReached = ({ touched }: Check): boolean =>
      touched.has(path) ||
      (mayHaveMoved && (touched.has(listing) || [...touched].some((other) => other.startsWith(below))));
    for (const [template, check] of this.#checks) {
      if (!check || !isReached(check)) continue;
      this.#stale.add(template);
      if (!mayHaveMoved && !this.#witnesses.has(path)) this.#witnesses.set(path, template);
      // Their offsets count in the text that is gone.
      check.findings = check.findings.filter((finding) => finding.path !== path);
      this.changed.add(path);
    }
  }

  /** The stale templates on which what the user looks at depends. */
  takeUrgent(): string[] {
    // Until the folder has been read, an open file outside the list may yet turn out to be a partial.
    const open = [...this.#buffers.texts.keys()].filter((path) => this.#listed.has(path) || this.#checks.get(path));
    const urgent = new Set([...open, ...this.#witnesses.values()]);
    this.#witnesses.clear();
    return [...urgent].filter((path) => this.#stale.has(path));
  }

  get stale(): Iterable<string> {
    return this.#stale;
  }

  isListed(path: string): boolean {
    return this.#listed.has(path);
  }

  async check(path: string): Promise<void> {
    if (!this.#stale.has(path)) return;
    const edits = this.#edits;
    const check: Check = { touched: new Set([path]), partials: new Set(), candidates: new Set(), findings: [] };
    try {
      const loaded = await this.load(path, { touched: check.touched });
      for (const file of loaded.files.slice(1)) check.partials.add(loaded.pathOf(file));
      check.partials.delete(path);
      for (const file of loaded.candidates) check.candidates.add(loaded.pathOf(file));
      check.findings = this.lint(loaded);
    } catch (thrown) {
      check.findings = diagnosticsOf(thrown).map((diagnostic) => findingOf(diagnostic, this.root, path));
    } finally {
      if (edits === this.#edits && this.#stale.delete(path)) this.#store(path, check);
    }
  }

  /** Checks each template that has never been, so that every partial is known. With `all`, also those that have changed. */
  async catchUp(all = false): Promise<void> {
    let deadline = performance.now() + ROUND_MS;
    for (const path of this.#stale) {
      if (all || !this.#checks.get(path)) await this.check(path);
      if (performance.now() < deadline) continue;
      await new Promise((resume) => setTimeout(resume));
      deadline = performance.now() + ROUND_MS;
    }
  }

  /** Throws when the file cannot be read. */
  async load(path: string, { touched, buffers = this.#buffers }: Reading = {}): Promise<Loaded> {
    const options = { ...this.reader?.loadOptions, folder: this.#folder, fetchUrls: false };
    const host = buffers.hostIn(this.root, touched);
    return new Loaded(await loadTemplateFrom(host, relativePath(this.root, path), options), this.root);
  }

  lint({ template, path }: Loaded): Finding[] {
    const found = lint(template, { rules: this.reader?.config.rules });
    return found.map((diagnostic) => withFilterHelp(findingOf(diagnostic, this.root, path)));
  }

  /** A file that is outside the list, and that a template includes, is only a partial. */
  isTemplate(path: string): boolean {
    if (this.#listed.has(path)) return true;
    const own = this.#checks.get(path);
    const isOwner = (includer: string): boolean => this.#listed.has(includer) || !own?.partials.has(includer);
    return own !== undefined && !this.includersOf(path).some(isOwner);
  }

  /** The templates that include a file, at any depth. */
  includersOf(path: string): string[] {
    const includers: string[] = [];
    for (const [template, check] of this.#checks) if (check?.partials.has(path)) includers.push(template);
    return includers;
  }

  /** A template whose include with a computed path could name a file. */
  possibleIncluderOf(path: string): string | undefined {
    return [...this.#checks].find(([, check]) => check?.candidates.has(path))?.[0];
  }

  /** Two paths of templates or partials that a link makes one file, if either is among these. */
  twinsAmong(paths: ReadonlySet<string>): [string, string] | undefined {
    const { host } = this;
    const byLocation = new Map([...paths].map((path) => [realLocation(host, path), path]));
    const known = [...this.#checks].flatMap(([template, check]) => [template, ...(check?.partials ?? [])]);
    for (const path of new Set(known)) {
      const twin = byLocation.get(realLocation(host, path));
      if (twin !== undefined && twin !== path) return [twin, path];
    }
    return undefined;
  }

  /** What is known so far of these files. An open template also shows the findings of its partials, at their tags. */
  findingsIn(paths: ReadonlySet<string>): Finding[] {
    const found = this.#failures.filter(({ path }) => paths.has(path));
    for (const path of this.reader ? [] : paths) {
      const [failure] = this.#failures;
      if (failure && this.#namesItself(path)) found.push(notChecked(path, failure));
    }
    for (const [template, check] of this.#checks) {
      if (!check?.findings.length || !this.isTemplate(template)) continue;
      const showsPartials = paths.has(template) && this.#buffers.texts.has(template);
      for (const finding of check.findings) {
        if (paths.has(finding.path)) found.push(finding);
        if (showsPartials && finding.includedAt && finding.path !== template)
          found.push(atInclude(finding, finding.includedAt));
      }
    }
    return found;
  }

  #store(path: string, check: Check | null): void {
    for (const { findings, partials } of [this.#checks.get(path) ?? [], check ?? []].flat()) {
      for (const finding of findings) this.changed.add(finding.path);
      // An open partial may have been taken for a template, or become one now.
      for (const partial of partials) if (this.#buffers.texts.has(partial)) this.changed.add(partial);
    }
    if (this.#buffers.texts.has(path)) this.changed.add(path);
    this.#checks.set(path, check);
  }

  /** Whether an open file is a template wherever it lies. A `.j2` may be a web page, and a skill has other Markdown. */
  #namesItself(path: string): boolean {
    const text = this.#buffers.texts.get(path);
    if (text === undefined) return false;
    if (this.#options.opensOnlyTemplates || /\.prompt(?:y|\.md)?$|\/SKILL\.md$/i.test(path)) return true;
    if (hasJinjaExtension(path)) return this.reader?.config.syntax === "jinja";
    if (!/\.md$/i.test(path)) return false;
    const isCommand = syntaxFromPath(path) === "agent" && !/\/skills\/|\/readme\.md$/i.test(path);
    return isCommand || outlineOf(text, "plain").syntaxName !== null;
  }
}

function notChecked(path: string, cause: Finding): Finding {
  const related = [{ path: cause.path, start: cause.start, end: cause.end, label: cause.message }];
  const message = "this file is not checked, because the configuration has a mistake";
  return { path, start: 0, end: 0, code: cause.code, severity: "warning", message, help: cause.message, related };
}
