import type { Template } from "@cuecard/core";

export type TemplateSummary = Pick<Template, "name" | "description" | "path" | "syntax" | "arguments">;

/** A template as `--json` describes it. */
export function summaryOf({ name, description, path, syntax, arguments: names }: Template): TemplateSummary {
  return { name, description, path, syntax, arguments: names };
}
