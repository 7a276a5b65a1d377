import type { Advice, Diagnostic, Template } from "@cuecard/core";
import { diagnosticFor, error, failure } from "@cuecard/core/diagnostics";
import { causeOf, folderOf, type Host, joinPath, kindAt, ReadPolicy } from "@cuecard/core/files";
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

const NEVER_COPIED: readonly string[] = [".git", "node_modules", ".DS_Store"];

/** What cannot be copied safely is added to `diagnostics`. */
export function siblingsOf(
  host: Host,
  template: Template,
  allowRead: readonly string[],
  diagnostics: Diagnostic[],
): Sibling[] {
  if (!/(?:^|\/)SKILL\.md$/.test(template.path)) return [];
  const top = folderOf(template.path);
  const policy = new ReadPolicy(host, top, allowRead);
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
      if (path === "SKILL.md" || isOutput || NEVER_COPIED.includes(entry.name)) continue;
      const refusal = policy.refusal(file);
      if (refusal) leaveOut(file, "it may hold a secret, or leads out of the skill's folder", refusal.advice);
      else if (entry.kind === "folder") {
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
