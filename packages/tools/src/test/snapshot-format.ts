// The text of a snapshot file. Users commit these, so format 1 must always be read as it is here.

import { type Assembly, CuecardError } from "@cuecard/core";
import { diagnosticAt } from "@cuecard/core/diagnostics";
import type { Source } from "@cuecard/core/text";
import { stringLiteral } from "../generate/literals.ts";
import { error } from "./catalogue.ts";

/** The lines of each case's snapshot, by the case's name. */
export type Snapshots = Map<string, string[]>;

const FORMAT = 1;
const HEADER = /^# cuecard snapshots, format (\d+)\b/;
/** What git or an editor may change, or a reviewer cannot see. Such a line is kept as a JSON string. */
const FRAGILE = /(?!\t)[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufeff]|\s$/u;
const CASE = "=== ";
const CONTENT = /^(?:--- \w+$|\|$|\| |")/;

export function snapshotOf({ messages, outputSchema }: Pick<Assembly, "messages" | "outputSchema">): string[] {
  const parts: { title: string; text: string }[] = messages.map(({ role, content }) => ({
    title: role,
    text: content,
  }));
  if (outputSchema !== null) parts.push({ title: "outputSchema", text: JSON.stringify(outputSchema, null, 2) });
  return parts.flatMap(({ title, text }) => [`--- ${title}`, ...text.split("\n").map(formatLine)]);
}

/** A snapshot's messages alone. */
export function withoutSchema(lines: readonly string[]): readonly string[] {
  const at = lines.indexOf("--- outputSchema");
  return at === -1 ? lines : lines.slice(0, at);
}

function formatLine(line: string): string {
  if (line === "") return "|";
  return FRAGILE.test(line) ? stringLiteral(line) : `| ${line}`;
}

export function formatSnapshots(snapshots: Snapshots): string {
  const cases = [...snapshots].map(([name, lines]) => {
    const title = FRAGILE.test(name) || name.startsWith('"') ? stringLiteral(name) : name;
    return `\n${[CASE + title, ...lines].join("\n")}\n`;
  });
  return `# cuecard snapshots, format ${FORMAT}. Written by \`cuecard test --update\`.\n${cases.join("")}`;
}

/** Throws unless this version may read and replace the file. */
export function checkHeader(source: Source): void {
  const format = HEADER.exec(source.text)?.[1];
  if (format === undefined) throw invalid(source, 0, "this is not a snapshot file of cuecard", "move or delete it");
  if (Number(format) !== FORMAT) throw invalid(source, 0, `these snapshots have format ${format}`, "upgrade cuecard");
}

/** Takes the text with LF line ends, after `checkHeader`. */
export function parseSnapshots(source: Source): Snapshots {
  const snapshots: Snapshots = new Map();
  const [header = "", ...lines] = source.text.split("\n");
  let offset = header.length + 1;
  let current: string[] | undefined;
  for (const saved of lines) {
    // No line is written with white space at its end, so any that an editor added means nothing.
    const line = saved.trimEnd();
    const name = line.startsWith(CASE) ? parseName(line.slice(CASE.length)) : null;
    if (name !== null && !snapshots.has(name)) {
      current = [];
      snapshots.set(name, current);
    } else if (current && CONTENT.test(line)) {
      current.push(line);
    } else if (line !== "") {
      throw invalid(source, offset, "this line is no part of a snapshot", "write the file again with --update");
    }
    offset += saved.length + 1;
  }
  return snapshots;
}

function parseName(written: string): string | null {
  try {
    return written.startsWith('"') ? String(JSON.parse(written)) : written;
  } catch {
    return null;
  }
}

function invalid(source: Source, start: number, message: string, help: string): CuecardError {
  const end = `${source.text}\n`.indexOf("\n", start);
  return new CuecardError([diagnosticAt(error("snapshot_invalid", message, help), source, { start, end })]);
}
