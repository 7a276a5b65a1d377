import type { Host } from "../load/host.ts";
import { holdsAs, holdsTemplate, statedKindOf } from "../load/scan-folder.ts";
import type { Syntax } from "../program/program.ts";
import { relativePath, resolvePath } from "../source/paths.ts";
import type { ConfiguredRoot } from "./load-config.ts";

/** Where templates are looked for, in order, when the configuration names no folder. */
export const DEFAULT_FOLDERS: readonly string[] = ["templates", "prompts", ".claude/commands"];

/** A `templates/` full of Jinja may well be a web app's pages, so it comes last. */
const JINJA_FOLDERS: readonly string[] = ["prompts", "templates"];

/**
 * The configuration's templates folder, else the first default one that holds a template, as a path from the working
 * folder. The path goes by way of the root, because an agent's folder is known by how it is spelled.
 */
export function findTemplatesFolder(
  host: Host,
  { root, config }: ConfiguredRoot,
  options: { recursive?: boolean; syntax?: Syntax } = {},
): string | undefined {
  const toRoot = relativePath(host.workingFolder(), root);
  if (config.templates !== undefined) return resolvePath(toRoot, config.templates);
  const scan = {
    recursive: options.recursive ?? config.recursive,
    syntax: options.syntax,
    defaultSyntax: config.syntax,
  };
  const holdsOwn = (folder: string): boolean => holdsAs(host, folder, statedKindOf(folder, scan), scan.recursive);
  const paths = (names: readonly string[]): string[] => names.map((name) => resolvePath(toRoot, name));
  const forJinja = (): string | undefined => paths(JINJA_FOLDERS).find((folder) => holdsTemplate(host, folder, scan));
  const isJinja = statedKindOf(".", scan) === "jinja";
  return (isJinja ? forJinja() : undefined) ?? paths(DEFAULT_FOLDERS).find(holdsOwn) ?? forJinja();
}
