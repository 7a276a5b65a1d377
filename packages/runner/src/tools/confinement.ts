import { lstatSync } from "node:fs";
import { CONFIG_FILE, yamlSpellings } from "@cuecard/core/config";
import { folderOf, joinPath, kindAt, realLocation } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { fullPath } from "../project/paths.ts";
import type { Entry, Tree } from "../project/tree.ts";
import { failed, refused } from "./catalogue.ts";

/** Each folder of a path is checked against the rules of all those above it, so a deep one is slow. */
const MAX_DEPTH = 64;
const MAX_LENGTH = 4096;
const RULE_FILE = /(?:^|\/)(?:\.gitignore|cuecard\.ya?ml|cuecard\/config\.ya?ml)$/i;

/** Where a model's path leads, if a tool may go there. Every file tool starts here, and then opens only `realPath`. */
export function confine(tree: Tree, path: string): Entry {
  if (path.includes("\0")) throw failed("a path cannot hold a NUL character");
  const absolutePath = fullPath(tree.root, path);
  if (path.length > MAX_LENGTH || absolutePath.split("/").length > MAX_DEPTH) throw failed("the path is too long");
  const refusal = tree.policy.refusal(absolutePath, path);
  if (refusal) throw refused(refusal.message);
  if (crossesBrokenLink(absolutePath)) throw refused(`${path} leads through a link to nothing`);
  const entry = tree.entryAt(absolutePath);
  if (tree.isIgnored(entry)) throw refused(`${path} is ignored by git`);
  return entry;
}

/** Whether a file decides what tools may do, so that a model could widen its own reach by writing it. */
export function setsRules(tree: Tree, { absolutePath, realPath }: Entry): boolean {
  const configurations = yamlSpellings(joinPath(tree.root, CONFIG_FILE)).map((path) => realLocation(nodeHost, path));
  return configurations.includes(realPath) || RULE_FILE.test(absolutePath) || RULE_FILE.test(realPath);
}

/** The read policy cannot tell where such a link would lead once its target exists. */
function crossesBrokenLink(path: string): boolean {
  if (kindAt(nodeHost, path) !== null || folderOf(path) === path) return false;
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return crossesBrokenLink(folderOf(path));
  }
}
