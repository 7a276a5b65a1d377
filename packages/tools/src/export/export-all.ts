import type { Diagnostic, Template } from "@cuecard/core";
import { fileOf } from "@cuecard/core/analysis";
import { isError, withoutSilenced, withStrictness } from "@cuecard/core/diagnostics";
import { absolute, isWithin, resolvePath } from "@cuecard/core/files";
import type { Project } from "@cuecard/core/node";
import { type ExportedFile, type ExportOptions, TargetExport } from "./export-target.ts";
import { readMark } from "./mark.ts";
import { TARGETS, type TargetName } from "./targets/index.ts";

/** What an export did, and what stood in its way. */
export interface ExportResult {
  files: ExportedFile[];
  /** `targets` is empty for a problem of the template itself. */
  diagnostics: (Diagnostic & { targets: TargetName[] })[];
}

/** Brings the folder of each target up to date, on the disk. A template that fails does so alone. */
export function exportAll(project: Project, targets: readonly TargetName[], options: ExportOptions = {}): ExportResult {
  const found = project.templates;
  const own = [...found.diagnostics];
  const templates = new Map<Template, boolean>();
  for (const template of found) {
    if (isOutput(template, project)) continue;
    const diagnostics = withStrictness(withoutSilenced(template.validate(), project.config.rules), options);
    own.push(...diagnostics);
    templates.set(template, !diagnostics.some(isError));
  }

  // What several targets have to say alike is said once.
  const merged = new Map(
    own.map((diagnostic) => [JSON.stringify(diagnostic), { ...diagnostic, targets: [] as TargetName[] }]),
  );
  const files: ExportedFile[] = [];
  for (const target of targets) {
    const result = new TargetExport(target, { templates, project }, options).run();
    files.push(...result.files);
    for (const diagnostic of result.diagnostics) {
      const key = JSON.stringify(diagnostic);
      const entry = merged.get(key) ?? { ...diagnostic, targets: [] };
      if (!entry.targets.includes(target)) entry.targets.push(target);
      merged.set(key, entry);
    }
  }
  return { files, diagnostics: [...merged.values()] };
}

/** A templates folder that holds a target's folder, such as `.`, yields what the last run wrote. */
function isOutput(template: Template, { host, root, templatesFolder }: Project): boolean {
  const top = absolute(host, templatesFolder);
  const path = absolute(host, template.path);
  const outputs = Object.values(TARGETS).map((target) => resolvePath(root, target.folder));
  return (
    outputs.some((output) => isWithin(output, path) && !isWithin(output, top)) &&
    readMark(fileOf(template).source.text) !== null
  );
}
