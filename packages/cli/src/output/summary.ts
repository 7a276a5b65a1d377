import type { Template } from "@cuecard/core";
import { showControls } from "@cuecard/core/text";

export type TemplateSummary = Pick<Template, "name" | "description" | "path" | "syntax" | "arguments">;

/** A template as `--json` describes it. */
export function summaryOf({ name, description, path, syntax, arguments: names }: Template): TemplateSummary {
  return { name, description, path, syntax, arguments: names };
}

/** Which revision of a template this is, as one line. */
export function revisionOf({ version, hash }: Template): string {
  return version === null ? `Hash ${hash}` : `Version ${showControls(version).replace(/\s+/g, " ")}, hash ${hash}`;
}
