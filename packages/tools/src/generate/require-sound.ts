import { CuecardError, type Diagnostic, type Template } from "@cuecard/core";
import { isRead, programOf } from "@cuecard/core/analysis";
import { diagnosticFor, isError } from "@cuecard/core/diagnostics";

/** The problems that need no values, and the failed reads that only a computed path would reach. */
function problemsOfTemplate(template: Template): Diagnostic[] {
  const found = template.validate();
  if (found.some(isError)) return found;
  const { partials, referenced } = programOf(template);
  const failed = [...partials, ...referenced].flatMap((file) => (isRead(file) ? [] : file.problem));
  return [...found, ...failed.map((problem) => diagnosticFor(problem, template.path))];
}

/** Throws every error of the templates at once, or gives their warnings. */
export function requireSound(templates: Iterable<Template>, unreadable: readonly Diagnostic[]): Diagnostic[] {
  const found = [...unreadable, ...[...templates].flatMap(problemsOfTemplate)];
  if (found.some(isError)) throw new CuecardError(found.filter(isError));
  return found;
}
