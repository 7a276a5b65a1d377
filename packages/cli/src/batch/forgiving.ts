import type { Template } from "@cuecard/core";
import { compileDataOf, programOf } from "@cuecard/core/analysis";
import { quote } from "@cuecard/core/diagnostics";
import { fromProgram, jinjaSupport, type Renderer } from "@cuecard/core/runtime";
import { warning } from "./catalogue.ts";

/**
 * The template for a provider's format without `--to`. There `tools`, `model` and the like may be the user's own data, so what
 * cannot be sent is left out with a warning. A wrong token limit is still an error.
 */
export function forgiving(template: Template): Renderer {
  const program = programOf(template);
  const { tools = [], mistakes = [], places = {} } = program.request ?? {};
  const softened = mistakes.map(({ problem, range }) => {
    if (problem.severity !== "error" || range === places.maxOutputTokens) return { problem, range };
    return { problem: warning("batch_dropped", `${problem.message}, so the batch leaves it out`, problem.help), range };
  });
  const undefinedTools = tools
    .filter(({ inputSchema }) => inputSchema === null)
    .map(({ name }) => {
      const message = `the tool ${quote(name)} has no definition, so the batch leaves it out`;
      const problem = warning("batch_dropped", message, "give it a `description` and an `input` in the front matter");
      return { problem, range: places.tools ?? program.root.body };
    });
  const request = {
    ...program.request,
    name: template.name,
    tools: tools.filter(({ inputSchema }) => inputSchema !== null),
    mistakes: [...softened, ...undefinedTools],
  };
  const changed = { ...program, request };
  return fromProgram(changed, { filters: compileDataOf(template).options.filters, jinjaSupport });
}
