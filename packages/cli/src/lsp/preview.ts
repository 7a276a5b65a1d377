import type {
  CasesParams,
  CasesResult,
  Finding,
  LspProblem,
  RenderParams,
  RenderResult,
} from "@cuecard/tools/language";
import { type Connection, ErrorCodes, ResponseError } from "vscode-languageserver/node";
import { type Places, pathOf } from "./places.ts";
import type { Session } from "./session.ts";

/** The two requests of our own, for a preview beside the file. */
export function servePreview(connection: Connection, session: Session): void {
  connection.onRequest("cuecard/cases", async (params: CasesParams): Promise<CasesResult> => {
    const path = pathOf(params?.uri);
    if (path === null) return { templates: [], cases: [], problems: [] };
    const { templates, syntax, cases, findings } = await session.service.cases(path);
    const places = session.places();
    return {
      templates: templates.map((template) => places.uriOf(template)),
      syntax,
      cases: cases.map((found) => ({
        name: found.name,
        template: places.uriOf(found.template),
        location: places.locationOf(found),
      })),
      problems: findings.map((finding) => toProblem(finding, places)),
    };
  });

  connection.onRequest("cuecard/render", async (params: RenderParams): Promise<RenderResult> => {
    const path = pathOf(params?.uri);
    if (path === null) throw new ResponseError(ErrorCodes.InvalidParams, "`uri` must be the file: URI of a template");
    const { text, messages, spans, findings } = await session.service.render(path, params.case ?? undefined);
    const places = session.places();
    return {
      text,
      messages,
      spans: spans.map((span) => ({ ...span, source: places.locationOf(span.source) })),
      problems: findings.map((finding) => toProblem(finding, places)),
    };
  });
}

function toProblem(finding: Finding, places: Places): LspProblem {
  const { code, severity, message, help } = finding;
  return { code, severity, message, help, location: places.locationOf(finding) };
}
