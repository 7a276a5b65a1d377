// The open texts, and the projects that they lie in.

import type { Syntax } from "@cuecard/core";
import { CONFIG_FILE, yamlSpellings } from "@cuecard/core/config";
import { baseName, findRoot, folderOf, isWithin } from "@cuecard/core/files";
import { outlineOf } from "@cuecard/core/syntax";
import { toCleanText } from "@cuecard/core/text";
import { distinct, type Finding } from "../findings.ts";
import { Buffers } from "./buffers.ts";
import { CheckedProject, ROUND_MS, type Settings } from "./checked-project.ts";

export class Workspace {
  readonly buffers: Buffers;
  /** It grows with every change. */
  version = 0;
  readonly #options: Settings;
  #folders: readonly string[] = [];
  #projects = new Map<string, CheckedProject>();
  /** False once a file may have come or gone. */
  #isListed = true;
  readonly #changed = new Set<string>();

  constructor({ host, ...options }: Settings) {
    this.buffers = new Buffers(host);
    this.#options = options;
  }

  setFolders(folders: readonly string[]): void {
    this.#folders = folders.toSorted((a, b) => b.length - a.length);
    this.#forgetProjects();
  }

  setText(path: string, written: string | null): void {
    const { texts } = this.buffers;
    const text = written === null ? undefined : toCleanText(written);
    const old = texts.get(path);
    if (text === old) return;
    if (text === undefined) texts.delete(path);
    else texts.set(path, text);
    const opensOrCloses = old === undefined || text === undefined;
    // A `syntax:` line makes a template of Markdown, wherever that lies.
    if (syntaxStatedIn(old) !== syntaxStatedIn(text)) this.#isListed = false;
    if (opensOrCloses) this.#changed.add(path);
    this.invalidate(path, opensOrCloses);
  }

  invalidate(path: string, mayHaveMoved: boolean): void {
    this.version++;
    const holdsRoot = mayHaveMoved && [...this.#projects.keys()].some((root) => isWithin(path, root));
    if (holdsRoot || isConfiguration(path)) this.#forgetProjects();
    if (mayHaveMoved) this.#isListed = false;
    for (const project of this.#projects.values()) project.invalidate(path, mayHaveMoved);
  }

  projectOf(path: string): CheckedProject {
    this.#list();
    const root = this.#rootOf(path);
    if (!this.#projects.has(root)) this.#openProject(root).list([]);
    return this.#projects.get(root) as CheckedProject;
  }

  async checkSome(): Promise<Map<string, Finding[]> | null> {
    this.#list();
    const hasChecked = (await this.#checkUrgent()) || (await this.#checkOthers());
    const paths = new Set(this.#changed);
    this.#changed.clear();
    for (const { changed } of this.#projects.values()) {
      for (const path of changed) paths.add(path);
      changed.clear();
    }
    return hasChecked || paths.size > 0 ? this.findingsIn(paths) : null;
  }

  findingsIn(paths: ReadonlySet<string>): Map<string, Finding[]> {
    const byPath = new Map([...paths].map((path): [string, Finding[]] => [path, []]));
    for (const project of this.#projects.values()) {
      for (const finding of project.findingsIn(paths)) byPath.get(finding.path)?.push(finding);
    }
    return new Map([...byPath].map(([path, findings]) => [path, distinct(findings)]));
  }

  async #checkUrgent(): Promise<boolean> {
    const urgent = [...this.#projects.values()].flatMap((project) =>
      project.takeUrgent().map((path) => ({ project, path })),
    );
    for (const { project, path } of urgent) await project.check(path);
    return urgent.length > 0;
  }

  async #checkOthers(): Promise<boolean> {
    const deadline = performance.now() + ROUND_MS;
    let hasChecked = false;
    for (const project of this.#projects.values()) {
      for (const path of project.stale) {
        await project.check(path);
        hasChecked = true;
        if (performance.now() > deadline) return true;
      }
    }
    return hasChecked;
  }

  /** A project is opened with the first of its files, and stays. */
  #list(): void {
    if (this.#isListed) return;
    this.#isListed = true;
    const open = [...this.buffers.texts.keys()].map((path) => ({ path, root: this.#rootOf(path) }));
    for (const { root } of open) if (!this.#projects.has(root)) this.#openProject(root);
    for (const project of this.#projects.values()) {
      project.list(open.filter(({ root }) => root === project.root).map(({ path }) => path));
    }
  }

  #openProject(root: string): CheckedProject {
    const project = new CheckedProject(root, this.buffers, this.#options);
    this.#projects.set(root, project);
    return project;
  }

  /** With no `cuecard.yaml` above it, a file is read as `cuecard check` reads it in the editor's folder. */
  #rootOf(path: string): string {
    const { root, hasConfig } = findRoot(this.buffers.hostIn(folderOf(path)));
    if (hasConfig) return root;
    const folder = this.#folders.find((candidate) => isWithin(candidate, path));
    return folder ?? folderOf(/^.*\/(?:templates|prompts|\.claude)(?=\/)/s.exec(path)?.[0] ?? path);
  }

  #forgetProjects(): void {
    for (const { flawed, changed } of this.#projects.values()) {
      for (const path of [...flawed, ...changed]) this.#changed.add(path);
    }
    for (const path of this.buffers.texts.keys()) this.#changed.add(path);
    this.#projects = new Map();
    this.#isListed = false;
    this.version++;
  }
}

function isConfiguration(path: string): boolean {
  return yamlSpellings(CONFIG_FILE).includes(baseName(path)) || /\/cuecard\/config\.ya?ml$/.test(path);
}

function syntaxStatedIn(text = ""): Syntax | null {
  const { syntax, syntaxName } = outlineOf(text, "plain");
  return syntaxName && syntax;
}
