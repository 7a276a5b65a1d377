// The comment that says who wrote a file. Users commit it, so version 1 must stay readable as it is.

import { createHash } from "node:crypto";
import { decodeBytes } from "@cuecard/core/text";
import { escapeUnsafe } from "./front-matter.ts";

export interface Mark {
  /** The template's path from the project's root. */
  source: string;
  /** The hash of each file that was copied with it, by its path from the marked file's folder. */
  siblings: ReadonlyMap<string, string>;
  isEdited: boolean;
}

const FENCE = "---\n";
const QUOTED = String.raw`("(?:[^"\\\n]|\\["\\/bfnrt]|\\u[0-9a-f]{4})*")`;
const MARK = new RegExp(
  String.raw`^((?:--- *\n)?# cuecard-export v1 source=${QUOTED} sha256=)([0-9a-f]{64}) *\n((?:# cuecard-export file=.*\n)*)`,
);
const SIBLING = new RegExp(`^# cuecard-export file=${QUOTED} sha256=([0-9a-f]{64})$`, "gm");

/** Text counts as the same with either line end, since git may change them. */
export function hashOf(content: Buffer | string): string {
  const bytes = Buffer.from(content);
  const same = bytes.includes(0) ? bytes : Buffer.from(bytes.toString("latin1").replace(/\r+\n/g, "\n"), "latin1");
  return createHash("sha256").update(same).digest("hex");
}

/** The mark leads the file, or its front matter. Its hash covers the whole file but the hash itself. */
export function addMark(content: string, source: string, siblings: ReadonlyMap<string, string>): string {
  const fence = content.startsWith(FENCE) ? FENCE : "";
  const head = `${fence}# cuecard-export v1 source=${quoted(source)} sha256=`;
  const lines = [...siblings].map(([path, hash]) => `# cuecard-export file=${quoted(path)} sha256=${hash}\n`);
  const tail = `\n${lines.join("")}${content.slice(fence.length)}`;
  return head + hashOf(cleaned(head + tail)) + tail;
}

export function readMark(content: Buffer | string): Mark | null {
  const text = cleaned(textOf(content));
  const [, head, source, hash = "", lines = ""] = MARK.exec(text) ?? [];
  try {
    if (head === undefined) return null;
    const siblings = new Map(
      [...lines.matchAll(SIBLING)].map(([, path, sum]) => [JSON.parse(path as string) as string, sum as string]),
    );
    const hashed = head + text.slice(head.length + hash.length);
    return {
      source: JSON.parse(source as string),
      siblings,
      isEdited: ![hashed, `${hashed.trimEnd()}\n`].some((form) => hashOf(form) === hash),
    };
  } catch {
    return null;
  }
}

/** Editors add and remove blank lines at the end. An agent may trip over another encoding, so that is a difference. */
export function isSameExport(stored: Buffer, marked: string): boolean {
  return hashOf(stored.toString().trimEnd()) === hashOf(marked.trimEnd());
}

/** A mark is still found in a file that was saved in a legacy encoding, so that the message is about the edit. */
function textOf(content: Buffer | string): string {
  const decoded = typeof content === "string" ? { text: content } : decodeBytes(content);
  const text = "text" in decoded ? decoded.text : content.toString();
  return text.includes("\n") ? text : text.replaceAll("\r", "\n");
}

function cleaned(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r+\n/g, "\n");
}

function quoted(path: string): string {
  return escapeUnsafe(JSON.stringify(path));
}
