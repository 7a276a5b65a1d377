import { CuecardError, type Problem } from "@cuecard/core";
import { diagnosticFor, failure, messageOf, quote } from "@cuecard/core/diagnostics";
import { kindAt, readText } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { compareText } from "@cuecard/core/text";
import picomatch from "picomatch";
import { isBinary } from "./binary.ts";
import { error } from "./catalogue.ts";
import { globMatcher } from "./glob.ts";
import { fullPath } from "./paths.ts";
import { type Cause, countCauses, describeCounts, type Entry, Tree, type TreeOptions } from "./tree.ts";

export interface ScannedFile {
  /** From the root, with `/`. It starts with `../` for a file outside the root. */
  path: string;
  absolutePath: string;
}

export interface ScanOptions extends TreeOptions {
  /** Where a file, a folder and the other paths start from. A `glob:` or `regex:` starts from the root. */
  workingFolder: string;
  patterns: readonly string[];
}

export interface Scan {
  files: ScannedFile[];
  /** How many were passed over, by cause. A folder that was not entered counts once. */
  passedOver: Record<string, number>;
}

/** The files that the patterns give, sorted, each once. Throws when any pattern gives none. */
export async function scanFiles({
  root,
  workingFolder,
  patterns,
  exclude,
  outDir,
  passOver,
  allowRead,
}: ScanOptions): Promise<Scan> {
  const tree = new Tree({
    root,
    exclude,
    outDir: outDir === undefined ? undefined : fullPath(workingFolder, outDir),
    passOver: passOver?.map((path) => fullPath(workingFolder, path)),
    allowRead: allowRead?.map((path) => fullPath(workingFolder, path)),
  });
  const files = new Map<string, ScannedFile>();
  const causes = new Map<string, Cause>();
  const problems: Problem[] = [];
  for (const pattern of patterns) {
    const entries = entriesFor(pattern, tree, workingFolder);
    if (entries.every(({ cause }) => cause)) problems.push(unmatched(pattern, entries, tree));
    for (const { path, absolutePath, cause } of entries) {
      if (cause) causes.set(path, cause);
      else files.set(path, { path, absolutePath });
    }
  }
  if (problems.length > 0) throw new CuecardError(problems.map((problem) => diagnosticFor(problem, null)));
  for (const path of files.keys()) causes.delete(path);
  return {
    files: [...files.values()].sort((a, b) => compareText(a.path, b.path)),
    passedOver: countCauses(causes.values()),
  };
}

/** A file's text, decoded like a template's. */
export function readScanned(file: ScannedFile): string {
  return readText(
    { ...nodeHost, stat: () => nodeHost.stat(file.absolutePath), read: () => nodeHost.read(file.absolutePath) },
    file.path,
  );
}

/** The files that one pattern gives, and what it passes over. */
function entriesFor(pattern: string, tree: Tree, workingFolder: string): Entry[] {
  const [, kind, body = ""] = /^(glob|regex):(.*)$/s.exec(pattern) ?? [];
  if (kind === "regex") {
    // Compiled alone first, since the wrapping would repair a pattern such as `a)(b`.
    const whole = compiled(pattern, () => new RegExp(`^(?:${new RegExp(body).source})$`, "s"));
    return entriesUnder(tree, tree.root, ({ path }) => whole.test(path));
  }
  if (kind === "glob") {
    const { base, isGlob, negated } = picomatch.scan(body, { unescape: true });
    const matches = compiled(pattern, () => globMatcher([body]));
    const start = fullPath(tree.root, negated ? "." : base);
    if (!isGlob && kindAt(nodeHost, start) === "folder") return [];
    return entriesUnder(tree, start, (entry) => matches(body.startsWith("/") ? entry.absolutePath : entry.path));
  }
  const absolutePath = fullPath(workingFolder, pattern);
  const found = pattern === "" ? null : kindAt(nodeHost, absolutePath);
  if (found === "folder") return entriesUnder(tree, absolutePath, () => true);
  return found ? [{ ...tree.entryAt(absolutePath), cause: null }] : [];
}

function entriesUnder(tree: Tree, path: string, matches: (entry: Entry) => boolean): Entry[] {
  if (kindAt(nodeHost, path) === null) return [];
  const start = tree.entryAt(path);
  const entries = start.isFolder && !start.cause ? [...tree.walk(start)] : [start];
  return entries
    .filter((entry) => (entry.isFolder ? entry.cause : matches(entry)))
    .map((entry) => ({ ...entry, cause: entry.cause ?? causeInContent(entry) }));
}

function causeInContent({ realPath }: Entry): Cause | null {
  try {
    return isBinary(realPath) ? "binary" : null;
  } catch {
    return "unreadable";
  }
}

function compiled<Matcher>(pattern: string, compile: () => Matcher): Matcher {
  try {
    return compile();
  } catch (thrown) {
    throw failure(error("files_pattern_invalid", `${quote(pattern)} is not a valid pattern: ${messageOf(thrown)}`));
  }
}

function unmatched(pattern: string, entries: Entry[], tree: Tree): Problem {
  const counts = describeCounts(countCauses(entries.flatMap(({ cause }) => cause ?? [])));
  const message = `no file matches ${quote(pattern)}${counts && ` (passed over: ${counts})`}`;
  if (entries.length > 0 && entries.every(({ cause }) => cause === "in the output folder")) {
    return error("files_unmatched", message, "choose an --out-dir that does not hold these files");
  }
  if (/^(?:glob|regex):/.test(pattern)) {
    return error("files_unmatched", message, `a pattern must match the whole path from the root, ${tree.root}`);
  }
  if (counts) return error("files_unmatched", message, "a file that is given by name is always read");
  const help = /[*?{[]/.test(pattern) ? `for a pattern, write ${quote(`glob:${pattern}`)}` : null;
  return error("files_unmatched", message, help ?? "give a file, a folder, `glob:PATTERN` or `regex:PATTERN`");
}
