import { accessSync, constants } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { DEFAULT_LIMITS } from "@cuecard/core/config";
import { causeOf, relativePath } from "@cuecard/core/files";
import { z } from "zod";
import { type Entry, Tree } from "../project/tree.ts";
import { writeAtomically } from "../write-atomically.ts";
import { requireApproval } from "./approval.ts";
import { failed } from "./catalogue.ts";
import { confine, setsRules } from "./confinement.ts";
import { requireNoKey, requireNoNewMark } from "./keys.ts";
import { asOwnChange, type ToolOptions } from "./options.ts";
import { replaceText } from "./replace-text.ts";
import { encode, lineEndOf, linesOf, readTextFile, type TextFile, withLineEnds } from "./text-file.ts";
import type { Tool } from "./tool.ts";

const MAX_DIFF_EDITS = 2000;

const path = z.string().min(1).describe("From the project's root");
const writeSchema = z.object({ path, content: z.string().describe("The whole text of the file") });
const editSchema = z.object({
  path,
  old_text: z.string().min(1).describe("The exact text to replace. It must occur once, unless replace_all is set."),
  new_text: z.string(),
  replace_all: z.boolean().optional(),
});

export function writeFileTool(options: ToolOptions): Tool<z.infer<typeof writeSchema>> {
  return {
    name: "write_file",
    group: "file-system",
    description: "Create a text file in the project, with its folders, or replace one whole. The user may refuse.",
    inputSchema: writeSchema,
    run: ({ path, content }, { signal }) =>
      change(path, options, signal, (before) => {
        requireNoKey(content, options);
        // The model reads every file with LF, so that is what it writes back.
        const lineEnd = lineEndOf(before ?? "") ?? "\n";
        return lineEnd === "\n" ? content : withLineEnds(content, lineEnd);
      }),
  };
}

export function editFileTool(options: ToolOptions): Tool<z.infer<typeof editSchema>> {
  return {
    name: "edit_file",
    group: "file-system",
    description: "Replace a piece of a text file with another, both taken literally. The user may refuse.",
    inputSchema: editSchema,
    run: (input, { signal }) =>
      change(input.path, options, signal, (before) => {
        if (before === null) throw failed(`${input.path} does not exist: create it with write_file`);
        requireNoKey(input.new_text, options);
        return replaceText(before, input.old_text, input.new_text, input.replace_all ?? false);
      }),
  };
}

async function change(
  path: string,
  options: ToolOptions,
  signal: AbortSignal,
  rewrite: (before: string | null) => string,
): Promise<string> {
  // `allowRead` is left out: it never lifts the policy for a write.
  const currentTree = (): Tree => new Tree({ root: options.root });
  const tree = currentTree();
  const target = confine(tree, path);
  if (path.endsWith("/")) throw failed(`${path} names a folder: write a file in it, and the folder is made`);
  const name = relativePath(tree.realRoot, target.realPath);
  const before = readTextFile(target);
  if (before) requireWritable(target);
  const after: TextFile = { hasMark: false, encoding: "utf-8", ...before, text: rewrite(before?.text ?? null) };
  if (after.text === before?.text) return `${name} already holds this text`;
  requireNoNewMark(before?.text ?? "", after.text, options);
  const bytes = encode(after);
  if (bytes.length > DEFAULT_LIMITS.fileBytes)
    throw failed(`${name} would be larger than ${DEFAULT_LIMITS.fileBytes} bytes`);

  const isRuleFile = setsRules(tree, target);
  if (options.allowWrite !== true || isRuleFile) {
    const summary = `${before ? "write" : "create"} ${name}${isRuleFile ? ", which sets what tools may do" : ""}`;
    await requireApproval({ kind: "write", summary, detail: await diffOf(name, before, after) }, options, signal);
    const now = confine(currentTree(), path);
    if (now.realPath !== target.realPath || !isDeepStrictEqual(readTextFile(now), before)) {
      throw failed(`${path} changed while the user was asked, so nothing was written: read it again`);
    }
  }
  await asOwnChange(options, () => writeAtomically(target.realPath, bytes), target.realPath);
  return `${before ? "wrote" : "created"} ${name}`;
}

/** Renaming a draft over a read-only file would succeed. */
function requireWritable({ path, realPath }: Entry): void {
  try {
    accessSync(realPath, constants.W_OK);
  } catch (thrown) {
    throw failed(`cannot write ${path}: ${causeOf(thrown)}`);
  }
}

/** A unified diff, never cut: what is approved is all that is written. */
async function diffOf(name: string, before: TextFile | null, after: TextFile): Promise<string> {
  const { structuredPatch } = await import("diff");
  const [from = "", to = ""] = [before?.text, after.text].map((text) => text?.replaceAll("\r\n", "\n"));
  const patch = structuredPatch("", "", from, to, "", "", { context: 3, maxEditLength: MAX_DIFF_EDITS });
  const [removed, added] = [linesOf(from), linesOf(to)];
  const hunks = patch?.hunks ?? [
    {
      oldStart: 1,
      oldLines: removed.length,
      newStart: 1,
      newLines: added.length,
      lines: [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)],
    },
  ];
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  const body = hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  if (body.length === 0) body.push(before ? "(only line ends change)" : "(an empty file)");
  const shownName = name.replaceAll("\n", "\\n");
  return [`--- ${before ? `a/${shownName}` : "/dev/null"}`, `+++ b/${shownName}`, ...body].join("\n");
}
