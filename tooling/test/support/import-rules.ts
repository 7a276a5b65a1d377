// Reads imports from the source text, because a bundler drops those of types.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { ROOT } from "../../scripts/workspace.mjs";

/** A folder of core imports only from those before it. */
const CORE_FOLDERS = [
  "source",
  "terminal",
  "diagnostics",
  "program",
  "runtime",
  "syntax",
  "analysis",
  "compiler",
  "template",
  "load",
  "project",
  "check",
];

const WIDTH_LIBRARIES = ["get-east-asian-width", "unicode-segmenter/grapheme"];

const MAY_IMPORT = {
  core: [],
  adapters: ["core"],
  runner: ["core", "adapters"],
  tools: ["core"],
  cli: ["runner", "tools", "adapters", "core"],
  playground: ["tools", "adapters", "core"],
  vscode: ["tools", "core"],
};

const IMPORT = /(?:^(?:import|export)\b[^;"`]*?\bfrom |^import |\bimport\(\s*)"([^"]+)"/gm;

/** The source of every package, by its path from the root. */
export function workspaceSources(): Record<string, string> {
  const list = (folder, options?) =>
    readdirSync(join(ROOT, folder), options).map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
  const paths = ["packages", "apps"]
    .flatMap((group) => list(group))
    .filter((folder) => !posix.basename(folder).startsWith("."))
    .flatMap((folder) => list(`${folder}/src`, { recursive: true }))
    .filter((path) => /\.tsx?$/.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]));
}

/** One line for each import that breaks a rule of docs/architecture.md. */
export function wrongImports(sources: Record<string, string>): string[] {
  return Object.entries(sources).flatMap(([path, text]) =>
    [...text.matchAll(IMPORT)].flatMap(([, specifier]) => {
      const reason = entryRule(specifier) ?? packageRule(path, specifier) ?? coreRule(path, specifier);
      return reason ? [`${path} imports ${specifier}: ${reason}`] : [];
    }),
  );
}

/** Each group of files that import one another, types included. */
export function importCircles(sources: Record<string, string>): string[][] {
  const imports = new Map(
    Object.entries(sources).map(([path, text]) => {
      const specifiers = [...text.matchAll(IMPORT)].map(([, specifier]) => specifier);
      return [path, specifiers.filter((name) => name.startsWith(".")).map((name) => targetOf(path, name))];
    }),
  );
  const reachedFrom = (path) => {
    const reached = new Set(imports.get(path));
    for (const next of reached) for (const further of imports.get(next) ?? []) reached.add(further);
    return reached;
  };
  const reach = new Map([...imports.keys()].map((path) => [path, reachedFrom(path)]));
  return [...reach].flatMap(([path, reached]) => {
    const circle = [...reached].filter((other) => reach.get(other)?.has(path)).sort();
    return circle[0] === path ? [circle] : [];
  });
}

function entryRule(specifier) {
  const isInternal = /^(?:@cuecard\/|\.).*\/internal(?:\.ts)?$/.test(specifier);
  return isInternal ? "there is no internal entry: export it from the entry of its subject" : undefined;
}

function packageRule(path, specifier) {
  const [group, name] = path.split("/");
  if (specifier.startsWith(".")) {
    return targetOf(path, specifier).startsWith(`${group}/${name}/`) ? undefined : "import a package by its name";
  }
  const imported = specifier.match(/^@cuecard\/([^/]+)/)?.[1];
  if (name === "adapters" && imported === "core" && specifier !== "@cuecard/core/requests")
    return "the adapters import only @cuecard/core/requests, so that an app's bundle holds no parser";
  return imported && !MAY_IMPORT[name]?.includes(imported) ? `${name} may not import ${imported}` : undefined;
}

function coreRule(path, specifier) {
  if (!path.startsWith("packages/core/")) return undefined;
  const layer = layerOf(path);
  if (layer === -1) return "give this folder its place in CORE_FOLDERS";
  if (specifier.startsWith(".")) {
    const target = targetOf(path, specifier);
    if (isNodeOnly(target) && !isNodeOnly(path)) return "only the Node entry may import Node";
    return layerOf(target) > layer ? "a folder imports only from those before it" : undefined;
  }
  if (isBuiltin(specifier)) return isNodeOnly(path) ? undefined : "only the Node entry may import Node";
  if (specifier.startsWith("@exodus/bytes/")) {
    return layer < CORE_FOLDERS.indexOf("load") ? "load/ is the first folder to import @exodus/bytes" : undefined;
  }
  if (path === "packages/core/src/terminal/width.ts" && WIDTH_LIBRARIES.includes(specifier)) return undefined;
  if (path === "packages/core/src/node-git-ignore.ts" && specifier === "ignore") return undefined;
  if (path === "packages/core/src/load/harn-project.ts" && specifier === "smol-toml") return undefined;
  if (specifier !== "yaml")
    return "beside the libraries of one file each, core depends on @exodus/bytes and yaml alone";
  return layer < CORE_FOLDERS.indexOf("template") ? "template/ is the first folder to import yaml" : undefined;
}

function targetOf(path, specifier) {
  return posix.join(posix.dirname(path), specifier);
}

/** The entry files stand after every folder. */
function layerOf(path) {
  const [folder, ...rest] = path.split("/").slice(3);
  return rest.length === 0 ? CORE_FOLDERS.length : CORE_FOLDERS.indexOf(folder);
}

function isNodeOnly(path) {
  return /^(node(-.+)?|terminal)\.ts$/.test(posix.basename(path));
}
