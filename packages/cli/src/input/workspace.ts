import { statSync } from "node:fs";
import { CuecardError, type Llm, type Template, type Templates } from "@cuecard/core";
import {
  DEFAULT_FOLDERS,
  describeConfiguredModel,
  findTemplatesFolder,
  loadProject,
  type Project,
} from "@cuecard/core/config";
import { failure } from "@cuecard/core/diagnostics";
import { type DiscoverOptions, discover, type LoadOptions, loadTemplate, nodeHost } from "@cuecard/core/node";
import { overlay } from "@cuecard/core/values";
import { error } from "../catalogue.ts";
import type { SharedFlags } from "../flags.ts";
import { nameOfInput, readInput, STDIN } from "./inputs.ts";
import { endsLikeFile, isSpelledAsPath } from "./operands.ts";

/** The project as one command sees it: its configuration, with the flags laid over it. */
export class Workspace {
  readonly project: Project;
  /** The templates folder, if there is one. */
  readonly folder: string | undefined;
  readonly #flags: SharedFlags;
  readonly #fetchesUrls: boolean;

  /** Only a command that renders may fetch URLs. For any other, a URL is `reference_unresolved`. */
  constructor(flags: SharedFlags, { fetchesUrls = false } = {}) {
    this.#flags = flags;
    this.#fetchesUrls = fetchesUrls;
    this.project = loadProject(nodeHost, process.env);
    this.folder = flags.dir ?? findTemplatesFolder(nodeHost, this.project, flags);
  }

  /** Describes a model, by default that of `--model`, with what the configuration knows about it. */
  llm(id: string | undefined = this.#flags.model): Llm | undefined {
    return id === undefined ? undefined : describeConfiguredModel(id, this.project.config.models);
  }

  /** With `only`, no other template's URLs are fetched. */
  async templates(only?: string): Promise<Templates> {
    if (this.folder === undefined) throw noFolder("there is no templates folder");
    const fetchUrls = (name: string): boolean => this.#fetchesUrls && name === (only ?? name);
    return discover(this.folder, { ...this.discoverOptions(), fetchUrls });
  }

  /** Finds a TEMPLATE operand: a name in the templates folder, else the path of a file, or `-`. */
  async template(operand: string): Promise<Template> {
    if (operand === STDIN) {
      return loadTemplate(nameOfInput(STDIN), { ...this.loadOptions(), text: await readInput(STDIN) });
    }
    if (isSpelledAsPath(operand)) return this.#loadFile(operand);
    if (isFile(operand)) return (await this.#named(operand)) ?? this.#loadFile(operand);
    if (this.folder !== undefined) return (await this.templates(operand)).require(operand);
    if (endsLikeFile(operand)) return this.#loadFile(operand);
    throw noFolder(`\`${operand}\` is not a file, and there is no templates folder`);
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

  #loadFile(path: string): Promise<Template> {
    return loadTemplate(path, { ...this.loadOptions(), folder: this.folder });
  }

  discoverOptions(): DiscoverOptions {
    const { config } = this.project;
    const { recursive = config.recursive, maxTemplates = config.maxTemplates } = this.#flags;
    return { ...this.loadOptions(), recursive, maxTemplates };
  }

  loadOptions(): LoadOptions {
    const { config } = this.project;
    const { syntax, allowRead, allowHost = [], set = {} } = this.#flags;
    return {
      syntax,
      defaultSyntax: config.syntax,
      root: this.project.root,
      allowRead,
      allowHosts: [...allowHost, ...(config.allowHosts ?? [])],
      fetchUrls: this.#fetchesUrls,
      public: overlay(config.public ?? {}, set),
    };
  }
}

function noFolder(message: string): CuecardError {
  const help = `run \`cuecard init\`, pass --dir FOLDER, or put a template in one of ${DEFAULT_FOLDERS.join("/, ")}/`;
  return failure(error("templates_missing", message, help));
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
