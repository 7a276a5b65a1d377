// What a loaded template needs in order to render somewhere else.

import { relative, sep } from "node:path";
import type { Problem, Template } from "@cuecard/core";
import {
  compileDataOf,
  findPartial,
  isUnit,
  literalPathOf,
  PUBLIC,
  programOf,
  targetOfNode,
  type Unit,
  usageOf,
  walk,
} from "@cuecard/core/analysis";
import { hasLogic } from "@cuecard/core/syntax";
import { compareText } from "@cuecard/core/text";
import { own, withSetting } from "@cuecard/core/values";
import type { ShapedArgument } from "./argument-types.ts";

export type Texts = [key: string, text: string][];

export interface Embedded {
  template: Template;
  path: string;
  files: Texts;
  referenced: Texts;
  /** Only the values that some text reads. */
  public: Record<string, unknown>;
  arguments: ShapedArgument[];
  takesFreeText: boolean;
}

/** Every text that a render can enter, and what they name. */
interface Reach {
  units: Set<Unit>;
  publicPaths: Set<string>;
  computesPaths: boolean;
  startsAtRoot: boolean;
}

export function embed(template: Template, folder: string): Embedded {
  const { files = {}, origin } = compileDataOf(template).options;
  const references = programOf(template).references || {};
  const reach = reachOf(template);
  const fromFolder = relative(folder, template.path).replaceAll(sep, "/");
  const key = origin?.path ?? fromFolder;
  // Without a cuecard.yaml the root is the working folder. So a template that needs no root is named from its own folder.
  const prefix = key.endsWith(fromFolder) ? key.slice(0, -fromFolder.length) : "";
  const needsRoot =
    reach.startsAtRoot || reach.computesPaths || Object.keys(files).some((at) => !at.startsWith(prefix));
  const cut = needsRoot ? 0 : prefix.length;
  const usages = [...(reach.computesPaths ? reach.units : [])].map((unit) => usageOf(programOf(template), unit));
  return {
    template,
    path: key.slice(cut),
    files: textsOf(files).map(([path, text]) => [path.slice(cut), text]),
    referenced: textsOf(references.texts ?? {}),
    public: pick(references.public ?? {}, reach.publicPaths),
    arguments: argumentsOf(
      template,
      usages.flatMap(({ uses }) => [...uses.keys()]),
    ),
    takesFreeText: template.takesFreeText || usages.some((usage) => usage.takesFreeText),
  };
}

function reachOf(template: Template): Reach {
  const program = programOf(template);
  const reach: Reach = {
    units: new Set([program.root]),
    publicPaths: new Set(),
    computesPaths: false,
    startsAtRoot: false,
  };
  const add = (found: Unit | Problem | null): void => {
    if (found && isUnit(found)) reach.units.add(found);
  };
  for (const [key] of textsOf(compileDataOf(template).options.files ?? {}))
    add(findPartial(program, program.root, `@/${key}`));
  for (const unit of reach.units) {
    walk(unit.nodes, (node) => {
      if (node.kind === "public") reach.publicPaths.add(node.path);
      if (node.kind === "reference") {
        for (const [, path = ""] of node.target.matchAll(PUBLIC)) reach.publicPaths.add(path);
      }
      if (node.kind === "include") {
        const path = literalPathOf(node);
        reach.computesPaths ||= path === null;
        reach.startsAtRoot ||= path?.startsWith("@/") === true;
      }
      add(targetOfNode(program, unit, node));
    });
  }
  return reach;
}

/** `possible` are the names that a partial with a computed path may read. */
function argumentsOf(template: Template, possible: readonly string[]): ShapedArgument[] {
  const { uses } = usageOf(programOf(template));
  const known = new Set(template.arguments.map(({ name }) => name));
  if (hasLogic(template.syntax)) known.add("llm").add("loop");
  return [
    ...template.arguments.map((argument) => ({ ...argument, shape: uses.get(argument.name)?.shape ?? null })),
    ...[...new Set(possible)]
      .filter((name) => !known.has(name))
      .map((name) => ({ name, required: false, shape: null })),
  ];
}

function textsOf(stored: Readonly<Record<string, unknown>>): Texts {
  return Object.entries(stored)
    .filter((entry): entry is [string, string] => typeof entry[1] === "string")
    .sort(([a], [b]) => compareText(a, b));
}

function pick(values: object, paths: Iterable<string>): Record<string, unknown> {
  let picked: Record<string, unknown> = {};
  for (const path of paths) {
    const value = path.split(".").reduce<unknown>((holder, key) => own(Object(holder), key), values);
    if (value === undefined || typeof value === "object") continue;
    picked = withSetting(picked, path, value);
  }
  return picked;
}
