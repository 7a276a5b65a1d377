// `$1` is how a command takes an argument, unless the text around it shows another meaning.

import { codeDetector } from "../../source/code-regions.ts";
import { countBefore, type Range } from "../../source/source.ts";
import { type DollarRules, isEscaped } from "./dollar-dialects.ts";

interface Dollar {
  /** In the body. */
  at: number;
  /** With its decimals and thousands. */
  written: string;
  number: number;
}

export interface NumberedDollar extends Dollar {
  /** Such as "a price". Null for an argument. */
  meaning: string | null;
}

/** A stretch of text in which a numbered dollar has a meaning of its own. */
interface Context {
  meaning: string;
  pattern: RegExp;
  /** Prose could match the pattern by chance. */
  needsCode?: true;
  /** An author who takes arguments by position may well use them here. */
  isDoubtful?: true;
}

const DOLLAR = /\$(\d{1,20})(?:[.,]\d{1,20}){0,10}/g;
const HINT = /^argument-hint:[ \t]*(?:[>|][-+]?(?=\s))?["']?(.*(?:\r?\n[ \t]+[^-\s].*)*)/m;
const PRICE = "a price";

// Every repetition is bounded, so that the search stays linear.
const CONTEXTS: readonly Context[] = [
  {
    meaning: "an awk field",
    pattern: /\b[gmn]?awk\b(?:-F ?'[^'\n]{1,9}'|[^'\n|`]){0,100} '[^']{1,2000}'|\{ ?printf? [^{}\n]{1,200}\}/g,
  },
  { meaning: "part of a password hash", pattern: /\$2[abxy]\$(?:\d\d\$)?/g },
  {
    meaning: PRICE,
    pattern:
      /(?<![a-z/])\$\d{1,20}(?:[.,]\d|[kKMB]\b| ?(?:USD|dollars?|[mb]illion)\b|(?: ?\/ ?| per | an? )(?:hour|hr|day|week|month|mo|year|yr|user|seat|GB|\d?[kKM])\b(?![/.]\w))/g,
  },
  {
    meaning: PRICE,
    isDoubtful: true,
    pattern: /\b(?:costs?|pay|paid|spen[dt]|worth|under|(?:price|fee|budget|cap) (?:is|of)) \$\d(?![/\w])/gi,
  },
  {
    meaning: "a parameter of the SQL query",
    needsCode: true,
    pattern: /\b(?:WHERE|VALUES|LIMIT|OFFSET|SET|AND|OR)\b[^\n'"`]{1,200}|\$\d::[a-z]/g,
  },
  {
    meaning: "a group of a regular expression",
    needsCode: true,
    pattern:
      /\breplacement: .{1,200}|\.replace(?:All)?\(\s{0,80}\/.{0,200}\(.{1,200}(?:(?<=,[ \t]{0,40})\n.{1,200})?|\bs\/[^/\n]{0,100}\([^/\n]{1,100}\/[^/\n]{1,100}|\b(?:rewrite|RewriteRule) \S{0,100}\(.{1,200}/g,
  },
  {
    meaning: "a parameter of the shell function",
    needsCode: true,
    pattern:
      /(?:\w ?\(\)|\bfunction [\w-]{1,60}) ?\{(?:.{1,200}; ?\}|.{0,200}(?:\n(?![ \t]{0,40}(?:\}|```|~~~)).{0,200}){1,100})/g,
  },
  {
    meaning: "a parameter of the script",
    needsCode: true,
    isDoubtful: true,
    pattern: /#!\/.{0,40}sh\b.{0,40}(?:\n(?![ \t]{0,40}(?:```|~~~)).{0,400}){1,500}/g,
  },
];

/** Each dollar before a digit that is not escaped. `declared` counts the names in the front matter. */
export function numberedDollarsIn(file: string, body: Range, declared: number, rules: DollarRules): NumberedDollar[] {
  const text = file.slice(body.start, body.end);
  const dollars = Array.from(
    text.matchAll(DOLLAR),
    ({ 0: written, 1: digits, index: at }): NumberedDollar => ({
      at,
      written,
      number: Number(digits),
      meaning: null,
    }),
  ).filter(({ at }) => !isEscaped(text, at, rules));
  if (dollars.length === 0) return [];

  const isInCode = codeDetector(file, body);
  const liesInCode = ({ at }: Dollar): boolean => isInCode(body.start + at);
  const contexts = CONTEXTS.map((context) => ({ ...context, holds: matcherOf(text, context.pattern) }));
  const contextOf = (dollar: Dollar): Context | undefined =>
    contexts.find(({ holds, needsCode }) => holds(dollar.at) && (!needsCode || liesInCode(dollar)));
  const bare = dollars.filter((dollar) => !contextOf(dollar));
  const inProse = new Set(bare.filter((dollar) => !liesInCode(dollar)).map(({ number }) => number));
  const hinted = Math.max(declared, hintedPositionsIn(file.slice(0, body.start)));
  const lastPosition = lastPositionOf(bare, hinted);

  const meaningOf = (dollar: Dollar): string | null => {
    const { number } = dollar;
    const context = contextOf(dollar);
    const isHinted = hinted > 0 && number <= hinted;
    if (context) return context.isDoubtful && (isHinted || inProse.has(number)) ? null : context.meaning;
    return number > 9 || (number > lastPosition && !liesInCode(dollar)) ? PRICE : null;
  };
  // In place, since a file can hold millions.
  for (const dollar of dollars) dollar.meaning = meaningOf(dollar);
  return dollars;
}

function matcherOf(text: string, pattern: RegExp): (offset: number) => boolean {
  const ranges = Array.from(text.matchAll(pattern), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
  return (offset) => offset < (ranges[countBefore(ranges, ({ start }) => start <= offset) - 1]?.end ?? 0);
}

/** Nobody takes a fifth argument and none before it, so positions count up from the start, with at most one left out. */
function lastPositionOf(dollars: readonly Dollar[], hinted: number): number {
  const numbers = new Set(dollars.map(({ number }) => number));
  let last = Math.max(2, hinted);
  for (let next = last + 1; next <= 9; next++) {
    const follows = [next - 1, next - 2].some((before) => before <= last && numbers.has(before));
    if (numbers.has(next) && follows) last = next;
  }
  return last;
}

/** The parser reads no YAML, so the hint is taken from its lines. */
function hintedPositionsIn(frontMatter: string): number {
  const hint = HINT.exec(frontMatter)?.[1] ?? "";
  return hint.match(/\[[^[\]]*\]|<[^<>]*>|[^\s|"']+/g)?.length ?? 0;
}
