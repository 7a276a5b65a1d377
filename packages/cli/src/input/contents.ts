// What a loaded template is made of.

import type { Problem, Template } from "@cuecard/core";
import { compileDataOf, filesOf, literalPathOf, type Node, programOf, walk } from "@cuecard/core/analysis";
import { resolvePath } from "@cuecard/core/files";

/** Every node of a template and its static includes. */
export function nodesOf(template: Template): Node[] {
  const nodes: Node[] = [];
  for (const { unit } of filesOf(programOf(template))) walk(unit.nodes, (node) => void nodes.push(node));
  return nodes;
}

/** The partials and referenced texts that loading read or failed to read, by their paths from the working folder. */
export function readsOf(template: Template): { path: string; stored: string | Problem }[] {
  const { files, references, origin } = compileDataOf(template).options;
  return Object.entries({ ...files, ...(references ? references.texts : {}) }).map(([key, stored]) => ({
    path: origin ? resolvePath(origin.root, key) : key,
    stored,
  }));
}

/** Whether an include's path is known only once there are values. */
export function computesPaths(template: Template): boolean {
  return nodesOf(template).some((node) => node.kind === "include" && literalPathOf(node) === null);
}
