import { basename } from "node:path";
import { joinPath, kindAt, readText } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { compareText } from "@cuecard/core/text";
import { OS_NAME } from "../os-name.ts";
import { type Manifest, readManifests } from "./manifests.ts";
import { fullPath } from "./paths.ts";
import { Tree } from "./tree.ts";

const JVM_SOURCES = ["java", "kotlin", "scala", "groovy", "resources"];
const SOURCES = ["src", "lib", "app"];
const TESTS = ["test", "tests", "__tests__", "spec", "e2e"];
const DOCS = ["docs", "doc", "documentation", "src/site"];

/** The context variables that tell a model how a project is laid out. Lists are paths from the root, joined by commas. */
export async function describeProject(root: string): Promise<Record<string, string>> {
  const tree = new Tree({ root });
  const [manifest = { type: "folder" }] = await readManifests((path) => readIfAllowed(tree, path));
  const name = manifest.name || basename(tree.root);
  const modules = await modulesOf(manifest, tree);
  const existing = (names: string[]): string => {
    const paths = [".", ...modules].flatMap((module) => names.map((folder) => joinPath(module, folder)));
    return [...new Set(paths)].filter((path) => isOpenFolder(tree, path)).join(", ");
  };
  const isJvm = manifest.type === "maven" || manifest.type === "gradle";
  const sourceSet = (set: string): string[] => JVM_SOURCES.map((language) => `src/${set}/${language}`);
  return {
    PROJECT_NAME: name,
    LAYOUT_TYPE: manifest.type,
    MODULES: modules.join(", "),
    SOURCE_FOLDERS: existing(isJvm ? sourceSet("main") : [...SOURCES, ...ownSources(manifest.type, name)]),
    TEST_FOLDERS: existing(isJvm ? sourceSet("test") : TESTS),
    DOCS_FOLDERS: existing(DOCS),
    OS_NAME,
  };
}

function ownSources(layout: string, name: string): string[] {
  if (layout === "go") return ["cmd", "internal", "pkg"];
  return layout === "python" ? [name.toLowerCase().replace(/[-./]/g, "_")] : [];
}

async function modulesOf({ modules = [], moduleFile }: Manifest, tree: Tree): Promise<string[]> {
  let folders = modules;
  if (moduleFile && modules.length > 0) {
    const { globby } = await import("globby");
    // A manifest may come from a stranger, and must not send the search over the rest of the disk.
    const globs = modules.filter((glob) => !/\.\.|(?:^!?|[{,])\/|:/.test(glob));
    const found = await globby(
      globs.map((glob) => `${glob.replace(/(?<!\/)\/+$/, "")}/${moduleFile}`),
      { cwd: tree.root, ignore: ["**/node_modules/**"], followSymbolicLinks: false, suppressErrors: true },
    );
    folders = found.map((file) => joinPath(file, ".."));
  }
  const paths = new Set(folders.map((folder) => tree.pathOf(fullPath(tree.root, folder))));
  return [...paths].filter((path) => path !== "." && isOpenFolder(tree, path)).sort(compareText);
}

function isOpenFolder(tree: Tree, path: string): boolean {
  const absolutePath = fullPath(tree.root, path);
  return kindAt(nodeHost, absolutePath) === "folder" && tree.entryAt(absolutePath).cause === null;
}

function readIfAllowed(tree: Tree, path: string): string | null {
  const absolutePath = fullPath(tree.root, path);
  if (kindAt(nodeHost, absolutePath) !== "file" || tree.policy.refusal(absolutePath)) return null;
  try {
    return readText(nodeHost, absolutePath);
  } catch {
    return "";
  }
}
