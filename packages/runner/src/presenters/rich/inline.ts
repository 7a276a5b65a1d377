import type { Style } from "@cuecard/core/terminal";
import type { MarkedToken, Token } from "marked";
import { type Row, span } from "./spans.ts";

const EMPHASIS = { strong: "bold", em: "italic", del: "strikethrough" } as const;
const OPENING = /[`[]|\*(?! )|~~|(?<!\w)_/;

let lex: ((text: string) => Token[]) | undefined;

export async function loadMarkdown(): Promise<void> {
  const { Lexer } = await import("marked");
  lex = (text): Token[] => Lexer.lexInline(text);
}

/** Emphasis, code and links. Until the lexer is loaded, the text is shown as it was written. */
export function inline(text: string, styles: Style[]): Row {
  return lex ? spansOf(lex(text), styles) : [span(text, ...styles)];
}

/** How much of `text`, up to a space, is outside any emphasis, code or link that may yet be closed. */
export function settledLength(text: string): number {
  let settled = 0;
  let offset = 0;
  for (const { type, raw } of lex?.(text) ?? [{ type: "text", raw: text }]) {
    if (type === "text") {
      const opening = raw.search(OPENING);
      const space = raw.lastIndexOf(" ", opening === -1 ? raw.length : opening);
      if (space !== -1) settled = offset + space + 1;
      if (opening !== -1) break;
    }
    offset += raw.length;
  }
  return settled;
}

function spansOf(tokens: Token[], styles: Style[]): Row {
  return (tokens as MarkedToken[]).flatMap((token): Row => {
    switch (token.type) {
      case "strong":
      case "em":
      case "del":
        // One tilde is far more often "about" or a home folder than a deletion.
        if (/^~[^~]/.test(token.raw)) return [span(token.raw, ...styles)];
        return spansOf(token.tokens, [...styles, EMPHASIS[token.type]]);
      case "codespan":
        return [span(token.text, ...styles, "cyan")];
      case "escape":
        return [span(token.text, ...styles)];
      case "link": {
        if (!token.raw.startsWith("[")) return [span(token.raw, ...styles, "underline")];
        // The address is always shown, so that a link's words cannot hide where it leads.
        const address = token.text === token.href ? [] : [span(` (${token.href})`, "dim")];
        return [...spansOf(token.tokens, [...styles, "underline"]), ...address];
      }
      default:
        return [span(token.raw, ...styles)];
    }
  });
}
