import { computesPaths, filesOf, programOf, visitFiles } from "@cuecard/core/analysis";
import { realLocation } from "@cuecard/core/files";
import type { Project } from "@cuecard/core/node";
import { type Suite, suitesOf } from "./suites.ts";

/**
 * The tests of the templates that include a file or refer to it, directly or not. An include with a computed path counts for a
 * file that is only a partial: it could name any template too, but seldom does.
 */
export function suitesOfIncluders({ host, templates }: Project, path: string): Suite[] {
  const wanted = realLocation(host, path);
  const isWanted = (file: string): boolean => realLocation(host, file) === wanted;
  const isTemplate = [...templates].some((template) => isWanted(template.path));
  return suitesOf(host, [...templates]).filter(({ template }) => {
    const program = programOf(template);
    const files =
      !isTemplate && computesPaths(program) ? filesOf(program) : visitFiles(program).map(({ file }) => file);
    return !isWanted(template.path) && files.some(({ file }) => isWanted(file));
  });
}
