import { CuecardError, type Diagnostic, type Llm, type Template } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { diagnosticFor, inSourceOrder, isError, listNames } from "@cuecard/core/diagnostics";
import type { Host } from "@cuecard/core/files";
import { warning } from "./catalogue.ts";
import type { Outline } from "./outline.ts";
import { outlineAgent } from "./outline-agent.ts";
import { outlineRender } from "./outline-render.ts";
import { type Sibling, siblingsOf } from "./siblings.ts";
import type { Target } from "./targets/target.ts";

/** One template for one target. It must not be written if a diagnostic is an error. */
export interface Conversion {
  content: string;
  siblings: Sibling[];
  diagnostics: Diagnostic[];
}

export interface ConvertOptions {
  host: Host;
  root: string;
  name: string;
  llm?: Llm;
  allowRead?: readonly string[];
}

export function convertTemplate(
  template: Template,
  target: Target,
  { host, root, name, llm, allowRead = [] }: ConvertOptions,
): Conversion {
  try {
    const outline = outlineOf(template, target, llm);
    const { diagnostics } = outline;
    const content = target.write(outline, name);
    const siblings = siblingsOf({ host, root }, template, allowRead, target.hasFolders ? diagnostics : []);
    if (!target.hasFolders && siblings.length > 0) {
      const message = `a command has no folder for the skill's files: ${listNames(siblings.map(({ path }) => path))}`;
      diagnostics.push(
        diagnosticFor(warning("export_dropped", message, "this agent reads the `skills` target too"), template.path),
      );
    }
    return { content, siblings: target.hasFolders ? siblings : [], diagnostics: worstOf(diagnostics) };
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    return { content: "", siblings: [], diagnostics: [...thrown.diagnostics] };
  }
}

function outlineOf(template: Template, target: Target, llm: Llm | undefined): Outline {
  if (template.syntax !== "agent") return outlineRender(template, llm);
  if (!target.readsAgentSyntax) return outlineAgent(template, target);
  const inputs = programOf(template).declared.map((argument, position) => ({ ...argument, position }));
  return { template, parts: [], inputs, diagnostics: [] };
}

/** One error for each place. Warnings about a file that will not be written are noise. */
function worstOf(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const errors = new Map(
    diagnostics
      .filter(isError)
      .reverse()
      .map((found) => [`${found.start}:${found.file}`, found]),
  );
  return inSourceOrder(errors.size > 0 ? [...errors.values()] : diagnostics);
}
