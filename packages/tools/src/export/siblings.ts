import type { Advice, Diagnostic, Template } from "@cuecard/core";
import { diagnosticFor, error, failure } from "@cuecard/core/diagnostics";
import {
  causeOf,
  folderOf,
  type Host,
  isSideFile,
  joinPath,
  kindAt,
  ReadPolicy,
  realLocation,
} from "@cuecard/core/files";
import { GitIgnore } from "@cuecard/core/git-ignore";
import { compareText } from "@cuecard/core/text";
import { warning } from "./catalogue.ts";
import { TARGETS } from "./targets/index.ts";

/** A file that lies beside a skill's `SKILL.md`, or below. */
export interface Sibling {
  /** From the skill's folder. */
  path: string;
  content: Buffer;
  mode: number;
}

const NEVER_COPIED: readonly string[] = [".git", "node_modules", "__pycache__"];

/** Whether a path from a skill's folder names what a program left there, which is no part of the skill. */
export function isByProduct(path: string): boolean {
  return path.split("/").some((name) => NEVER_COPIED.includes(name) || isSideFile(name));
}

export function isSkill(path: string): boolean {
  return /(?:^|\/)SKILL\.md$/.test(path);
}

/** What cannot be copied safely is added to `diagnostics`. */
export function siblingsOf(
  { host, root }: { host: Host; root: string },
  template: Template,
  allowRead: readonly string[],
  diagnostics: Diagnostic[],
): Sibling[] {
  if (!isSkill(template.path)) return [];
  const top = folderOf(template.path);
  const policy = new ReadPolicy(host, top, allowRead);
  const git = new GitIgnore(realLocation(host, root));
  const realTop = realLocation(host, top);
  // A clone lacks what git ignores, so its export would differ. A skill that is ignored whole is in no clone.
  const isShared = !git.ignores(joinPath(realTop, "SKILL.md"), false);
  const siblings: Sibling[] = [];
  const leaveOut = (file: string, cause: string, help?: string | Advice): void => {
    diagnostics.push(
      diagnosticFor(warning("export_dropped", `\`${file}\` is not copied: ${cause}`, help), template.path),
    );
  };

  function visit(prefix: string): void {
    const entries = host.list(joinPath(top, prefix || "."));
    for (const entry of entries.toSorted((a, b) => compareText(a.name, b.name))) {
      const path = prefix + entry.name;
      const file = joinPath(top, path);
      const isOutput = Object.values(TARGETS).some(({ folder }) => folder === path);
      if (path === "SKILL.md" || isOutput || isByProduct(entry.name)) continue;
      const isFolder = entry.kind === "folder";
      if (isShared && git.ignores(joinPath(realTop, path), isFolder)) {
        const isNamed = template.body.includes(isFolder ? `${path}/` : path);
        if (isNamed)
          leaveOut(file, "git ignores it, although the skill names it", "un-ignore it if the skill needs it");
        continue;
      }
      const refusal = policy.refusal(file);
      if (refusal) leaveOut(file, "it may hold a secret, or leads out of the skill's folder", refusal.advice);
      else if (isFolder) {
        // A skill below this one is exported on its own.
        if (kindAt(host, joinPath(file, "SKILL.md")) !== "file") visit(`${path}/`);
      } else if (kindAt(host, file) !== "file") leaveOut(file, "it is not a file, nor a link to one");
      else
        siblings.push({ path, content: Buffer.from(host.read(file)), mode: (host.stat(file).mode ?? 0o644) & 0o777 });
    }
  }

  try {
    visit("");
  } catch (thrown) {
    const { path = top } = thrown as NodeJS.ErrnoException;
    throw failure(error("file_unreadable", `cannot read ${path}: ${causeOf(thrown)}`), template.path);
  }
  return siblings;
}
