import {
  type Assembly,
  CuecardError,
  type Diagnostic,
  type Explanation,
  type Llm,
  type ModelRequest,
  parseTemplate,
  type RenderOptions,
  readValues,
  type Template,
} from "@cuecard/core";
import { assembleIfText } from "@cuecard/core/analysis";
import { describeConfiguredModel } from "@cuecard/core/config";
import { pairsOfWritten } from "@cuecard/core/values";
import type { Session } from "../session/session.ts";
import { templateOptions } from "../session/template-options.ts";
import { VALUES_PATH } from "./protocol.ts";
import { withStyle } from "./style.ts";

export function templateOf(session: Session): Template {
  const describeModel = (id: string): Llm => describeConfiguredModel(id, session.project?.config.models);
  return parseTemplate(session.template, { ...templateOptions(session), describeModel });
}

export function pairsOf({ values }: Session, onWarning?: (warning: Diagnostic) => void): [string, unknown][] {
  return pairsOfWritten(readValues(values, { path: VALUES_PATH, onWarning }));
}

export function modelsOf({ model, compare }: Session): string[] {
  return compare === null ? [model] : [model, compare];
}

export function assembleSession(session: Session): Assembly {
  const assembly = templateOf(session).assemble(pairsOf(session), optionsFor(session));
  return withStyle({ ...assembly, spans: [], decisions: [] }, session.style);
}

/** The messages that an SDK would be given, with their files and tool calls. */
export function messagesOfSession(session: Session): Assembly["messages"] | ModelRequest["messages"] {
  if (!needsRequest(session)) return assembleSession(session).messages;
  const style = withStyle(
    { text: "", messages: [], outputSchema: null, warnings: [], spans: [], decisions: [] },
    session.style,
  );
  return [...style.messages, ...templateOf(session).request(pairsOf(session), optionsFor(session)).messages];
}

/** Whether the result holds a part that is no text. */
export function needsRequest(session: Session): boolean {
  return attempt(() => assembleIfText(templateOf(session), pairsOf(session), optionsFor(session))) === null;
}

export function explainFor(session: Session, template: Template, pairs: [string, unknown][]): Explanation {
  return withStyle(explainOrAssemble(template, pairs, optionsFor(session)), session.style);
}

/** A render with too many parts to trace still has its text. Any other limit stops `assemble` too. */
function explainOrAssemble(template: Template, pairs: [string, unknown][], options: RenderOptions): Explanation {
  const result = attempt(() => template.explain(pairs, options));
  if (!(result instanceof CuecardError)) return result;
  if (!result.diagnostics.some(({ code }) => code === "limit_exceeded")) throw result;
  const assembly = assembleIfText(template, pairs, options);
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

export function optionsFor({ model, project }: Session): RenderOptions {
  return model === "" ? {} : { llm: describeConfiguredModel(model, project?.config.models) };
}
