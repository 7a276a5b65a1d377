// What may be written inside a tag of a syntax with logic.

import type { Syntax } from "@cuecard/core";
import { hasLogic, isIdentifier, ROLES, vocabularyOf } from "@cuecard/core/syntax";
import { describeShape } from "../describe-shape.ts";
import type { Document } from "../document.ts";
import { descriptionOf, fieldsOf, localsAt, type Spot, schemaOf, type Value, valuesAt } from "../names/values.ts";
import { holderIn } from "../pointed.ts";
import { builtInFieldsOf, callsOf } from "../vocabulary.ts";
import { keywordOf, type OpenTag } from "./open-tag.ts";
import { includePaths } from "./paths.ts";
import { type Caret, offered, type Suggestion, type Suggestions } from "./suggestion.ts";
import { CLOSER_AFTER, suggestTags } from "./tags.ts";

const WORD_BEFORE = /(?<!\p{ID_Continue})\p{ID_Continue}*$/u;
const WORD_AFTER = /^\p{ID_Continue}*/u;
const LEXEME = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|["'].*|\p{ID_Continue}+|\|\||\S/gsu;
const OPEN_STRING = /^(?:"(?:[^"\\]|\\.)*|'(?:[^'\\]|\\.)*)$/s;
const LEADS_TO_VALUE = /^(?:if|else|in|and|or|not|\|\||[(:,[=!<>&+*/%~-])$/;
/** The tags whose first operand is a new name or a text. */
const TAKES_NO_VALUE = ["for", "set", "with", "block", "role", "section", "cache", "optional", "shell"];
const SECTIONS = ["task", "examples", "system_framing", "tools", "output_format"];

/** `given` are further names to offer as arguments. */
export function suggestInTag(
  document: Document,
  tag: OpenTag,
  caret: Caret,
  given: readonly string[],
): Suggestions | null {
  const { syntax } = document.tree;
  const { offset, after } = caret;
  const lexemes = tag.inside.match(LEXEME) ?? [];
  if (OPEN_STRING.test(lexemes.at(-1) ?? "")) return suggestInString(document, tag, lexemes, caret);
  const partial = syntax === "dotprompt" ? /^#?>\s*([^\s}]*)$/.exec(tag.inside)?.[1] : undefined;
  if (partial !== undefined) {
    const ending = { replaces: /^[^\s}]*/.exec(after)?.[0].length, suffix: after.includes("}}") ? "" : "}}" };
    return { from: offset - partial.length, options: offered("file", includePaths(document, partial), ending) };
  }

  const typed = WORD_BEFORE.exec(caret.before)?.[0] ?? "";
  const replaces = WORD_AFTER.exec(after)?.[0].length ?? 0;
  const from = offset - typed.length;
  const lead = tag.inside.slice(0, tag.inside.length - typed.length);
  const spot = { offset: tag.start, typed: { start: from, end: offset + replaces } };
  const names = (): Suggestion[] => suggestNames(document, tag, spot, given);
  const sign = syntax === "dotprompt" ? /^[#/]$/.exec(lead)?.[0] : undefined;
  if (sign || lead.trim() === "") {
    const ending =
      CLOSER_AFTER.test(after) || /^[^{]*\}\}/.test(after) ? { replaces } : { suffix: `${lead.slice(-1)}}}` };
    const hasValues = !sign && !tag.isStatement && keywordOf(tag.blocks.at(-1)) !== "raw";
    const values = hasValues ? names().map((name) => ({ ...name, ...ending })) : [];
    const helpers =
      hasValues && syntax === "dotprompt" ? offered("filter", callsOf(document, "filter"), { replaces }) : [];
    const tags = syntax === "jinja" && !tag.isStatement ? [] : suggestTags(syntax, tag, caret);
    return {
      from: from - (sign?.length ?? 0),
      options: [...values, ...tags.filter(({ label }) => label.startsWith(sign ?? "")), ...helpers],
    };
  }
  const options = suggestOperands(document, tag, lead, spot, names);
  return { from, options: options.map((option) => ({ ...option, replaces })) };
}

function suggestOperands(
  document: Document,
  tag: OpenTag,
  lead: string,
  spot: Spot,
  names: () => Suggestion[],
): Suggestion[] {
  const { syntax } = document.tree;
  const words: string[] = lead.match(LEXEME) ?? [];
  const [first = "", last = ""] = [words[0], words.at(-1)];
  const holder = lead.endsWith("@") ? "@" : holderIn(lead);
  if (holder !== "") return suggestFields(document, spot, holder);
  if (syntax === "dotprompt") {
    if (last === "(") return offered("filter", callsOf(document, "filter"));
    return words.includes("|") || first === "/" || first === "role" || first === "section" ? [] : names();
  }
  const keyword = syntax !== "jinja" || tag.isStatement ? first : "";
  if (last === "|" || (keyword === "filter" && words.length === 1))
    return offered("filter", callsOf(document, "filter"));
  if (syntax === "jinja" && /\bis\s+(?:not\s+)?$/.test(lead)) return offered("filter", callsOf(document, "test"));
  if (TAKES_NO_VALUE.includes(keyword) && !words.includes(keyword === "for" ? "in" : "=")) return [];
  const takesOperand = vocabularyOf(syntax).tags.some(({ name, operands }) => name === keyword && operands !== "");
  const leadsToValue =
    words.length === 1 && keyword === "else"
      ? false
      : LEADS_TO_VALUE.test(last) || (words.length === 1 && takesOperand);
  if (!leadsToValue) return [];
  return [...names(), ...(syntax === "jinja" ? offered("filter", callsOf(document, "function")) : [])];
}

/** `holder` is null after a value that is no path. */
function suggestFields(document: Document, spot: Spot, holder: string | null): Suggestion[] {
  const { syntax } = document.tree;
  const isOutsideLoop = holder === "loop." && !localsAt(document, spot).includes("loop");
  const builtIn = holder === null || isOutsideLoop ? [] : builtInFieldsOf(holder, syntax);
  if (builtIn.length > 0 || isOutsideLoop) return offered("field", builtIn);
  const fields = holder === null ? [] : asSuggestions(valuesAt(document, spot, holder), document);
  return fields.length === 0 && syntax === "jinja" ? offered("filter", callsOf(document, "method")) : fields;
}

function suggestNames(document: Document, { blocks }: OpenTag, spot: Spot, given: readonly string[]): Suggestion[] {
  const values = valuesAt(document, spot, "");
  const locals =
    document.tree.syntax === "dotprompt"
      ? blocks.flatMap(({ branches }) =>
          contextNamesOf(document.text.slice(branches[0]?.tag.start, branches[0]?.tag.end)),
        )
      : localsAt(document, spot).filter(isIdentifier);
  const atTop = values.some(({ steps }) => steps.length === 0);
  return withoutRepeats([
    ...offered("local", locals, { boost: 2 }),
    ...asSuggestions(values, document),
    ...offered("argument", atTop ? given : [], { boost: 1 }),
  ]);
}

/** Handlebars' block parameters, which the compiler does not keep. */
function contextNamesOf(tag: string): string[] {
  const parameters = /\bas\s+\|([^|]*)\|/.exec(tag)?.[1]?.trim().split(/\s+/) ?? [];
  return /^\{\{~?#\s*(?:each|with)\b/.test(tag) ? [...parameters, "this"] : parameters;
}

export function asSuggestions(holders: readonly Value[], { tree: { syntax } }: Document): Suggestion[] {
  const fields = holders.flatMap(fieldsOf).map((value): Suggestion => {
    const shape = describeShape(schemaOf(value));
    return {
      kind: value.steps.length === 1 ? "argument" : "field",
      label: String(value.steps.at(-1)),
      detail: shape === "any" ? undefined : `: ${shape}`,
      info: descriptionOf(value),
      boost: 1,
    };
  });
  return withoutRepeats(fields.filter(({ label }) => isWritable(label, syntax)));
}

/** Whether a tag can name it as it is. */
export function isWritable(name: string, syntax: Syntax): boolean {
  return isIdentifier(hasLogic(syntax) && syntax !== "dotprompt" ? name : name.replace(/[-.]/g, "_"));
}

export function withoutRepeats(options: readonly Suggestion[]): Suggestion[] {
  const seen = new Set<string>();
  return options.filter(({ label }) => !seen.has(label) && seen.add(label));
}

function suggestInString(
  document: Document,
  { isStatement }: OpenTag,
  [keyword, string, other]: readonly string[],
  { offset, after }: Caret,
): Suggestions | null {
  const { syntax } = document.tree;
  if (string === undefined || other !== undefined || string.includes("\n") || (syntax === "jinja" && !isStatement))
    return null;
  const [quote = "", typed] = [string[0], string.slice(1)];
  const closer = syntax === "dotprompt" ? "}}" : isStatement ? " %}" : " }}";
  const rest = after.split(/[%}]\}/)[0]?.indexOf(quote) ?? -1;
  const ending = rest >= 0 ? { replaces: rest } : { suffix: CLOSER_AFTER.test(after) ? quote : quote + closer };
  const from = offset - typed.length;
  if (syntax === "dotprompt")
    return { from, options: offered("constant", keyword === "role" ? ["system", "user", "model"] : [], ending) };
  if (keyword === "include" || keyword === (syntax === "jinja" ? "extends" : "media"))
    return { from, options: offered("file", includePaths(document, typed), ending) };
  const lists = new Map<unknown, readonly string[]>([
    ["role", ROLES],
    ["section", SECTIONS],
    ["cache", ["5m", "1h"]],
  ]);
  return { from, options: offered("constant", syntax === "jinja" ? [] : (lists.get(keyword) ?? []), ending) };
}
