// Help for what people type out of habit from Jinja, Handlebars, Liquid and JavaScript.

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

const NO_ARITHMETIC = "there is no arithmetic; pass the result in as a value";

const STRAY_HELP = new Map([
  ["=", "compare with `==`"],
  ["(", "values are never called; a filter is written `value | name: argument`"],
  ["in", "there is no `in` operator; pass the answer in as a value"],
  ["[", "a list cannot be written here; pass it in as a value"],
  ["?", "choose with {{ if condition }} … {{ else }} … {{ end }}, or with `| default: value`"],
  ["-", "there is no arithmetic, a name cannot hold a dash, and a trim dash must touch the braces"],
  ["+", NO_ARITHMETIC],
  ["*", NO_ARITHMETIC],
  ["/", NO_ARITHMETIC],
  ["%", NO_ARITHMETIC],
]);

/** What a tag was meant as, if it starts as another language's would. */
export function findForeignTag([first, second]: readonly Lexeme[]): ForeignTag | undefined {
  const found = first && FOREIGN_TAGS.get(first.text === "#" ? `#${second?.text}` : first.text);
  return found?.followedBy === undefined || found.followedBy === (second?.kind ?? "nothing") ? found : undefined;
}

/** Help for a lexeme that stands where an expression should have started or ended. */
export function helpForStray({ kind, text }: Lexeme): string {
  if (kind === "number" && text.startsWith("-")) return NO_ARITHMETIC;
  return STRAY_HELP.get(text) ?? `a tag holds one value; ${USE_RAW}`;
}
