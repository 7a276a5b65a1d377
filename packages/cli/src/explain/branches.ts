import type { Decision } from "@cuecard/core";
import { padding, widest } from "@cuecard/core/terminal";
import { type Look, placeName, visible } from "./look.ts";
import { wrap } from "./wrap.ts";

const LEAST_ROOM = 20;

/** Each way that an `if` or a section went, by file and line. Repeats become a count. */
export function formatBranches(decisions: readonly Decision[], look: Look): string[] {
  if (decisions.length === 0) return [];
  const folded = new Map<string, Decision & { count: number }>();
  for (const decision of decisions) {
    const key = JSON.stringify(decision);
    folded.set(key, { ...decision, count: (folded.get(key)?.count ?? 0) + 1 });
  }
  const taken = [...folded.values()].sort(
    (a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line || a.column - b.column,
  );
  const placeWidth = widest(taken.map((decision) => placeName(decision, look)));
  const lines = taken.flatMap((decision) => {
    const place = placeName(decision, look);
    const text = visible(describe(decision)) + (decision.count > 1 ? `  ×${decision.count}` : "");
    const room = look.width - placeWidth - 4;
    if (room < LEAST_ROOM)
      return [`  ${place}`, ...wrap([{ text }], look.width - 4, look.paint).map((line) => `    ${line}`)];
    return wrap([{ text }], room, look.paint).map((line, wrapped) => {
      const lead = wrapped ? "" : place;
      return `  ${lead}${padding(lead, placeWidth)}  ${line}`;
    });
  });
  return [look.paint("strong", "Branches"), ...lines];
}

function describe({ kind, branch, label }: Decision): string {
  if (kind === "section") return `section ${label}: ${branch} layout`;
  if (branch === "none") return "skipped: no condition held";
  return branch === "else" ? "took else" : `took ${branch === "if" ? "if" : "elif"} ${label}`;
}
