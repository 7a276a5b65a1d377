import type { Decision, Diagnostic } from "@cuecard/core";
import { toCleanText } from "@cuecard/core/text";
import type { Session } from "../session/session.ts";
import type { Rendering } from "../worker/protocol.ts";
import type { FileRange } from "./pointing.ts";

/** The text that offsets in a file count in. */
export function textOf({ template, partials }: Session, file: string): string {
  return toCleanText(partials.find(({ path }) => path === file)?.text ?? template);
}

/** A decision knows only where its tag starts. This is the tag, or its first line. */
export function rangeOfDecision(session: Session, { file, line, column }: Decision): FileRange {
  const lines = textOf(session, file).split("\n", line);
  const own = lines.pop() ?? "";
  const indent = [...own].slice(0, column - 1).join("").length;
  const lineStart = lines.reduce((sum, { length }) => sum + length + 1, 0);
  const close = own.indexOf(own.startsWith("{%", indent) ? "%}" : "}}", indent);
  return { file, start: lineStart + indent, end: lineStart + (close < 0 ? own.length : close + 2) };
}

/** Two models mostly meet the same problems; each is given once. */
export function distinctDiagnostics(renderings: readonly Rendering[]): Diagnostic[] {
  const all = renderings.flatMap(({ diagnostics }) => diagnostics);
  return [...new Map(all.map((each) => [JSON.stringify([each.file, each.start, each.message]), each])).values()];
}
