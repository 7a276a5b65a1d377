// What the operands of `check` stand for. Nothing that cannot be loaded stops the rest.

import { relative } from "node:path";
import { CuecardError, type Diagnostic, type Template, type Templates } from "@cuecard/core";
import { diagnosticFor } from "@cuecard/core/diagnostics";
import { withSlashes } from "@cuecard/core/disk";
import { kindAt, scanFolder } from "@cuecard/core/files";
import { type DiscoverOptions, discover, loadTemplate, nodeHost } from "@cuecard/core/node";
import { nameOfInput, readInput, STDIN } from "../input/inputs.ts";
import { endsLikeFile, isSpelledAsPath } from "../input/operands.ts";
import type { Workspace } from "../input/workspace.ts";

export interface Targets {
  templates: Template[];
  /** What could not be loaded. */
  failures: Diagnostic[];
}

export async function loadTargets(operands: readonly string[], workspace: Workspace): Promise<Targets> {
  const loader = new TargetLoader(workspace);
  if (operands.length > 0) for (const operand of new Set(operands)) await loader.addOperand(operand);
  else if (workspace.folder !== undefined) await loader.addFolder(workspace.folder);
  // This throws, with advice on where templates go.
  else await workspace.templates();
  return loader;
}

class TargetLoader implements Targets {
  readonly templates: Template[] = [];
  readonly failures: Diagnostic[] = [];
  readonly #workspace: Workspace;
  readonly #options: DiscoverOptions;
  #named: Promise<Templates> | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    // Every finding is to be shown, and repaired.
    const limits = { diagnostics: Number.POSITIVE_INFINITY };
    this.#options = { ...workspace.project.loadOptions, limits };
  }

  async addOperand(operand: string): Promise<void> {
    const { folder } = this.#workspace;
    const kind = kindAt(nodeHost, operand);
    const mayBeName = folder !== undefined && operand !== STDIN && !isSpelledAsPath(operand) && !endsLikeFile(operand);
    if (mayBeName) {
      this.#named ??= discover(spelling(folder), this.#options);
      const named = this.#named;
      if (kind === null) return this.#add(async () => (await named).require(operand));
      // A template `test` must not be passed over for the folder test/.
      this.#addNamesake(operand, await named.catch(() => undefined));
    }
    if (operand === STDIN) {
      await this.#add(async () => loadTemplate(nameOfInput(STDIN), { ...this.#options, text: await readInput(STDIN) }));
    } else if (kind === "folder") {
      await this.addFolder(operand);
    } else {
      await this.#add(() => loadTemplate(spelling(operand), { ...this.#options, folder }));
    }
  }

  async addFolder(written: string): Promise<void> {
    const folder = spelling(written);
    try {
      const found = await discover(folder, this.#options);
      for (const template of found) this.templates.push(template);
      for (const diagnostic of found.diagnostics) this.failures.push(diagnostic);
    } catch (thrown) {
      this.#record(thrown);
      if (kindAt(nodeHost, folder) === "folder") await this.#addOneByOne(folder);
    }
  }

  /** A folder that is refused as a whole, as for two templates with one name, still has files to check. */
  async #addOneByOne(folder: string): Promise<void> {
    for (const { path, problem } of scanFolder(nodeHost, folder, this.#options)) {
      if (problem) this.failures.push(diagnosticFor(problem, path));
      else await this.#add(() => loadTemplate(path, { ...this.#options, folder }));
    }
  }

  #addNamesake(name: string, named: Templates | undefined): void {
    try {
      if (named) this.templates.push(named.require(name));
    } catch (thrown) {
      const isUnknown = thrown instanceof CuecardError && thrown.diagnostics[0]?.code === "template_unknown";
      if (!isUnknown) this.#record(thrown);
    }
  }

  async #add(load: () => Promise<Template>): Promise<void> {
    try {
      this.templates.push(await load());
    } catch (thrown) {
      this.#record(thrown);
    }
  }

  #record(thrown: unknown): void {
    if (!(thrown instanceof CuecardError)) throw thrown;
    this.failures.push(...thrown.diagnostics);
  }
}

/** One spelling for a path below the working folder, so that a file which is named twice is reported once. */
function spelling(path: string): string {
  const fromHere = relative(".", path) || ".";
  return withSlashes(fromHere.startsWith("..") ? path : fromHere);
}
