// Each request of the protocol, as one call of the service.

import type { Action, Refusal } from "@cuecard/tools/language";
import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  LSPErrorCodes,
  type Position,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import { TOKEN_LEGEND, toChanges, toCompletionItem, toMarkup, toSemanticTokens, toSymbol } from "./conversions.ts";
import { type Places, pathOf } from "./places.ts";
import { type Session, toDiagnostic } from "./session.ts";

export const FEATURES: ServerCapabilities = {
  completionProvider: { triggerCharacters: [..."{%.|\"'/#>$@("] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  semanticTokensProvider: { legend: TOKEN_LEGEND, full: true },
  foldingRangeProvider: true,
  documentSymbolProvider: true,
};

interface Asked {
  path: string;
  offset: number;
  places: Places;
}

export function serveFeatures(connection: Connection, session: Session, client: ClientCapabilities): void {
  const { service } = session;
  const takesSnippets = client.textDocument?.completion?.completionItem?.snippetSupport ?? false;
  const takesMarkdown = client.textDocument?.hover?.contentFormat?.includes("markdown") ?? false;
  const createsFiles = client.workspace?.workspaceEdit?.resourceOperations?.includes("create") ?? false;

  /** What is no file gets no answer. */
  const about =
    <Params extends { textDocument: TextDocumentIdentifier; position?: Position }, Answer>(
      answer: (asked: Asked, params: Params) => Promise<Answer>,
    ) =>
    async (params: Params): Promise<Answer | null> => {
      const path = pathOf(params.textDocument.uri);
      if (path === null) return null;
      const text = service.textOf(path);
      const places = session.places();
      const offset = params.position ? places.offsetAt(path, params.position) : 0;
      const result = await answer({ path, places, offset }, params);
      // An answer that had to wait for the whole project may count in a text that is gone.
      if (text !== service.textOf(path)) throw new ResponseError(LSPErrorCodes.ContentModified, "the text has changed");
      return result;
    };

  connection.onCompletion(
    about(async ({ path, offset, places }) => {
      const { from = offset, options = [] } = (await service.complete(path, offset)) ?? {};
      return options.map((option) => {
        const range = { start: from, end: offset + (option.replaces ?? 0) };
        return toCompletionItem(option, (text) => places.editOf(path, { ...range, text }), takesSnippets);
      });
    }),
  );
  connection.onHover(
    about(async ({ path, offset, places }) => {
      const hover = await service.hover(path, offset);
      return hover && { range: places.rangeOf(path, hover), contents: toMarkup(hover, takesMarkdown) };
    }),
  );
  connection.onDefinition(
    about(async ({ path, offset, places }) =>
      (await service.definitions(path, offset)).map((at) => places.locationOf(at)),
    ),
  );
  connection.onReferences(
    about(async ({ path, offset, places }, { context }) => {
      const found = await service.references(path, offset, context.includeDeclaration);
      return found.map((at) => places.locationOf(at));
    }),
  );
  connection.onPrepareRename(
    about(async ({ path, offset, places }) => {
      const name = await service.renameable(path, offset);
      return name && places.rangeOf(path, unlessRefused(name));
    }),
  );
  connection.onRenameRequest(
    about(async ({ path, offset, places }, { newName }) => {
      const edits = unlessRefused(await service.rename(path, offset, newName));
      return edits.length === 0 ? null : { changes: toChanges(edits, places) };
    }),
  );
  connection.onCodeAction(
    about(async ({ path, places }, { range }) => {
      const offsets = { start: places.offsetAt(path, range.start), end: places.offsetAt(path, range.end) };
      const actions = (await service.actions(path, offsets)).filter(({ creates }) => !creates || createsFiles);
      return actions.map((action) => ({
        title: action.title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [toDiagnostic(action.finding, places)],
        isPreferred: action.isSafe,
        edit: editOf(action, places),
      }));
    }),
  );
  connection.onDocumentSymbol(
    about(async ({ path, places }) => (await service.parts(path)).map((part) => toSymbol(part, path, places))),
  );
  connection.onFoldingRanges(
    about(async ({ path, places }) => {
      const folds = (await service.folds(path)).map((fold) => ({ kind: fold.kind, ...places.rangeOf(path, fold) }));
      // An empty list would take the place of the editor's own folding, in Markdown that is no template.
      return folds.length === 0
        ? null
        : folds.map(({ kind, start, end }) => ({ kind, startLine: start.line, endLine: end.line }));
    }),
  );
  connection.onRequest(
    "textDocument/semanticTokens/full",
    about(async ({ path, places }) => {
      const highlights = await service.highlights(path);
      return highlights.length === 0 ? null : toSemanticTokens(highlights, service.textOf(path) ?? "", path, places);
    }),
  );
}

function unlessRefused<Answer extends object>(answer: Answer | Refusal): Answer {
  if ("refusal" in answer) throw new ResponseError(LSPErrorCodes.RequestFailed, answer.refusal);
  return answer;
}

function editOf({ edits, creates }: Action, places: Places): WorkspaceEdit {
  if (creates === undefined) return { changes: toChanges(edits, places) };
  return { documentChanges: [{ kind: "create", uri: places.uriOf(creates), options: { ignoreIfExists: true } }] };
}
