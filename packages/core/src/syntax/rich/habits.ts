// Help for what people type out of habit from Jinja, Handlebars, Liquid and JavaScript.

import { quote } from "../../diagnostics/words.ts";
import type { Lexeme } from "./lexer.ts";

export const USE_RAW = "to keep braces as text, put them between {{ raw }} and {{ endraw }}";

/** A tag of another template language. */
export interface ForeignTag {
  ourSpelling: string;
  /** The block tag that it is counted as, so that its partner is not reported as well. */
  countsAs?: "if" | "end";
  /** What must follow its first word, where that word alone could be a name. */
  followedBy?: "nothing" | "name";
}

const FOREIGN_TAGS = new Map<string, ForeignTag>([
  ["endif", { ourSpelling: "{{ end }}", countsAs: "end", followedBy: "nothing" }],
  ["endfor", { ourSpelling: "{{ end }}", countsAs: "end", followedBy: "nothing" }],
  ["elseif", { ourSpelling: "{{ elif condition }}", followedBy: "name" }],
  ["elsif", { ourSpelling: "{{ elif condition }}", followedBy: "name" }],
  ["#if", { ourSpelling: "{{ if condition }} … {{ end }}", countsAs: "if" }],
  ["#each", { ourSpelling: "{{ for item in items }} … {{ end }}", countsAs: "if" }],
  ["/", { ourSpelling: "{{ end }}", countsAs: "end" }],
  [">", { ourSpelling: '{{ include "part.prompt" }}' }],
  ["{", { ourSpelling: "{{ name }}: values are never escaped" }],
]);

const STATEMENTS = new Map([
  ...["if", "elif", "else", "for", "set", "include", "raw", "endraw"].map((word): [string, string] => [word, word]),
  ["elsif", "elif"],
  ["assign", "set"],
  ["endif", "end"],
  ["endfor", "end"],
]);

const STRAY_HELP = new Map([
  [
    "priority",
    "`priority=1` goes on `for`, `messages`, `clip` or `optional`; put anything else inside {{ optional priority=1 }}",
  ],
  ["=", "compare with `==`, or bind a name with {{ set name = value }}"],
  ["(", "values are never called; a filter is written `value | name: argument`"],
  ["?", "choose with {{ if condition }} … {{ else }} … {{ end }}, or with `| default: value`"],
  ["if", "choose with {{ if condition }} … {{ else }} … {{ end }}, or with `| default: value`"],
  ["~", 'to join texts, write {{ a }}{{ b }} or `[a, b] | join: ""`'],
  ["-", "a dash that trims must touch the braces"],
]);

/** What `x is …` tests, by the comparison that does the same. */
const TESTS = new Map([
  ["defined", "!="],
  ["not none", "!="],
  ["not undefined", "!="],
  ["undefined", "=="],
  ["none", "=="],
  ["not defined", "=="],
]);

const SEARCHES = ["includes", "contains", "has"];

/** Methods of JavaScript and Python, by the filter that does the same. */
const METHODS = new Map(
  Object.entries({
    starts_with: ["startsWith", "startswith"],
    ends_with: ["endsWith", "endswith"],
    upper: ["toUpperCase", "upper"],
    lower: ["toLowerCase", "lower"],
    trim: ["trim", "strip"],
    replace: ["replace", "replaceAll"],
    slice: ["slice", "substring"],
    lines: ["splitlines"],
    round: ["toFixed"],
    split: ["split"],
    join: ["join"],
    keys: ["keys"],
  }).flatMap(([filter, methods]) => methods.map((method): [string, string] => [method, filter])),
);

/** What a tag was meant as, if it starts as another language's would. */
export function findForeignTag([first, second]: readonly Lexeme[]): ForeignTag | undefined {
  const found = first && FOREIGN_TAGS.get(first.text === "#" ? `#${second?.text}` : first.text);
  return found?.followedBy === undefined || found.followedBy === (second?.kind ?? "nothing") ? found : undefined;
}

/** Our spelling of a Jinja or Liquid statement, such as `{% endif %}`, if we have one. */
export function respellStatement(tag: string): string | null {
  const [, word = "", rest = ""] = /^\{%[-+~]?\s*(\w+)(.*?)[-+~]?%\}$/s.exec(tag) ?? [];
  const ours = STATEMENTS.get(word);
  return ours ? `{{ ${ours}${rest.replace(/\s+/g, " ").trimEnd()} }}` : null;
}

/** Help for the lexeme at `index`, which stands where an expression should have started or ended. */
export function helpForStray(lexemes: readonly Lexeme[], index: number, text: string): string {
  const stray = lexemes[index]?.text ?? "";
  if (index === 1 && lexemes[0]?.text === "role" && lexemes.length === 2)
    return 'write the role in quotes, as in {{ role "user" }}; a value cannot choose one';
  const ours = stray === "(" ? spellCall(lexemes, index, text) : spellTest(lexemes, index, text);
  return ours ? `write ${quote(ours)}` : (STRAY_HELP.get(stray) ?? `a tag holds one value; ${USE_RAW}`);
}

/** `x is defined`, or Liquid's `xs contains x`. */
function spellTest(lexemes: readonly Lexeme[], index: number, text: string): string | null {
  const subject = pathBefore(lexemes, index, text);
  const [word, first, second] = lexemes.slice(index, index + 3).map((lexeme) => lexeme.text);
  if (word === "contains" && first) return `${first} in ${subject}`;
  const operator = word === "is" && TESTS.get((first === "not" ? `not ${second}` : `${first}`).toLowerCase());
  return operator ? `${subject} ${operator} nil` : null;
}

/** `x.method(…)`, whose parenthesis is at `index`. */
function spellCall(lexemes: readonly Lexeme[], index: number, text: string): string | null {
  const closer = lexemes.find((lexeme, at) => at > index && lexeme.text === ")");
  if (!closer || lexemes[index - 2]?.text !== ".") return null;
  const method = lexemes[index - 1]?.text ?? "";
  const subject = pathBefore(lexemes, index - 2, text);
  const inside = text.slice(lexemes[index]?.end, closer.start).trim();
  if (SEARCHES.includes(method)) return `${inside} in ${subject}`;
  if (method === "items" || method === "entries") return `{{ for key, value in ${subject} }}`;
  const filter = METHODS.get(method);
  return filter ? `${subject} | ${filter}${inside && `: ${inside}`}` : null;
}

/** The dotted name that ends before the lexeme at `index`. */
function pathBefore(lexemes: readonly Lexeme[], index: number, text: string): string {
  let first = index - 1;
  while (lexemes[first]?.kind === "name" && lexemes[first - 1]?.text === ".") first -= 2;
  return lexemes[first]?.kind === "name" ? text.slice(lexemes[first]?.start, lexemes[index - 1]?.end) : "value";
}
