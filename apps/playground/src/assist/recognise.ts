// Tells a pasted prompt that was written for Jinja, Prompty, Dotprompt or Handlebars.

import { parseTemplate, type Syntax } from "@cuecard/core";
import { fileOf } from "@cuecard/core/analysis";
import { isError, quote } from "@cuecard/core/diagnostics";
import type { Outline } from "@cuecard/core/syntax";

export interface Recognition {
  syntax: Syntax;
  engine: string;
  /** It completes "because …". */
  reason: string;
  path?: string;
}

type InCode = (offset: number) => boolean;

const JINJA_TAG =
  /\{%[-+]?\s*(?:if|for|set|include|extends|block|macro|raw|with|filter|import|from)\b[^%\n]{0,32}(?:%\})?|(?<!\{)\{#-?\s[^#\n]{0,32}(?:#\})?/g;
/** A filter, a call, an index or a word between two others, which `rich` may or may not read. */
const EXPRESSION = /(?<![$=])\{\{[^{}\n]{0,200}?(?:[|(~[]|\w +(?:if|is) )[^{}\n]{0,200}\}\}/g;
/** A bare tag as a value of YAML. Front matter would have it in quotes. */
const TAG_AS_VALUE = /^ *(?:-|[\w-]+:) +(\{\{[^{}\n]{1,200}\}\})/m;
const ROLE_LINE = /^[ \t#]{0,8}(?:system|user):[ \t]*$/im;
const PROMPTY_KEY = /^(?:inputs|sample|authors):|^model:[ \t]*$/m;
const GENKIT_MODEL = /^model:[ \t]+["']?(?:googleai|vertexai)\/[\w.-]+/m;
/** Only Handlebars has these. A helper's call also looks like a name with a space in it. */
const HANDLEBARS_TAG = /\{\{~?[#>]/;

/** Null if nothing speaks for a syntax other than the one that it is read in. */
export function recognise(text: string, outline: Outline, inCode: InCode): Recognition | null {
  const { syntax, syntaxName } = outline;
  if (syntax === "jinja" || syntax === "dotprompt" || (syntaxName && syntax !== "plain")) return null;
  return asPrompty(text, outline) ?? asJinja(text, outline, inCode) ?? asDotprompt(text, outline, inCode);
}

function asPrompty(text: string, { body }: Outline): Recognition | null {
  const role = PROMPTY_KEY.test(text.slice(0, body.start)) && ROLE_LINE.exec(text.slice(body.start));
  if (!role) return null;
  return {
    syntax: "jinja",
    engine: "Prompty",
    reason: `it has the line ${quote(role[0].trim())}`,
    path: "prompt.prompty",
  };
}

function asJinja(text: string, { syntax, syntaxName, body }: Outline, inCode: InCode): Recognition | null {
  const found = (sign: string): Recognition => ({
    syntax: "jinja",
    engine: "Jinja",
    reason: `it has ${quote(sign.trim())}`,
  });
  const tags = [...text.matchAll(JINJA_TAG)];
  const inProse = tags.find(({ index }) => !inCode(index));
  if (inProse) return found(inProse[0]);
  // In any other syntax, what stands in a code sample is likely to be a sample.
  if (tags[0] && syntax === "plain" && isSoundIn("jinja", text)) return found(tags[0][0]);
  // To Jinja a leading `---` block is text like the rest, while any other syntax would leave its tags unread.
  const head = syntaxName ? "" : text.slice(0, body.start);
  const inHead = head.match(EXPRESSION)?.find((tag) => !isSoundIn("rich", tag)) ?? TAG_AS_VALUE.exec(head)?.[1];
  if (inHead && isSoundIn("jinja", text)) return found(inHead);
  const expression = [...text.matchAll(EXPRESSION)].find(({ index }) => syntax === "plain" || !inCode(index));
  if (!expression || isSoundIn("rich", text) || !isSoundIn("jinja", text)) return null;
  return found(expression[0]);
}

/** Core knows Dotprompt's marks, since both its files and those in `rich` end in `.prompt`. */
function asDotprompt(text: string, { body }: Outline, inCode: InCode): Recognition | null {
  const model = GENKIT_MODEL.exec(text.slice(0, body.start));
  if (model && isSoundIn("dotprompt", text))
    return { syntax: "dotprompt", engine: "Dotprompt", reason: `it has Genkit's ${quote(model[0])}` };
  const prose = text.replace(/\{\{/g, (braces, offset: number) => (inCode(offset) ? "  " : braces));
  const template = parseTemplate(prose, { path: "pasted.prompt" });
  if (template.syntax !== "dotprompt") return null;
  const hasFrontMatter = "input" in template.frontMatter || "config" in template.frontMatter;
  if (!hasFrontMatter && !HANDLEBARS_TAG.test(prose) && !isSoundIn("dotprompt", text)) return null;
  const engine = body.start > 0 || hasFrontMatter ? "Dotprompt" : "Handlebars";
  return { syntax: "dotprompt", engine, reason: fileOf(template).syntaxReason };
}

/** Its partials were not pasted with it. */
function isSoundIn(syntax: Syntax, text: string): boolean {
  const errors = parseTemplate(text, { syntax }).validate().filter(isError);
  return errors.every(({ code }) => code === "include_missing");
}
