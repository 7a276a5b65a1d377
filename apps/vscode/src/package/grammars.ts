// TextMate grammars, which colour a file before the server answers and where it cannot, as in a diff.

import { TAGS } from "@cuecard/core/syntax";
import type { Language } from "../languages.ts";

type Captures = Record<number, { name: string }>;

interface Rule {
  name?: string;
  contentName?: string;
  match?: string;
  begin?: string;
  end?: string;
  while?: string;
  captures?: Captures;
  beginCaptures?: Captures;
  endCaptures?: Captures;
  include?: string;
  patterns?: Rule[];
}

const r = String.raw;

/** The scopes are among those that every theme colours. */
export const SCOPES = {
  delimiter: "punctuation.definition.template-expression.begin.cuecard",
  keyword: "keyword.control.cuecard",
  operator: "keyword.operator.cuecard",
  name: "variable.parameter.cuecard",
  filter: "entity.name.function.cuecard",
  string: "string.quoted.cuecard",
  number: "constant.numeric.cuecard",
  comment: "comment.block.cuecard",
  marker: "variable.other.constant.cuecard",
  raw: "meta.raw.cuecard",
  frontMatter: "meta.embedded.block.frontmatter",
};

const NAME = r`[\p{L}_][\p{L}\p{N}_]*`;

function captures(...scopes: string[]): Captures {
  return Object.fromEntries(scopes.map((name, index) => [index + 1, { name }]));
}

/** Not as a field, as in `a.in`. */
function words(name: string, list: string): Rule {
  return { name, match: r`(?<![.\w])(?:${list.replaceAll(" ", "|")})\b` };
}

/** A half-typed tag ends at a blank line or at the next tag, so it does not colour the rest of the file. */
function tag(open: string, close: string, patterns: Rule[]): Rule {
  return {
    name: "meta.tag.cuecard",
    begin: `(${open})`,
    end: r`(${close})|^(?=\s*$)|(?=\{[{%])`,
    captures: captures(SCOPES.delimiter),
    patterns,
  };
}

function comment(begin: string, end: string): Rule {
  return { name: SCOPES.comment, begin, end };
}

function raw(open: string, close: string): Rule {
  return {
    begin: r`(${open})\s*(raw)\s*(${close})`,
    end: r`(${open})\s*(endraw)\s*(${close})`,
    captures: captures(SCOPES.delimiter, SCOPES.keyword, SCOPES.delimiter),
    contentName: SCOPES.raw,
  };
}

/** A tag's first word. */
function firstWord(pattern: string): Rule {
  return { match: r`\G\s*(${pattern})`, captures: captures(SCOPES.keyword) };
}

const FRONT_MATTER: Rule = {
  begin: r`\A(?=---[ \t]*$)`,
  end: r`(?!\A)^(---)[ \t]*$`,
  endCaptures: captures("comment.frontmatter.cuecard"),
  // `while` ends the block even inside a YAML string that is still open.
  patterns: [
    {
      begin: r`\A(---)[ \t]*$`,
      while: r`^(?!---[ \t]*$)`,
      beginCaptures: captures("comment.frontmatter.cuecard"),
      contentName: SCOPES.frontMatter,
      patterns: [{ include: "source.yaml" }],
    },
  ],
};

/** Only the outline of a prompt's prose. Markdown's own grammar would take indented text for code. */
const PROSE: Rule[] = [
  { name: "markup.heading.cuecard", match: r`^#{1,6} [^{$\n]*` },
  { match: r`</?([A-Za-z_][\w.-]*)(?=[ />])`, captures: captures("entity.name.tag.cuecard") },
];

const STRING: Rule = { name: SCOPES.string, match: r`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'` };
const NUMBER: Rule = { name: SCOPES.number, match: r`(?:(?<![\w)\]])-)?\b\d[\d_]*(?:\.\d+)?(?:[eE][+-]?\d+)?\b` };

/** `rules` are the syntax's own words. */
function expression(...rules: Rule[]): Rule[] {
  return [
    STRING,
    NUMBER,
    { name: SCOPES.operator, match: r`\|\|` },
    { match: r`(\|)\s*(${NAME})`, captures: captures(SCOPES.operator, SCOPES.filter) },
    ...rules,
    { name: SCOPES.name, match: NAME },
    { name: SCOPES.operator, match: "[-+*/%=!<>&|~]" },
  ];
}

/** So that the `}}` of `{ a: { b: 1 }}` does not end the tag. */
function withDicts(patterns: Rule[]): Rule[] {
  return [{ begin: r`\{(?![{%])`, end: r`\}|^(?=\s*$)|(?=\{[{%])`, patterns: [{ include: "#dict" }] }, ...patterns];
}

function tagNames(takesOperands: boolean): string {
  return TAGS.flatMap(({ name, operands }) => (Boolean(operands) === takesOperands ? name : [])).join("|");
}

const RICH: Rule[] = [
  // Until the server has said that a `.prompt` file is Dotprompt's, its first block must not open a comment.
  { name: SCOPES.keyword, match: r`\{\{#(?:if|unless|each|with|ifEquals|unlessEquals)\b(?!.*#\}\})` },
  comment(r`\{\{#`, r`#\}\}`),
  raw(r`\{\{-?`, r`-?\}\}`),
  tag(r`\{\{-?`, r`-?\}\}`, [
    // `{{ role }}` and `{{ messages | json }}` print values.
    firstWord(r`(?:else\s+if|${tagNames(true)})(?=\s+[\p{L}\d_"'(\[!]|\s+-[^}]|\()|(?:${tagNames(false)})\b`),
    ...expression(words(SCOPES.keyword, "and or not in with"), words(SCOPES.number, "true false nil")),
  ]),
  { name: SCOPES.marker, match: r`\$ARGUMENTS\b|\$\{public\.[^}\s]+\}|>>> ?(?:file|https?)://\S+` },
];

const JINJA_EXPRESSION = withDicts(
  expression(
    words(SCOPES.keyword, "and or not in is if else"),
    words(SCOPES.number, "true false none True False None"),
    { name: SCOPES.filter, match: r`${NAME}(?=\()` },
  ),
);

const JINJA: Rule[] = [
  comment(r`\{#`, r`#\}`),
  raw(r`\{%[-+]?`, r`[-+]?%\}`),
  tag(r`\{\{[-+]?`, r`-?\}\}`, JINJA_EXPRESSION),
  tag(r`\{%[-+]?`, r`[-+]?%\}`, [
    firstWord(NAME),
    words(SCOPES.keyword, r`as import recursive scoped required ignore\s+missing with(?:out)?\s+context`),
    ...JINJA_EXPRESSION,
  ]),
];

const DOTPROMPT: Rule[] = [
  { name: "constant.character.escape.cuecard", match: r`(?<!\\)\\\{\{` },
  comment(r`\{\{~?!--`, r`--~?\}\}`),
  comment(r`\{\{~?!`, r`\}\}`),
  tag(r`\{\{~?\{?`, r`\}?~?\}\}`, [
    { match: r`\G\s*(#?>)\s*([^\s}~]*)`, captures: captures(SCOPES.keyword, SCOPES.string) },
    firstWord(r`[#/^]\*?\s*[\w.-]*|else\b(?:\s+\w+)?|history(?=\s*~?\}\})|(?:role|media|section)(?=\s+[^\s}~])`),
    { name: SCOPES.filter, match: r`(?<=\()${NAME}|\G\s*${NAME}(?=\s+[^\s}~])` },
    STRING,
    NUMBER,
    { name: SCOPES.keyword, match: r`\bas(?=\s+\|)|\bthis\b` },
    words(SCOPES.number, "true false null undefined"),
    { name: SCOPES.name, match: r`@?[\p{L}_][\p{L}\p{N}_-]*|\[[^\]]*\]` },
  ]),
];

const TAGS_OF: Readonly<Record<Language, Rule[]>> = {
  cuecard: RICH,
  "cuecard-dotprompt": DOTPROMPT,
  "cuecard-jinja": JINJA,
};

export function grammarOf(language: Language): { scopeName: string; patterns: Rule[]; repository: object } {
  return {
    scopeName: `text.${language}`,
    patterns: [FRONT_MATTER, ...TAGS_OF[language], ...PROSE],
    repository: language === "cuecard-jinja" ? { dict: { patterns: JINJA_EXPRESSION } } : {},
  };
}
