import { type Diagnostic, diagnosticFor } from "../diagnostics/diagnostic.ts";
import { failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { MAX_AGENT_TEMPLATES, MAX_TEMPLATES } from "../source/limits.ts";
import { hasJinjaExtension } from "../template/naming.ts";
import type { Template } from "../template/template.ts";
import { Templates, tooManyTemplates } from "../template/templates.ts";
import type { Host } from "./host.ts";
import { Loader, type LoadOptions } from "./loader.ts";
import { causeOf } from "./read.ts";
import { type FoundFile, kindOfFolder, scanAs } from "./scan-folder.ts";

/** The options of `discover`. */
export interface DiscoverOptions extends LoadOptions {
  /** Reads subfolders too, and names a template in one by its path. An agent's, Jinja's or Dotprompt's is always read so. */
  recursive?: boolean;
  /** 64 unless given; 10,000 for an agent's, Jinja's or Dotprompt's folder. */
  maxTemplates?: number;
}

export async function discoverIn(host: Host, folder: string, options: DiscoverOptions): Promise<Templates> {
  checkFolder(host, folder, "the templates folder");
  const kind = kindOfFolder(host, folder, options);
  const isForeign = kind !== "own";
  const maxTemplates =
    options.maxTemplates ?? options.limits?.templates ?? (isForeign ? MAX_AGENT_TEMPLATES : MAX_TEMPLATES);
  const found = take(scanAs(host, folder, kind, options.recursive), maxTemplates + 1);
  if (found.length > maxTemplates) throw failure(tooManyTemplates(maxTemplates), folder);

  const loader = new Loader(host, folder, options);
  const templates: Template[] = [];
  const unreadable = new Map<string, Diagnostic>();
  for (const { path, name, problem } of found) {
    const text = problem ?? loader.readTemplate(path);
    if (typeof text === "string") {
      templates.push(await loader.load(path, text, isForeign || name.includes("/") ? name : undefined));
    } else {
      unreadable.set(unreadable.has(name) ? path : name, diagnosticFor(text, path));
    }
  }
  const namesBelow = (): string[] =>
    take(scanAs(host, folder, "own", true), MAX_AGENT_TEMPLATES)
      .map(({ name }) => name)
      .filter((name) => name.includes("/"));
  return new Templates(templates, {
    maxTemplates,
    unreadable,
    namesBelow: isForeign || options.recursive ? undefined : namesBelow,
    jinjaNames: isForeign
      ? undefined
      : () =>
          take(scanAs(host, folder, "jinjaFiles"), MAX_AGENT_TEMPLATES).flatMap(({ name, path }) =>
            hasJinjaExtension(path) ? name : [],
          ),
  });
}

/** Throws unless the folder can be listed. `role` is what the message calls it. */
export function checkFolder(host: Host, folder: string, role: string): void {
  let cause = "it is not a folder";
  try {
    if (host.stat(folder).kind === "folder" && host.list(folder)) return;
  } catch (thrown) {
    cause = causeOf(thrown);
  }
  throw failure(error("folder_unreadable", `cannot read ${role} ${folder}: ${cause}`), folder);
}

function take(files: Iterable<FoundFile>, most: number): FoundFile[] {
  const taken: FoundFile[] = [];
  for (const file of files) if (taken.push(file) >= most) break;
  return taken;
}
