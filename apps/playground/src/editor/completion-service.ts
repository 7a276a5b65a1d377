// The first result does not need the language service, so this file is loaded with the first tag that is typed.

import { joinPath } from "@cuecard/core/files";
import { LanguageService, type Suggestions } from "@cuecard/tools/language";
import type { TemplateLanguage } from "./language.ts";

const ROOT = "/page";

export function suggestInTemplate(
  text: string,
  offset: number,
  language: TemplateLanguage,
): Promise<Suggestions | null> {
  const { syntax, folder, path, otherFiles, argumentNames } = language;
  const service = new LanguageService({ syntax, templatesFolder: folder || ".", opensOnlyTemplates: true });
  service.setFolders([ROOT]);
  for (const file of [...otherFiles, { path, text }]) service.setText(joinPath(ROOT, file.path), file.text);
  return service.complete(joinPath(ROOT, path), offset, argumentNames);
}
