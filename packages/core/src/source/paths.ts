// Paths here always use `/`. The Node host converts Windows paths on the way in.
// No library fits: pathe reads a `\` in a POSIX name as a separator, so a file outside the root would pass for one
// inside it, and the ports of `path.posix` know no drives and ask `process.cwd()` in place of the host.

const ROOT = /^(?:[A-Za-z]:\/|\/\/(?=[^/])|\/)/;

const NEEDS_FOLDING = /(?:^|\/)\.\.?(?:\/|$)|\/\/|\/$|^$/;

export function isAbsolute(path: string): boolean {
  return ROOT.test(path);
}

/** Folds `.` and `..` away, as far as the text allows. */
export function normalizePath(path: string): string {
  if (!path.includes("/")) return path || ".";
  const root = ROOT.exec(path)?.[0] ?? "";
  const parts: string[] = [];
  for (const part of path.slice(root.length).split("/")) {
    if (part === "" || part === ".") continue;
    if (part !== "..") parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (!root) parts.push(part);
  }
  return root + parts.join("/") || ".";
}

/** A path below a folder, normalised. */
export function joinPath(folder: string, path: string): string {
  if (folder === "." && !path.includes("/")) return path || ".";
  return normalizePath(folder === "" || folder.endsWith("/") ? folder + path : `${folder}/${path}`);
}

/** Like `joinPath`, but an absolute `path` stands for itself. */
export function resolvePath(folder: string, path: string): string {
  return isAbsolute(path) ? normalizePath(path) : joinPath(folder, path);
}

/** The folder that holds a path, by its spelling alone. */
export function folderOf(path: string): string {
  return joinPath(path, "..");
}

/** What follows the last `/`. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether a normalized path points above the folder that it starts from, or does not start from one. */
export function leavesFolder(path: string): boolean {
  return path === ".." || path.startsWith("../") || isAbsolute(path);
}

/** The way from one absolute path to another. On another drive there is none, and `to` comes back whole. */
export function relativePath(from: string, to: string): string {
  if (to[from.length] === "/" && to.startsWith(from) && !NEEDS_FOLDING.test(to)) return to.slice(from.length + 1);
  const [fromParts, toParts] = [partsOf(from), partsOf(to)];
  if (fromParts[0]?.toLowerCase() !== toParts[0]?.toLowerCase()) return normalizePath(to);
  let shared = 1;
  while (shared < fromParts.length && fromParts[shared] === toParts[shared]) shared++;
  return [...fromParts.slice(shared).map(() => ".."), ...toParts.slice(shared)].join("/") || ".";
}

function partsOf(path: string): string[] {
  return normalizePath(path).replace(/\/$/, "").split("/");
}

/** Whether the file is Prompty's: front matter above a Jinja template with role lines. */
export function isPrompty(path: string): boolean {
  return /\.prompty$/i.test(path);
}
