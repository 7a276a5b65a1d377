import { failure } from "../diagnostics/error.ts";
import { error, Fault } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { checkFolder, type DiscoverOptions, discoverIn } from "../load/discover.ts";
import type { Host } from "../load/host.ts";
import { loadTemplateFrom } from "../load/load-template.ts";
import type { Llm } from "../program/request.ts";
import type { CustomFilter } from "../runtime/app-filters.ts";
import type { Template } from "../template/template.ts";
import type { Config } from "./config-keys.ts";
import { type ConfiguredRoot, loadConfig } from "./load-config.ts";
import { describeConfiguredModel } from "./model-settings.ts";
import { overlay } from "./overlay.ts";
import type { Project, ProjectOptions } from "./project.ts";
import { DEFAULT_FOLDERS, findTemplatesFolder } from "./templates-folder.ts";

/** A configuration as options of loading, with the caller's own laid over it. */
export function loadOptionsOf({ root, config }: ConfiguredRoot, given: DiscoverOptions): DiscoverOptions {
  return {
    ...given,
    root,
    defaultSyntax: config.syntax,
    describeModel: given.describeModel ?? ((id) => describeConfiguredModel(id, config.models)),
    filters: config.filters ? { ...standInsFor(config.filters), ...given.filters } : given.filters,
    jinja: config.jinja ? overlay(config.jinja, given.jinja ?? {}) : given.jinja,
    schemas: { ...config.schemas, ...given.schemas },
    recursive: given.recursive ?? config.recursive,
    maxTemplates: given.maxTemplates ?? given.limits?.templates ?? config.maxTemplates,
    allowHosts: [...(given.allowHosts ?? []), ...(config.allowHosts ?? [])],
    public: overlay(config.public ?? {}, given.public ?? {}),
  };
}

/** With these a template that calls the app's filters is sound, and only a render that reaches one fails. */
function standInsFor(names: readonly string[]): Record<string, CustomFilter> {
  const standIn = (name: string) => (): never => {
    const message = `the filter ${quote(name)} is named in cuecard.yaml, but was not supplied`;
    throw new Fault(error("filter_unknown", message, [{ kind: "filter", name }]));
  };
  return Object.fromEntries(names.map((name) => [name, standIn(name)]));
}

/**
 * `openProject` in two steps, for a caller that may want one file and no more. Making one reads the configuration, and
 * `open` reads the templates.
 */
export class ProjectReader {
  readonly host: Host;
  readonly root: string;
  readonly config: Config;
  /** The configuration with the caller's options laid over it. */
  readonly loadOptions: DiscoverOptions;
  readonly #findFolder: () => string | undefined;
  #folder: string | undefined;

  /** `folder` is the root or lies below it. */
  constructor(host: Host, folder = ".", options: Omit<ProjectOptions, "host"> = {}) {
    const { environment, templatesFolder, ...given } = options;
    if (folder !== ".") checkFolder(host, folder, "the project's folder");
    const { root, config } = loadConfig(host, environment, folder);
    this.host = host;
    this.root = root;
    this.config = config;
    // The working folder is the root only for want of a better one, such as that of a Harn project.
    const isAssumed = root === host.workingFolder();
    this.loadOptions = { ...loadOptionsOf({ root, config }, given), ...(isAssumed && { root: undefined }) };
    this.#findFolder = () => templatesFolder ?? findTemplatesFolder(host, { root, config }, given);
  }

  /** Undefined when none is named, and no default one holds a template. */
  get templatesFolder(): string | undefined {
    this.#folder ??= this.#findFolder();
    return this.#folder;
  }

  /** Describes a model, with what `models` in the configuration says about it. */
  describeModel(id: string): Llm {
    return describeConfiguredModel(id, this.config.models);
  }

  /** Reads one file, which need not be in the templates folder. */
  loadTemplate(path: string): Promise<Template> {
    return loadTemplateFrom(this.host, path, { ...this.loadOptions, folder: this.templatesFolder });
  }

  /** Reads the templates folder, with some options changed for this once. */
  async open(changes: DiscoverOptions = {}): Promise<Project> {
    const { host, root, config, templatesFolder } = this;
    if (templatesFolder === undefined) {
      const help = `set \`templates\` in cuecard.yaml, or put a template in one of ${DEFAULT_FOLDERS.join("/, ")}/`;
      throw failure(error("templates_missing", `there is no templates folder in ${root}`, help));
    }
    const templates = await discoverIn(host, templatesFolder, { ...this.loadOptions, ...changes });
    return { root, config, host, templatesFolder, templates, describeModel: (id) => this.describeModel(id) };
  }
}
