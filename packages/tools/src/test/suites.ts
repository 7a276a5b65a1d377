import type { Template } from "@cuecard/core";
import { absolute, baseName, folderOf, type Host, joinPath, kindAt, lessExtension } from "@cuecard/core/files";
import { compareText } from "@cuecard/core/text";

/** A test file, and the template that it tests. */
export interface Suite {
  template: Template;
  file: string;
}

/** A test file is named after the template's file, or else after the template; one for a folder may lie beside that. */
export function suitesOf(host: Host, templates: readonly Template[]): Suite[] {
  const suites = new Map<string, Suite>();
  const claim = (template: Template, stem: string): void => {
    for (const file of [`${stem}.test.yaml`, `${stem}.test.yml`]) {
      if (!suites.has(absolute(host, file)) && kindAt(host, file) !== null)
        suites.set(absolute(host, file), { template, file });
    }
  };
  for (const template of templates) claim(template, lessExtension(template.path, template.syntax));
  for (const template of templates) {
    const folder = folderOf(template.path);
    claim(template, joinPath(folder, baseName(template.name)));
    if (/^(?:TEMPLATE|SKILL|system)\.md$/.test(baseName(template.path))) claim(template, folder);
  }
  return [...suites.values()].sort((a, b) => compareText(a.file, b.file));
}
