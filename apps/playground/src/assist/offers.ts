import type { Syntax } from "@cuecard/core";
import {
  hasLogic,
  looksForeign,
  looksLikeLogic,
  type Outline,
  outlineOf,
  type Tag,
  tagsOf,
  treeOf,
} from "@cuecard/core/syntax";
import { codeDetector } from "@cuecard/core/text";
import { FILTERS } from "@cuecard/tools/language";
import { convertSingleBraces } from "./single-braces.ts";

/** A one-click change for a prompt that was written in another convention. */
export interface Offer {
  id: "convert" | "rich" | "agent";
  message: string;
  /** The text of its button. */
  action: string;
  template?: string;
  syntax?: Syntax;
}

/** At most one offer, since each of them changes what the others would see. */
export function offersFor(template: string, syntax: Syntax): Offer[] {
  const outline = outlineOf(template, syntax);
  const logic = findLogic(template, outline);
  if (logic) {
    if (hasLogic(outline.syntax)) return [];
    const message = `${shorten(template.slice(logic.start, logic.end))} needs the rich syntax.`;
    return [switchTo("rich", message, template, outline)];
  }

  const conversion = convertSingleBraces(template, outline.body);
  if (conversion) {
    const { example, name, text } = conversion;
    const message = `${example} is only text here. A placeholder is written {{${name}}}.`;
    return [{ id: "convert", message, action: "Convert placeholders", template: text }];
  }

  const foreign = outline.syntax === "plain" ? findForeignBraces(template, outline) : null;
  if (!foreign) return [];
  const message = `${shorten(foreign)} looks meant for another tool. The agent syntax keeps such braces as text.`;
  return [switchTo("agent", message, template, outline)];
}

/** Front matter beats the picker, so a syntax that it names is rewritten too. */
function switchTo(syntax: "rich" | "agent", message: string, text: string, { syntaxName }: Outline): Offer {
  const offer: Offer = { id: syntax, message, action: `Switch to ${syntax}`, syntax };
  if (syntaxName) offer.template = text.slice(0, syntaxName.start) + syntax + text.slice(syntaxName.end);
  return offer;
}

/** The first tag outside code samples that only `rich` can read. */
function findLogic(text: string, outline: Outline): Tag | null {
  let inCode: ((offset: number) => boolean) | undefined;
  for (const tag of tagsOf(treeOf(text, { ...outline, syntax: "rich" }))) {
    if (tag.isUnclosed || text[tag.start - 1] === "$" || !isLogic(tag)) continue;
    inCode ??= codeDetector(text, outline.body);
    if (!inCode(tag.start)) return tag;
  }
  return null;
}

function isLogic(tag: Tag): boolean {
  const tokens = tag.lexemes;
  const [first, second] = tokens;
  if (tag.isComment) return true;
  // Go's templates, and so Helm's, start their values with `.` or `$`.
  const isGo = tokens.some(
    ({ kind, text, start }, at) =>
      kind === "symbol" && (text === "$" || (text === "." && tokens[at - 1]?.end !== start)),
  );
  if (isGo || first?.kind !== "name") return false;
  switch (tag.keyword) {
    case "if":
    case "messages":
      return second !== undefined;
    case "for":
      return tokens.some(({ text }) => text === "in");
    case "include":
    case "section":
    case "role":
      return second?.kind === "string";
    case "endraw":
      return true;
    default:
      return tokens.some(({ text }, at) => text === "|" && FILTERS.some(({ label }) => label === tokens[at + 1]?.text));
  }
}

function findForeignBraces(text: string, outline: Outline): string | null {
  for (const node of treeOf(text, outline).nodes) {
    // A tag that is still being typed runs on to the end of the next one.
    if (
      node.kind === "placeholder" &&
      !node.name.includes("{{") &&
      (looksForeign(text, node) || looksLikeLogic(node))
    ) {
      return text.slice(text[node.start - 1] === "$" ? node.start - 1 : node.start, node.end);
    }
  }
  return null;
}

function shorten(written: string): string {
  const line = written.replace(/\s+/g, " ");
  return line.length > 48 ? `${line.slice(0, 44)}… }}` : line;
}
