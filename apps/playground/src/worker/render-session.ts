import {
  type Assembly,
  CuecardError,
  type Diagnostic,
  describeModel,
  type Explanation,
  type ModelRequest,
  parseTemplate,
  type RenderOptions,
  readValues,
  type Template,
} from "@cuecard/core";
import { assembleIfText } from "@cuecard/core/analysis";
import { pairsOfWritten } from "@cuecard/core/values";
import { type Session, templatePath } from "../session/session.ts";
import { VALUES_PATH } from "./protocol.ts";
import { withStyle } from "./style.ts";

export function templateOf({ template, syntax, partials }: Session): Template {
  const files = Object.fromEntries(partials.map(({ path, text }) => [path, text]));
  return parseTemplate(template, { syntax, path: templatePath(syntax), files });
}

export function pairsOf({ values }: Session, onWarning?: (warning: Diagnostic) => void): [string, unknown][] {
  return pairsOfWritten(readValues(values, { path: VALUES_PATH, onWarning }));
}

export function modelsOf({ model, compare }: Session): string[] {
  return compare === null ? [model] : [model, compare];
}

export function assembleSession(session: Session): Assembly {
  const assembly = templateOf(session).assemble(pairsOf(session), optionsFor(session.model));
  return withStyle({ ...assembly, spans: [], decisions: [] }, session.style);
}

/** The messages that an SDK would be given, with their files and tool calls. */
export function messagesOfSession(session: Session): Assembly["messages"] | ModelRequest["messages"] {
  if (!needsRequest(session)) return assembleSession(session).messages;
  const style = withStyle(
    { text: "", messages: [], outputSchema: null, warnings: [], spans: [], decisions: [] },
    session.style,
  );
  return [...style.messages, ...templateOf(session).request(pairsOf(session), optionsFor(session.model)).messages];
}

/** Whether the result holds a part that is no text. */
export function needsRequest(session: Session): boolean {
  return attempt(() => assembleIfText(templateOf(session), pairsOf(session), optionsFor(session.model))) === null;
}

export function explainFor(model: string, style: string, template: Template, pairs: [string, unknown][]): Explanation {
  return withStyle(explainOrAssemble(model, template, pairs), style);
}

/** A render with too many parts to trace still has its text. Any other limit stops `assemble` too. */
function explainOrAssemble(model: string, template: Template, pairs: [string, unknown][]): Explanation {
  const result = attempt(() => template.explain(pairs, optionsFor(model)));
  if (!(result instanceof CuecardError)) return result;
  if (!result.diagnostics.some(({ code }) => code === "limit_exceeded")) throw result;
  const assembly = assembleIfText(template, pairs, optionsFor(model));
  if (!assembly) throw result;
  return { ...assembly, spans: [], decisions: [] };
}

export function attempt<Result>(work: () => Result): Result | CuecardError {
  try {
    return work();
  } catch (error) {
    if (error instanceof CuecardError) return error;
    throw error;
  }
}

function optionsFor(model: string): RenderOptions {
  return model === "" ? {} : { llm: describeModel(model) };
}
