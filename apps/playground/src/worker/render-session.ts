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
import { describeConfiguredModel, loadOptionsOf } from "@cuecard/core/config";
import { pairsOfWritten } from "@cuecard/core/values";
import type { Session } from "../session/session.ts";
import { templateOptions } from "../session/template-options.ts";
import { VALUES_PATH } from "./protocol.ts";
import { withStyle } from "./style.ts";

/** A session, and once the tokenizer is loaded the means to keep its budget. */
export interface Counted extends Session {
  count?(text: string): number;
}

export function templateOf(session: Session): Template {
  const { describeModel, filters } = loadOptionsOf({ root: ".", config: session.project?.config ?? {} }, {});
  return parseTemplate(session.template, { ...templateOptions(session), describeModel, filters });
}

export function pairsOf({ values }: Session, onWarning?: (warning: Diagnostic) => void): [string, unknown][] {
  return pairsOfWritten(readValues(values, { path: VALUES_PATH, onWarning }));
}

export function modelsOf({ model, compare }: Session): string[] {
  return compare === null ? [model] : [model, compare];
}

export function assembleSession(session: Counted): Assembly {
  const assembly = templateOf(session).assemble(pairsOf(session), optionsFor(session));
  return withStyle({ ...assembly, spans: [], decisions: [] }, session.style);
}

/** The messages that an SDK would be given, with their files and tool calls. */
export function messagesOfSession(session: Counted): Assembly["messages"] | ModelRequest["messages"] {
  return needsRequest(session) ? requestOfSession(session).messages : assembleSession(session).messages;
}

export function requestOfSession(session: Counted): ModelRequest {
  const request = templateOf(session).request(pairsOf(session), optionsFor(session));
  const style = withStyle(
    { text: "", messages: [], outputSchema: null, warnings: [], spans: [], decisions: [] },
    session.style,
  );
  return { ...request, messages: [...style.messages, ...request.messages] };
}

/** Whether the result holds a part that is no text. */
export function needsRequest(session: Counted): boolean {
  return attempt(() => assembleIfText(templateOf(session), pairsOf(session), optionsFor(session))) === null;
}

export function explainFor(session: Counted, template: Template, pairs: [string, unknown][]): Explanation {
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

export function llmOf({ model, project }: Session): Llm | undefined {
  return model === "" ? undefined : describeConfiguredModel(model, project?.config.models);
}

export function optionsFor(session: Counted): RenderOptions {
  const { budget: tokens, count } = session;
  if (tokens === undefined) return { llm: llmOf(session) };
  if (!count) throw new Error("a budget needs the tokenizer");
  return { llm: llmOf(session), budget: { tokens, count } };
}
