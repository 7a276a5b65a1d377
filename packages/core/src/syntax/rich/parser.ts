import { error, Fault, limitExceeded, problemOf } from "../../diagnostics/problem.ts";
import type { Instruction } from "../../program/instructions.ts";
import { messageInSection } from "../../runtime/messages.ts";
import { addText, readTemplateMarker } from "../markers.ts";
import { emptyTag, unclosedTag } from "../mistakes.ts";
import { TRAITS } from "../syntaxes.ts";
import type { TagNode } from "../tree.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import { OpenBlocks } from "./blocks.ts";
import { Cursor } from "./cursor.ts";
import { findForeignTag, USE_RAW } from "./habits.ts";
import { contentOf, findTag, type LexedTag, lexTag } from "./lexer.ts";
import { readPrint } from "./operands.ts";
import { findRule, TAG_RULES, TAGS, type TagRule } from "./tags.ts";
import { reachOf } from "./trimming.ts";

const CLOSERS = new Set(TAGS.map(({ closer }) => closer));

/** Parses `rich` and `harn`. A mistake costs its own tag and no more, so one pass finds them all. */
export function parseRich(builder: TreeBuilder): void {
  const { text, grammar } = builder;
  const { isVerbatim } = TRAITS[grammar.syntax];
  const blocks = new OpenBlocks(builder);
  // All before this offset is in the tree.
  let done = builder.body.start;
  let isRaw = false;

  const addTextUpTo = (end: number): void => {
    if (isRaw) builder.addLeaf("raw", done, end);
    else if (isVerbatim) builder.addLeaf("text", done, end);
    else addText(builder, done, end, readTemplateMarker);
  };

  for (let start = findTag(text, done, isRaw); start >= 0; start = findTag(text, done, isRaw)) {
    const tag = lexTag(text, start, isVerbatim);
    const picked = findRule(tag.lexemes);
    const reach = reachOf(builder, tag, picked?.rule);
    const textEnd = Math.max(done, reach.start);
    addTextUpTo(textEnd);
    builder.addLeaf("trimmed", textEnd, tag.start);
    if (tag.isComment) addComment(builder, tag);
    else addTag(builder, blocks, tag, picked?.rule, picked?.nameLength ?? 0);
    builder.addLeaf("trimmed", tag.end, reach.end);
    done = reach.end;
    isRaw = picked?.rule.name === "raw";

    if (blocks.depth > grammar.limits.depth && !isRaw) {
      builder.report(limitExceeded("depth", grammar.limits), tag);
      builder.addLeaf("invalid", done, text.length);
      return;
    }
  }
  addTextUpTo(text.length);
  blocks.abandonFrom(0, { start: text.length, end: text.length });
}

function addComment(builder: TreeBuilder, { start, end, isUnclosed }: LexedTag): void {
  builder.addLeaf("comment", start, end);
  if (!isUnclosed) return;
  const help = "close it with `#}}`; a block starts without `#`, as in {{ if not done }}";
  builder.report(error("comment_unclosed", "this comment is never closed", help), { start, end: start + 2 });
}

function addTag(
  builder: TreeBuilder,
  blocks: OpenBlocks,
  tag: LexedTag,
  rule: TagRule | undefined,
  nameLength: number,
): void {
  const foreign = rule ? undefined : findForeignTag(tag.lexemes);
  let instruction: Instruction | null = null;
  let counted = rule;
  if (tag.isUnclosed) {
    reportUnclosed(builder, tag);
  } else if (foreign) {
    builder.report(
      error("tag_foreign", "this tag is spelled for another template language", `write ${foreign.ourSpelling}`),
      tag,
    );
    if (foreign.countsAs && (foreign.countsAs !== "end" || blocks.depth > 0)) counted = TAG_RULES.get(foreign.countsAs);
  } else {
    instruction = read(new Cursor(builder, tag, nameLength), blocks, rule);
  }

  const node: TagNode = {
    kind: "tag",
    start: tag.start,
    end: tag.end,
    keyword: counted?.name ?? null,
    instruction,
    isMisplaced: false,
  };
  if (counted?.closer) {
    blocks.open(node, counted);
  } else if (counted?.continues) {
    blocks.continue(node, counted);
  } else if (counted && CLOSERS.has(counted.name)) {
    const operand = tag.lexemes[1];
    blocks.close(node, counted.name, operand?.kind === "string" ? contentOf(operand) : null);
  } else {
    node.isMisplaced = instruction !== null && counted?.startsMessage === true && blocks.isInside("section");
    if (node.isMisplaced) builder.report(messageInSection(), tag);
    builder.nodes.push(node);
  }
}

/** What the tag says, or null once its mistake is reported. */
function read(cursor: Cursor, blocks: OpenBlocks, rule: TagRule | undefined): Instruction | null {
  try {
    if (rule) return rule.read(cursor);
    if (cursor.isAtEnd) throw new Fault(emptyTag(USE_RAW));
    return readPrint(cursor);
  } catch (thrown) {
    const belongsToBlock = rule !== undefined && (rule.name === "else" || CLOSERS.has(rule.name));
    blocks.reportPair(problemOf(thrown), cursor.next, belongsToBlock ? blocks.innermostOpener : undefined);
    return null;
  }
}

function reportUnclosed(builder: TreeBuilder, { lexemes, start }: LexedTag): void {
  const quote = lexemes.find(({ text }) => text === '"' || text === "'");
  if (!quote) {
    builder.report(unclosedTag(USE_RAW), { start, end: start + 2 });
    return;
  }
  builder.report(
    error("tag_unclosed", "a string in this tag is never closed", `close it with \`${quote.text}\`; ${USE_RAW}`),
    quote,
  );
}
