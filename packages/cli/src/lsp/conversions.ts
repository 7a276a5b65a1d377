// The service's answers in the protocol's shapes.

import type { Edit, Highlight, Hover, Part, Suggestion } from "@cuecard/tools/language";
import {
  type CompletionItem,
  CompletionItemKind,
  type DocumentSymbol,
  InsertTextFormat,
  type MarkupContent,
  type SemanticTokens,
  SemanticTokensBuilder,
  SymbolKind,
  type TextEdit,
} from "vscode-languageserver/node";
import type { Places } from "./places.ts";

const ITEM_KINDS: Readonly<Record<Suggestion["kind"], CompletionItemKind>> = {
  tag: CompletionItemKind.Keyword,
  filter: CompletionItemKind.Function,
  argument: CompletionItemKind.Variable,
  local: CompletionItemKind.Variable,
  field: CompletionItemKind.Field,
  file: CompletionItemKind.File,
  key: CompletionItemKind.Property,
  constant: CompletionItemKind.EnumMember,
};

const SYMBOL_KINDS: Readonly<Record<Part["kind"], SymbolKind>> = {
  argument: SymbolKind.Variable,
  message: SymbolKind.Module,
  section: SymbolKind.Namespace,
  block: SymbolKind.Operator,
  include: SymbolKind.File,
};

/** Front matter and raw text keep the editor's own colours. */
const TOKEN_TYPES: Readonly<Partial<Record<Highlight["kind"], string>>> = {
  tag: "operator",
  keyword: "keyword",
  name: "variable",
  string: "string",
  number: "number",
  filter: "function",
  comment: "comment",
  marker: "macro",
};

export const TOKEN_LEGEND = { tokenTypes: Object.values(TOKEN_TYPES), tokenModifiers: [] };

const SNIPPET_FIELD = /\$\{\d+:?([^}]*)\}/g;

/** `editOf` replaces the word that is being typed. */
export function toCompletionItem(
  { label, kind, detail, info, snippet, suffix = "", boost = 0 }: Suggestion,
  editOf: (text: string) => TextEdit,
  takesSnippets: boolean,
): CompletionItem {
  const isSnippet = snippet !== undefined && takesSnippets;
  return {
    label,
    kind: ITEM_KINDS[kind],
    detail: detail ? label + detail : undefined,
    documentation: info,
    sortText: `${9 - boost}${label}`,
    insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    textEdit: editOf(isSnippet ? snippet : (snippet?.replace(SNIPPET_FIELD, "$1") ?? label + suffix)),
  };
}

/** A description or a partial stays text: it can make no link, and load no image. */
export function toMarkup({ code, notes }: Hover, takesMarkdown: boolean): MarkupContent {
  if (!takesMarkdown) return { kind: "plaintext", value: [code, ...notes].join("\n\n") };
  const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const escaped = (note: string): string =>
    note.replace(/\s+/g, " ").replace(/(`[^`]+`(?!`))|[\\`*_[\]<>&~#|]/g, (mark, span) => span ?? `\\${mark}`);
  return { kind: "markdown", value: [`${fence}text\n${code}\n${fence}`, ...notes.map(escaped)].join("\n\n") };
}

export function toChanges(edits: readonly Edit[], places: Places): Record<string, TextEdit[]> {
  const changes: Record<string, TextEdit[]> = {};
  for (const edit of edits) {
    const uri = places.uriOf(edit.path);
    changes[uri] ??= [];
    changes[uri].push(places.editOf(edit.path, edit));
  }
  return changes;
}

export function toSymbol(part: Part, path: string, places: Places): DocumentSymbol {
  return {
    name: part.label,
    kind: SYMBOL_KINDS[part.kind],
    range: places.rangeOf(path, part),
    selectionRange: places.rangeOf(path, part.head),
    children: part.children.map((child) => toSymbol(child, path, places)),
  };
}

/** Most editors take no token that spans lines. */
export function toSemanticTokens(
  highlights: readonly Highlight[],
  text: string,
  path: string,
  places: Places,
): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { kind, start, end } of highlights) {
    const type = TOKEN_TYPES[kind];
    if (type === undefined) continue;
    for (const { 0: piece, index } of text.slice(start, end).matchAll(/\S(?:[^\n]*\S)?/g)) {
      const { line, character } = places.positionAt(path, start + index);
      builder.push(line, character, piece.length, TOKEN_LEGEND.tokenTypes.indexOf(type), 0);
    }
  }
  return { data: builder.build().data };
}
