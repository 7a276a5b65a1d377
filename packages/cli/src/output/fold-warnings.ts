import { positionOf } from "@cuecard/core/diagnostics";
import type { ExportResult } from "@cuecard/tools/export";

type Finding = ExportResult["diagnostics"][number];

const MOST_PLACES = 3;

/** What is said alike of several places is said once, at the first, and names the others. */
export function foldWarnings(warnings: readonly Finding[]): Finding[] {
  const byCause = new Map<string, { first: Finding; places: Set<string>; targets: Set<Finding["targets"][number]> }>();
  for (const found of warnings) {
    const key = JSON.stringify([found.code, found.message, found.help]);
    const cause = byCause.get(key) ?? { first: found, places: new Set(), targets: new Set() };
    byCause.set(key, cause);
    cause.places.add(positionOf(found));
    for (const target of found.targets) cause.targets.add(target);
  }
  return [...byCause.values()].map(({ first, places, targets }) => ({
    ...first,
    message: first.message + alsoAt([...places].slice(1)),
    targets: [...targets],
  }));
}

function alsoAt(places: readonly string[]): string {
  if (places.length === 0) return "";
  const rest = places.length > MOST_PLACES ? `, and ${places.length - MOST_PLACES} more that --json lists` : "";
  return ` (also at ${places.slice(0, MOST_PLACES).join(", ")}${rest})`;
}
