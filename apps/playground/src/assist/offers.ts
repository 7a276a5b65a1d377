import type { Range, Syntax } from "@cuecard/core";
import {
  FILTER_DECLARATIONS,
  hasLogic,
  isIdentifier,
  looksForeign,
  looksLikeLogic,
  type Marker,
  type Node,
  type Outline,
  outlineOf,
  type Tag,
  tagsOf,
  treeOf,
} from "@cuecard/core/syntax";
import { codeDetector } from "@cuecard/core/text";
import { recognise } from "./recognise.ts";
import { type Conversion, convertSingleBraces } from "./single-braces.ts";

/** A one-click change for a prompt that was written in another convention. */
export interface Offer {
  id: "convert" | Syntax;
  message: string;
  /** The text of its button. */
  action: string;
  /** What it leaves undone, which is still worth knowing once it is taken. */
  caveat?: string;
  template?: string;
  syntax?: Syntax;
  /** The name that a file needs to be read as this one. */
  path?: string;
  /** It was written for another engine, so it is unlikely to have come with its arguments. */
  needsValues?: boolean;
}

type Placeholder = Extract<Marker, { kind: "placeholder" }>;

/** A value of Go's templates, the end of one of their blocks, or an object's first key. */
const FOREIGN_INSIDE = /(?:^|[\s(])[.$]\w|^\.$|^(?:"[^"]*"|'[^']*'|\w+)\s*:|^-?\s*(?:end|else)\s*-?$/;
const MAX_NAMED = 5;

/** At most one offer, since each of them changes what the others would see. None may turn a tag into text unnoticed. */
export function offersFor(template: string, syntax: Syntax): Offer[] {
  const outline = outlineOf(template, syntax);
  const inCode = codeDetector(template, outline.body);
  const foreignSyntax = recognise(template, outline, inCode);
  if (foreignSyntax) {
    const { syntax: offered, engine, reason, path } = foreignSyntax;
    const offer = switchTo(offered, `This looks like ${engine}: ${reason}.`, template, outline);
    return [{ ...offer, action: `Render as ${engine}`, path, needsValues: true }];
  }
  if (outline.syntax === "jinja" || outline.syntax === "dotprompt") return [];
  const { nodes } = treeOf(template, outline);
  const written = ({ start, end }: Range): string => shorten(template.slice(start, end));

  const logic = findLogic(template, outline, inCode);
  if (logic) {
    if (hasLogic(outline.syntax) || nodes.some((node) => needsAgent(template, node))) return [];
    return [switchTo("rich", `${written(logic)} needs the rich syntax.`, template, outline)];
  }

  const conversion = convertSingleBraces(template, outline);
  if (conversion) return [convert(conversion)];
  if (outline.syntax !== "plain") return [];

  // A tag that is still being typed runs on to the end of the next one.
  const tags = nodes.filter((node): node is Placeholder => node.kind === "placeholder" && !node.name.includes("{{"));
  // `id={{ user.id }}` and `${{ price }}` only look like JSX and GitHub Actions.
  const isOurs = ({ start, name }: Placeholder): boolean =>
    template[start - 1] === "=" ? name.split(".").every(isIdentifier) : isIdentifier(name);
  const odd = new Set(tags.filter((tag) => looksLikeLogic(tag) || (looksForeign(template, tag) && !isOurs(tag))));
  const isForOtherTool = ({ start, name }: Placeholder): boolean =>
    inCode(start) || /[$=]/.test(template.charAt(start - 1)) || FOREIGN_INSIDE.test(name);
  const meant = [...odd].find((tag) => !isForOtherTool(tag));
  if (meant) {
    const message = `${written(meant)} is more than a name. The rich syntax reads it, or says how to write it.`;
    return [switchTo("rich", message, template, outline)];
  }

  const isLostInAgent = (tag: Placeholder): boolean => !isIdentifier(tag.name) || template[tag.start - 1] === "$";
  if (tags.some((tag) => isLostInAgent(tag) && !odd.has(tag) && !FOREIGN_INSIDE.test(tag.name))) return [];
  if (nodes.some(({ kind }) => kind === "reference" || kind === "public")) return [];
  const [foreign] = odd;
  if (foreign) {
    const start = template[foreign.start - 1] === "$" ? foreign.start - 1 : foreign.start;
    const message = `${written({ ...foreign, start })} looks meant for another tool. The agent syntax keeps such braces as text.`;
    return [switchTo("agent", message, template, outline)];
  }
  const indexed = treeOf(template, { ...outline, syntax: "agent" }).nodes.find(isIndexed);
  if (!indexed) return [];
  return [switchTo("agent", `${written(indexed)} picks one value only in the agent syntax.`, template, outline)];
}

function convert({ example, name, text, left }: Conversion): Offer {
  const more = left.length > MAX_NAMED ? ` and ${left.length - MAX_NAMED} more` : "";
  const caveat = left.length > 0 ? `Left as text: ${left.slice(0, MAX_NAMED).join(", ")}${more}.` : undefined;
  const message = `${example} is only text here. A placeholder is written {{${name}}}. ${caveat ?? ""}`.trim();
  return { id: "convert", message, action: "Convert placeholders", caveat, template: text };
}

function isIndexed(node: Node): boolean {
  return node.kind === "freeText" && node.index !== null;
}

/** `$ARGUMENTS[0]`, `$name` and `${input:name}`. */
function needsAgent(text: string, node: Node): boolean {
  return isIndexed(node) || (node.kind === "placeholder" && text[node.start] === "$");
}

/** Front matter beats the picker, so a syntax that it names is rewritten too. */
function switchTo(syntax: Syntax, message: string, text: string, { syntaxName }: Outline): Offer {
  const offer: Offer = { id: syntax, message, action: `Switch to ${syntax}`, syntax };
  if (syntaxName) offer.template = text.slice(0, syntaxName.start) + syntax + text.slice(syntaxName.end);
  return offer;
}

/** The first tag outside code samples that only `rich` can read. */
function findLogic(text: string, outline: Outline, inCode: (offset: number) => boolean): Tag | null {
  for (const tag of tagsOf(treeOf(text, { ...outline, syntax: "rich" }))) {
    if (tag.isUnclosed || text[tag.start - 1] === "$" || !isLogic(tag)) continue;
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
      return tokens.some(
        ({ text }, at) => text === "|" && FILTER_DECLARATIONS.some(({ name }) => name === tokens[at + 1]?.text),
      );
  }
}

function shorten(written: string): string {
  const line = written.replace(/\s+/g, " ");
  return line.length > 48 ? `${line.slice(0, 44)}… }}` : line;
}
