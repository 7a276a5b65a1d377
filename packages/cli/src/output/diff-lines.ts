import { showControls } from "@cuecard/core/text";
import type { Paint, PaintRole } from "./streams.ts";

const ROLES: Readonly<Record<string, PaintRole>> = { "+": "green", "-": "redBright", "@": "cyan" };

/** The lines of a diff of untrusted text. */
export function paintDiff(diff: string, paint: Paint): string[] {
  return showControls(diff)
    .split("\n")
    .map((line) => {
      const role = ROLES[line.charAt(0)];
      return role ? paint(role, line) : line;
    });
}

/** Untrusted text for a title. */
export function oneLine(text: string): string {
  return showControls(text).replaceAll("\n", "\\n");
}
