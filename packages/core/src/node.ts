import { type DiscoverOptions, discoverIn } from "./load/discover.ts";
import { type LoadTemplateOptions, loadTemplateFrom } from "./load/load-template.ts";
import type { LoadOptions } from "./load/loader.ts";
import { nodeHost, withSlashes } from "./node-host.ts";
import type { OutputStyle } from "./project/output-style.ts";
import type { Project, ProjectOptions } from "./project/project.ts";
import { ProjectReader } from "./project/project-reader.ts";
import { type LoadStylesOptions, loadStylesFrom } from "./project/style-files.ts";
import type { Template } from "./template/template.ts";
import type { Templates } from "./template/templates.ts";

export type { EntryKind, FolderEntry, Host } from "./load/host.ts";
export type { DiscoverOptions, LoadOptions, LoadStylesOptions, LoadTemplateOptions, Project, ProjectOptions };

/** Reads the project that a folder lies in, by default the working folder, and applies its `cuecard.yaml` as the CLI does. */
export async function openProject(folder: string | URL = ".", options: ProjectOptions = {}): Promise<Project> {
  const { host = nodeHost, templatesFolder, ...rest } = options;
  return new ProjectReader(host, withSlashes(folder), {
    ...hostOptions(rest),
    templatesFolder: templatesFolder && withSlashes(templatesFolder),
  }).open();
}

/** Reads one template file, with its partials and references. */
export async function loadTemplate(path: string | URL, options: LoadTemplateOptions = {}): Promise<Template> {
  return loadTemplateFrom(nodeHost, withSlashes(path), {
    ...hostOptions(options),
    folder: options.folder && withSlashes(options.folder),
  });
}

/** Reads a folder of templates. A file that cannot be read fails alone, and is listed in the set's `diagnostics`. */
export async function discover(folder: string | URL, options: DiscoverOptions = {}): Promise<Templates> {
  return discoverIn(nodeHost, withSlashes(folder), hostOptions(options));
}

/** Reads the user's and the project's output styles, for `resolveStyle`. The built-ins come last. */
export async function loadStyles(options: LoadStylesOptions = {}): Promise<OutputStyle[]> {
  return loadStylesFrom(nodeHost, process.env, hostOptions(options));
}

function hostOptions<Options extends Pick<LoadOptions, "root" | "allowRead">>(options: Options): Options {
  return {
    ...options,
    root: options.root && withSlashes(options.root),
    allowRead: options.allowRead?.map(withSlashes),
  };
}

export { nodeHost } from "./node-host.ts";
