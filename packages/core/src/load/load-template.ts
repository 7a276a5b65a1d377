import { failure } from "../diagnostics/error.ts";
import { folderOf } from "../source/paths.ts";
import type { Template } from "../template/template.ts";
import type { Host } from "./host.ts";
import { Loader, type LoadOptions } from "./loader.ts";
import { absolute, isWithin } from "./root.ts";

/** The options of `loadTemplate`. */
export interface LoadTemplateOptions extends LoadOptions {
  /** The templates folder, whose `.prompt` files a computed include can name. By default the template's own folder. */
  folder?: string;
  /** Stands in for the file's content. What it includes is still read from around `path`. */
  text?: string;
}

/** `loadTemplate`, through a host. */
export async function loadTemplateFrom(host: Host, path: string, options: LoadTemplateOptions): Promise<Template> {
  const { folder } = options;
  const isInFolder = folder !== undefined && isWithin(absolute(host, folder), absolute(host, path));
  const loader = new Loader(host, isInFolder ? folder : folderOf(path), options);
  const text = options.text ?? loader.readTemplate(path);
  if (typeof text !== "string") throw failure(text, path);
  return loader.load(path, text);
}
