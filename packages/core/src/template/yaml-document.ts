// The YAML library recurses without a bound, and some input costs it far more than its size. This keeps both in check.

import {
  Composer,
  CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  Parser,
  type Tags,
} from "yaml";
import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import type { Limits } from "../source/limits.ts";

export interface Composed {
  document: Document;
  /** Where a second document starts. */
  second: number | null;
  /** Where the nesting became too deep. The document holds only the text before it. */
  cut: number | null;
}

/** Running out of stack inside the library can abort Node, whatever the limits allow. */
const DEEPEST = 400;
/** The parser's stack also holds the document, the top level and the scalar being read. */
const STACK_MARGIN = 4;
const MOST_TOKENS = 1_000_000;
const MOST_TOKENS_PER_CHARACTER = 3;
const MOST_ALIASES = 1000;
const MOST_COPIED_NODES = 100_000;
const COPIED_NODES_PER_CHARACTER = 10;
const CHARACTERS_PER_NODE = 64;
const DEEPEST_KEY = 4;

const OPTIONS = {
  // The library's own checks of keys take quadratic time, in maps and in `!!omap`.
  uniqueKeys: false,
  customTags: (tags: Tags): Tags => tags.filter((tag) => typeof tag === "string" || !tag.tag.endsWith(":omap")),
  resolveKnownTags: false,
  logLevel: "error",
  merge: true,
} as const;

export function composeDocument(text: string, limits: Readonly<Limits>): Composed {
  const parser = new Parser();
  const deepest = Math.min(limits.depth, DEEPEST) + STACK_MARGIN;
  let cut: Composed["cut"] = null;

  function* tokens(): Generator<CST.Token> {
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) {
        yield token;
        if (token.type === "error") return;
      }
      if (parser.stack.length > deepest) {
        cut = parser.offset;
        break;
      }
    }
    yield* parser.end();
  }

  // The library makes an Error of every mistake, and their stack traces would be most of the work.
  const traceLimit: unknown = Reflect.get(Error, "stackTraceLimit");
  if (traceLimit !== undefined) Reflect.set(Error, "stackTraceLimit", 0);
  try {
    const [document, second] = new Composer(OPTIONS).compose(tokens(), true, text.length);
    return { document: document as Document, second: second?.range[0] ?? null, cut };
  } finally {
    if (traceLimit !== undefined) Reflect.set(Error, "stackTraceLimit", traceLimit);
  }
}

/** To count the tokens takes a fraction of the time that it takes to parse them. */
export function findTooManyTokens(text: string, limits: Readonly<Limits>): Problem | null {
  let room = Math.max(MOST_TOKENS, limits.frontMatterBytes * MOST_TOKENS_PER_CHARACTER);
  if (text.length * MOST_TOKENS_PER_CHARACTER <= room) return null;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && --room < 0) {
      return error("limit_exceeded", "the YAML has more than 1,000,000 tokens", "write large values as strict JSON");
    }
  }
  return null;
}

/** Why building the document's values would cost far more than its text is long, if it would. */
export function findExpansion(document: Document, textLength: number): Problem | null {
  const anchored = new Map<string, { size: number }>();
  let aliases = 0;
  let copied = 0;
  let deepestKey = 0;

  const sizeOf = (node: unknown, keyDepth: number): number => {
    if (isPair(node)) return sizeOf(node.key, keyDepth + 1) + sizeOf(node.value, keyDepth);
    if (!isNode(node)) return 0;
    if (isAlias(node)) {
      const size = anchored.get(node.source)?.size ?? 0;
      aliases++;
      copied += size;
      return size;
    }
    // An alias inside its own anchor has no end.
    const measured = { size: Number.POSITIVE_INFINITY };
    if (node.anchor) anchored.set(node.anchor, measured);
    let size = 1 + (isScalar(node) ? (node.source?.length ?? 0) / CHARACTERS_PER_NODE : 0);
    if (isCollection(node)) {
      deepestKey = Math.max(deepestKey, keyDepth);
      for (const item of node.items) size += sizeOf(item, keyDepth);
    }
    measured.size = size;
    return size;
  };
  sizeOf(document.contents, 0);

  if (aliases > MOST_ALIASES || copied > Math.min(MOST_COPIED_NODES, textLength * COPIED_NODES_PER_CHARACTER)) {
    return error("limit_exceeded", "the YAML aliases expand too far", "write the values out");
  }
  // A key that is a list or a map is written out as text, once more for each key around it.
  return deepestKey > DEEPEST_KEY
    ? error("yaml_invalid", "keys are nested inside keys", "put quotes around text that holds braces")
    : null;
}
