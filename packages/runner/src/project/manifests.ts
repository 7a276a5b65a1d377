import { parseYaml } from "@cuecard/core/config";
import { joinPath } from "@cuecard/core/files";
import { isDict, own } from "@cuecard/core/values";

/** Ends the search through modules that are links to their own parent. */
const DEEPEST_MODULE = 8;

/** What a build tool's files say about a project. */
export interface Manifest {
  type: string;
  name?: string | undefined;
  /** Folders or globs from the root. One that starts with `!` leaves folders out. */
  modules?: string[];
  /** A module that a glob finds must hold this file. */
  moduleFile?: string;
}

/** The text of a file from the root, or null when there is none to read. */
type Read = (path: string) => string | null;

/** Every layout that is found. package.json is last unless it has workspaces, as other projects keep one for tooling. */
export async function readManifests(read: Read): Promise<Manifest[]> {
  const node = nodeProject(read);
  const others = [maven(read), gradle(read), await cargo(read), go(read), await python(read)];
  return (node?.modules ? [node, ...others] : [...others, node]).filter((manifest) => manifest !== null);
}

function nodeProject(read: Read): Manifest | null {
  const [json, yaml] = [read("package.json"), read("pnpm-workspace.yaml")];
  if (json === null && yaml === null) return null;
  const data = parsed(json, JSON.parse);
  const common = { name: textAt(data, "name"), moduleFile: "package.json" };
  const packages = listAt(parsed(yaml, parseYaml), "value.packages");
  if (packages.length > 0) return { ...common, type: "pnpm-workspaces", modules: packages };
  const modules = [...listAt(data, "workspaces"), ...listAt(data, "workspaces.packages")];
  if (modules.length > 0) return { ...common, type: "npm-workspaces", modules };
  return { ...common, type: yaml === null ? "npm" : "pnpm" };
}

function maven(read: Read): Manifest | null {
  const pom = (folder: string): string | undefined => read(`${folder}/pom.xml`)?.replace(/<!--.*?-->/gs, "");
  const top = pom(".");
  if (top === undefined) return null;
  const folders = new Set(["."]);
  for (const folder of folders) {
    for (const module of captures(pom(folder) ?? "", /<module>([^<]+)<\/module>/g)) {
      const path = joinPath(folder, module.replace(/\/[^/]+\.xml$/, ""));
      if (path.split("/").length <= DEEPEST_MODULE) folders.add(path);
    }
  }
  const ownPart = top.replace(/<(parent|dependencyManagement|dependencies|build|profiles|reporting)>.*?<\/\1>/gs, "");
  return { type: "maven", name: captures(ownPart, /<artifactId>([^<]+)</g)[0], modules: [...folders] };
}

function gradle(read: Read): Manifest | null {
  const script = (stem: string): string | null => read(`${stem}.gradle.kts`) ?? read(`${stem}.gradle`);
  const settings = script("settings")?.replace(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, "");
  if (settings === undefined) return script("build") === null ? null : { type: "gradle" };
  const modules = captures(settings, /\binclude[\s(]+((?:["'][^"'\n]+["'][\s,]*)+)/g)
    .flatMap((list) => captures(list, /["']([^"'\n]+)["']/g))
    .map((project) => project.replace(/^:/, "").replaceAll(":", "/"));
  return { type: "gradle", name: captures(settings, /rootProject\.name\s*=\s*["']([^"'\n]+)/g)[0], modules };
}

async function cargo(read: Read): Promise<Manifest | null> {
  const text = read("Cargo.toml");
  if (text === null) return null;
  const data = await parsedToml(text);
  return {
    type: "cargo",
    name: textAt(data, "package.name"),
    modules: membersAt(data, "workspace"),
    moduleFile: "Cargo.toml",
  };
}

function go(read: Read): Manifest | null {
  const [module, work] = ["go.mod", "go.work"].map((name) => read(name)?.replace(/\/\/.*/g, ""));
  if (module === undefined && work === undefined) return null;
  const modules = captures(work ?? "", /^[ \t]*use\b\s*(\([^)]*\)|.+)/gm).flatMap((list) =>
    captures(list, /([^\s()"]+)/g),
  );
  return { type: "go", name: captures(module ?? "", /^[ \t]*module\s+"?([^\s"]+)/gm)[0], modules };
}

async function python(read: Read): Promise<Manifest | null> {
  const files = ["pyproject.toml", "setup.cfg", "setup.py", "requirements.txt", "Pipfile"].map(read);
  if (files.every((text) => text === null)) return null;
  const [project, config, script] = files;
  const data = project ? await parsedToml(project) : null;
  const name =
    textAt(data, "project.name") ??
    textAt(data, "tool.poetry.name") ??
    captures(config ?? "", /^name\s*[=:]\s*(\S+)/gm)[0] ??
    captures(script ?? "", /\bsetup\(.*?\bname\s*=\s*["']([^"'\n]+)/gs)[0];
  return { type: "python", name, modules: membersAt(data, "tool.uv.workspace"), moduleFile: "pyproject.toml" };
}

/** A manifest that does not parse still tells the layout's type, and may be what the user wants the model to repair. */
function parsed(text: string | null, parse: (text: string) => unknown): unknown {
  try {
    return text === null ? null : parse(text);
  } catch {
    return null;
  }
}

async function parsedToml(text: string): Promise<unknown> {
  return parsed(text, (await import("smol-toml")).parse);
}

function valueAt(data: unknown, keys: string): unknown {
  return keys.split(".").reduce((value, key) => (isDict(value) ? own(value, key) : undefined), data);
}

function textAt(data: unknown, keys: string): string | undefined {
  const value = valueAt(data, keys);
  return typeof value === "string" ? value : undefined;
}

function listAt(data: unknown, keys: string): string[] {
  const value = valueAt(data, keys);
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

function membersAt(data: unknown, table: string): string[] {
  return [...listAt(data, `${table}.members`), ...listAt(data, `${table}.exclude`).map((glob) => `!${glob}`)];
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, captured = ""]) => captured.trim());
}
