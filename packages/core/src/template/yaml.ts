import { type Document, isScalar, type Pair, visit } from "yaml";
import { diagnosticAt, type Problem } from "../diagnostics/diagnostic.ts";
import { CuecardError } from "../diagnostics/error.ts";
import { error, isOverflow, limitExceeded, messageOf } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { DEFAULT_LIMITS, type Limits } from "../source/limits.ts";
import type { Range, Source } from "../source/source.ts";
import { composeDocument, findExpansion, findTooManyTokens } from "./yaml-document.ts";

export interface YamlValue {
  document: Document;
  value: unknown;
}

export interface YamlFault {
  problem: Problem;
  range: Range;
}

export interface YamlOptions {
  limits?: Readonly<Limits>;
  /** Whether the caller deals with a key that stands twice at the top level. */
  allowsDuplicates?: boolean;
  /** Called before values are built, to adjust the document. */
  prepare?: (document: Document) => void;
}

const PASTED_MISTAKES: readonly (readonly [RegExp, () => Problem])[] = [
  [/(?<=^ {0,80}|[:-])[\u00a0\u202f\u3000]/, wideSpace],
  [/(?<=^\s{0,80}|[,{["\]}]\s{1,80})\/[/*]/, foreignComment],
];

/** Further in, a fence may well be part of a value. */
const MARKDOWN_FENCE = /(?<=^ {0,80}|\n)(?:`{3,}|~{3,}).*/;

const STANDARD_PREFIX = "tag:yaml.org,2002:";
const STANDARD_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq|set|omap|pairs|binary|timestamp|merge)$/;

/** Parses YAML or JSON to plain data that is bounded in size and depth, or says what is wrong and where. */
export function parseYaml(text: string, options: YamlOptions = {}): YamlValue | YamlFault {
  const { limits = DEFAULT_LIMITS } = options;
  const whole = { start: 0, end: 0 };
  const tooDeep = { problem: limitExceeded("depth", limits), range: whole };
  try {
    const tooMany = findTooManyTokens(text, limits);
    if (tooMany) return { problem: tooMany, range: whole };
    const { document, second, cut } = composeDocument(text, limits);
    const [mistake] = document.errors;
    // What is still open at a cut is no mistake of the author's.
    if (cut !== null && !(mistake && mistake.pos[1] < cut)) return tooDeep;
    const pasted = mistake && findPastedMistake(text, mistake.pos[0]);
    if (pasted) return pasted;
    if (mistake?.code === "RESOURCE_EXHAUSTION") return tooDeep;
    if (mistake) {
      // The library gives a mistake at the very end a range past it.
      const [start = 0, end = 0] = mistake.pos.map((offset) => Math.min(offset, text.length));
      if (mistake.code === "TAB_AS_INDENT") return { problem: tabAsIndent(), range: { start, end } };
      return invalid(uncapitalized(mistake.message), { start, end });
    }
    if (second !== null) return invalid("a second YAML document starts here", { start: second, end: text.length });
    const expansion = findExpansion(document, text.length);
    if (expansion) return { problem: expansion, range: whole };
    const tag = findUnknownTag(document, text);
    if (tag) return tag;
    const duplicate = findDuplicateKey(document, options.allowsDuplicates === true);
    if (duplicate) return duplicateKey(duplicate);
    options.prepare?.(document);
    const value: unknown = document.toJS({ maxAliasCount: -1 });
    return nestsDeeperThan(value, limits.depth + 1) ? tooDeep : { document, value };
  } catch (thrown) {
    return isOverflow(thrown) ? tooDeep : invalid(uncapitalized(messageOf(thrown)), whole);
  }
}

/** Like `parseYaml`, but a fault is thrown with its place. */
export function readYaml(source: Source, options: YamlOptions = {}): YamlValue {
  const parsed = parseYaml(source.text, options);
  if ("problem" in parsed) throw new CuecardError([diagnosticAt(parsed.problem, source, parsed.range)]);
  return parsed;
}

/** Keeps as text each number that would not print as it was written, such as `1.10` or `01234`. */
export function keepNumbersAsWritten(
  node: Parameters<typeof visit>[0],
  skips?: (pair: Pair, depth: number) => boolean,
): void {
  visit(node, {
    Pair: (_key, pair, path) => (skips?.(pair, path.length) ? visit.SKIP : undefined),
    Scalar(_key, scalar) {
      const { value, source } = scalar;
      if (typeof value === "number" && source !== undefined && String(value) !== source) scalar.value = source;
    },
  });
}

export function duplicateKey(range: Range): YamlFault {
  return invalid("this key stands twice", range);
}

function invalid(message: string, range: Range): YamlFault {
  return {
    problem: error(
      "yaml_invalid",
      message,
      "check the indentation, and put quotes around text that holds `:`, `#` or brackets",
    ),
    range,
  };
}

/** The library's messages for what editors and web pages put into a file point elsewhere, so these are named here. */
function findPastedMistake(text: string, offset: number): YamlFault | null {
  const fence = MARKDOWN_FENCE.exec(text);
  if (fence) return { problem: markdownFence(), range: { start: fence.index, end: fence.index + fence[0].length } };
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  const end = text.indexOf("\n", offset);
  const line = text.slice(start, end < 0 ? undefined : end);
  for (const [pattern, describeMistake] of PASTED_MISTAKES) {
    const match = pattern.exec(line);
    const at = start + (match?.index ?? 0);
    if (match) return { problem: describeMistake(), range: { start: at, end: at + match[0].length } };
  }
  return null;
}

function markdownFence(): Problem {
  const help = "remove this line and the one that closes it, or indent them if they are part of a value";
  return error("yaml_invalid", "this is a Markdown code fence, and not YAML or JSON", help);
}

function tabAsIndent(): Problem {
  const help = "replace each tab at the start of a line by two spaces";
  return error("yaml_invalid", "YAML is indented with spaces, not tabs", help);
}

function wideSpace(): Problem {
  return error("yaml_invalid", "this is a non-breaking or wide space", "replace it by an ordinary space");
}

export function foreignComment(): Problem {
  return error("yaml_invalid", "JSON and YAML have no comments of this kind", "remove it, or start it with `#`");
}

function uncapitalized(message: string): string {
  return message.charAt(0).toLowerCase() + message.slice(1);
}

/** YAML takes the `!important` of `!important do it` for a tag, and would drop it. */
function findUnknownTag(document: Document, text: string): YamlFault | null {
  let found: YamlFault | null = null;
  visit(document, {
    Node(_place, node) {
      if (node.tag === undefined || STANDARD_TAG.test(node.tag)) return undefined;
      const written = node.tag.replace(STANDARD_PREFIX, "!!");
      const [valueStart = 0] = node.range ?? [];
      const at = text.lastIndexOf(written, valueStart);
      const message = `YAML reads ${quote(written)} as a tag, and not as text`;
      const range = at < 0 ? { start: valueStart, end: valueStart } : { start: at, end: at + written.length };
      found = { problem: error("yaml_invalid", message, "put quotes around a value that starts with `!`"), range };
      return visit.BREAK;
    },
  });
  return found;
}

function findDuplicateKey(document: Document, exceptAtTop: boolean): Range | null {
  let found: Range | null = null;
  visit(document, {
    Map(_key, map) {
      if (exceptAtTop && map === document.contents) return undefined;
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key) || typeof key.value === "symbol") continue;
        if (seen.has(String(key.value))) found ??= { start: key.range?.[0] ?? 0, end: key.range?.[1] ?? 0 };
        seen.add(String(key.value));
      }
      return found ? visit.BREAK : undefined;
    },
  });
  return found;
}

function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => nestsDeeperThan(item, depth - 1));
}
