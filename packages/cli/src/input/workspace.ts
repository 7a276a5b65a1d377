import { statSync } from "node:fs";
import { CuecardError, type Llm, type Template, type Templates } from "@cuecard/core";
import { ProjectReader } from "@cuecard/core/config";
import { withSlashes } from "@cuecard/core/disk";
import { loadTemplate, nodeHost, type Project, type ProjectOptions } from "@cuecard/core/node";
import type { Invocation } from "../command.ts";
import type { SharedFlags } from "../flags.ts";
import { nameOfInput, readInput, STDIN } from "./inputs.ts";
import { noFolder } from "./no-folder.ts";
import { endsLikeFile, isSpelledAsPath } from "./operands.ts";

export function projectOptionsOf(flags: SharedFlags): ProjectOptions {
  const { dir, syntax, recursive, maxTemplates, allowRead, allowHost, set, filters } = flags;
  return {
    environment: process.env,
    templatesFolder: dir && withSlashes(dir),
    syntax,
    recursive,
    maxTemplates,
    allowRead: allowRead?.map(withSlashes),
    allowHosts: allowHost,
    public: set,
    filters,
  };
}

/** The project as one command sees it: the flags as options, and operands as templates. */
export class Workspace {
  readonly project: ProjectReader;
  readonly #model: string | undefined;

  /** Only a command that renders may fetch URLs. For any other, a URL is `reference_unresolved`. */
  constructor({ flags, reporter }: Pick<Invocation, "flags" | "reporter">, { fetchesUrls = false } = {}) {
    this.#model = flags.model;
    this.project = new ProjectReader(nodeHost, ".", { ...projectOptionsOf(flags), fetchUrls: fetchesUrls });
    reporter.obey(this.project.config.rules);
  }

  /** The templates folder, if there is one. */
  get folder(): string | undefined {
    return this.project.templatesFolder;
  }

  /** Describes the model of `--model`. */
  llm(): Llm | undefined {
    return this.#model === undefined ? undefined : this.project.describeModel(this.#model);
  }

  /** With `only`, no other template's URLs are fetched. */
  async open(only?: string): Promise<Project> {
    if (this.folder === undefined) throw noFolder();
    const isNarrowed = only !== undefined && this.project.loadOptions.fetchUrls;
    return this.project.open(isNarrowed ? { fetchUrls: (name) => name === only } : {});
  }

  async templates(only?: string): Promise<Templates> {
    return (await this.open(only)).templates;
  }

  /** Finds a TEMPLATE operand: a name in the templates folder, else the path of a file, or `-`. */
  async template(operand: string): Promise<Template> {
    if (operand === STDIN) {
      return loadTemplate(nameOfInput(STDIN), { ...this.project.loadOptions, text: await readInput(STDIN) });
    }
    if (isSpelledAsPath(operand)) return this.#loadFile(operand);
    if (isFile(operand)) return (await this.#named(operand)) ?? this.#loadFile(operand);
    if (this.folder !== undefined) return (await this.templates(operand)).require(operand);
    if (endsLikeFile(operand)) return this.#loadFile(operand);
    throw noFolder(`\`${operand}\` is not a file, and `);
  }

  #loadFile(path: string): Promise<Template> {
    return this.project.loadTemplate(withSlashes(path));
  }

  /** A file needs no templates folder, so a folder that is missing or refused does not stand in its way. */
  async #named(name: string): Promise<Template | undefined> {
    try {
      return (await this.templates(name)).get(name);
    } catch (thrown) {
      if (thrown instanceof CuecardError) return undefined;
      throw thrown;
    }
  }
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
