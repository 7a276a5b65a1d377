// Imported on demand: loads a folder's templates with core's own loader, so its `cuecard.yaml` and the read policy apply.

import type { Template } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { DEFAULT_LIMITS, ProjectReader } from "@cuecard/core/config";
import { absolute, baseName, folderOf, type Host, isWithin, syntaxFromPath } from "@cuecard/core/files";
import { filesOfLoaded, type Loaded } from "./loaded.ts";

export { withLoaded } from "./loaded.ts";

const ROOT = "/folder";
const PASSED_OVER = /(?:^|\/)(?:\.git|node_modules|\.venv)\//;
const MAX_FILES = 2000;
const MAX_BYTES = 100 * 2 ** 20;

/** The templates that no other includes, by path. Throws an error whose message is for the user. */
export async function readFolder(files: readonly File[]): Promise<Map<string, Loaded>> {
  const host = await hostOf(files);
  const found = new ProjectReader(host, ".", { fetchUrls: false });
  const reader =
    found.templatesFolder === undefined
      ? new ProjectReader(host, ".", { fetchUrls: false, templatesFolder: "." })
      : found;
  const folder = absolute(host, reader.templatesFolder ?? ".");
  const all = new Map<string, Loaded>();
  for (const path of files.map(pathOf).sort()) {
    if (PASSED_OVER.test(path) || !isWithin(folder, absolute(host, path)) || !isTemplateName(path)) continue;
    all.set(path, loadedOf(await reader.loadTemplate(path), reader));
  }
  if (all.size === 0) throw new Error("it holds no file that ends in .prompt, .md, .j2, .jinja or .prompty");
  const included = new Set([...all.values()].flatMap((each) => filesOfLoaded(each).partials.map(({ path }) => path)));
  const tops = [...all].filter(([path]) => !included.has(path));
  return tops.length > 0 ? new Map(tops) : all;
}

function isTemplateName(path: string): boolean {
  return syntaxFromPath(path) !== undefined || (/\.md$/i.test(path) && !/^(?:readme|license)\b/i.test(baseName(path)));
}

function loadedOf(template: Template, { config }: ProjectReader): Loaded {
  const { text, options } = compileDataOf(template);
  const { syntax, public: shared, jinja, schemas, models, filters } = config;
  return { text, options, config: { syntax, public: shared, jinja, schemas, models, filters }, cases: [] };
}

/** From the folder that was chosen. */
function pathOf(file: File): string {
  return file.webkitRelativePath.replace(/^[^/]*\//, "");
}

/** A host cannot wait, so all the files are read first. The loader refuses one that is too large by its size alone. */
async function hostOf(given: readonly File[]): Promise<Host> {
  const files = new Map(
    given.filter((file) => !PASSED_OVER.test(pathOf(file))).map((file) => [`${ROOT}/${pathOf(file)}`, file]),
  );
  const readable = [...files].filter(
    ([, { size }]) => size <= Math.max(DEFAULT_LIMITS.fileBytes, DEFAULT_LIMITS.mediaBytes),
  );
  if (files.size > MAX_FILES || readable.reduce((sum, [, { size }]) => sum + size, 0) > MAX_BYTES) {
    throw new Error(
      "it has over 2,000 files or 100 MB. Choose the folder of the prompts, or run `cuecard playground` in it",
    );
  }
  const contents = new Map(
    await Promise.all(readable.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())] as const)),
  );
  const folders = new Map<string, Set<string>>();
  for (let path of files.keys()) {
    for (; path !== "/"; path = folderOf(path))
      folders.set(folderOf(path), (folders.get(folderOf(path)) ?? new Set()).add(path));
  }
  const missing = (): never => {
    throw Object.assign(new Error("there is no such file"), { code: "ENOENT" });
  };
  const host: Host = {
    workingFolder: () => ROOT,
    realPath: (path) => host.stat(path) && absolute(host, path),
    stat(path) {
      const file = files.get(absolute(host, path));
      if (file) return { kind: "file", bytes: file.size };
      return folders.has(absolute(host, path)) ? { kind: "folder", bytes: 0 } : missing();
    },
    list: (folder) =>
      [...(folders.get(absolute(host, folder)) ?? missing())].map((path) => ({
        name: baseName(path),
        kind: host.stat(path).kind,
      })),
    read: (path) => contents.get(absolute(host, path)) ?? missing(),
    fetch: () => Promise.reject(new Error("the page fetches no URL")),
  };
  return host;
}
