// A render's values in YAML: what the library would change or drop, and must not.

import { type Document, isAlias, isMap, isPair, isScalar, isSeq, type Node, visit } from "yaml";
import { warning } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { keepOrder } from "../runtime/key-order.ts";
import { Numeral } from "../runtime/numeral.ts";
import { isDict, own } from "../runtime/values.ts";
import { matchAt, shortened } from "../source/characters.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import type { YamlFault } from "./yaml.ts";

/** A real comment has a space after its `#`. */
const DOUBTFUL_COMMENT = /[ \t]*(#[^\s#][^\n]*)/y;
const LONGEST_SHOWN = 150;

/** Call it after `keepNumbersAsWritten`, which leaves such numbers as plain text. */
function makeNumerals(node: Node): void {
  visit(node, {
    Scalar(place, scalar) {
      const isWritten = place !== "key" && scalar.type === "PLAIN" && !scalar.tag;
      if (isWritten && typeof scalar.value === "string") scalar.value = Numeral.of(scalar.value);
    },
  });
}

/** The value of a node, with its numbers and its order of keys as they are written. */
export function valueOfNode(node: Node, document: Document): unknown {
  makeNumerals(node);
  const value: unknown = node.toJS(document, { maxAliasCount: -1 });
  keepWrittenOrder(node, value);
  return value;
}

function keepWrittenOrder(node: unknown, value: unknown): void {
  if (isSeq(node) && Array.isArray(value)) {
    for (const [index, item] of node.items.entries()) keepWrittenOrder(item, value[index]);
  } else if (isMap(node) && isDict(value)) {
    const pairs = node.items.filter(({ key }) => isScalar(key) && Object.hasOwn(value, String(key)));
    if (pairs.some(({ key }) => /^\d/.test(String(key))))
      keepOrder(
        value,
        pairs.map(({ key }) => String(key)),
      );
    for (const pair of pairs) keepWrittenOrder(pair.value, own(value, String(pair.key)));
  }
}

/** Whether a declaration's `default` is an unquoted number that would not print as it is written. */
export function hasNumeralDefault(declaration: unknown): boolean {
  const details = isPair(declaration) ? declaration.value : declaration;
  if (!isMap(details)) return false;
  const fallback = details.get("default", true);
  // An item of a list may be `- name: { default: … }`.
  if (!fallback) return !isPair(declaration) && details.items.length === 1 && hasNumeralDefault(details.items[0]);
  return (
    isScalar(fallback) &&
    fallback.type === "PLAIN" &&
    !fallback.tag &&
    Numeral.of(String(fallback.value)) instanceof Numeral
  );
}

/** Unquoted text of which YAML drops a part: from ` #12` on, or an `&word` that nothing refers to. */
export function findLostText(text: string, document: Document, within: Node | null = document.contents): YamlFault[] {
  const aliases = new Set<string>();
  visit(document, (_place, node) => void (isAlias(node) && aliases.add(node.source)));
  const found: YamlFault[] = [];
  const warn = (lost: Range, whole: Range, reading: string): void => {
    const meant = shortened(JSON.stringify(text.slice(whole.start, whole.end).trim()), LONGEST_SHOWN);
    const message = `YAML reads ${quote(text.slice(lost.start, lost.end))} as ${reading}, so it is no part of the value`;
    found.push({ problem: warning("yaml_text_dropped", message, `to keep it, write ${meant}`), range: lost });
  };
  visit(within, {
    Scalar(place, { type, range, anchor }) {
      if (place === "key" || type !== "PLAIN" || !range) return;
      const [start, end] = range;
      const comment = matchAt(DOUBTFUL_COMMENT, text, end)?.[1];
      const lineEnd = DOUBTFUL_COMMENT.lastIndex;
      if (comment) warn({ start: lineEnd - comment.length, end: lineEnd }, { start, end: lineEnd }, "a comment");
      if (anchor && !aliases.has(anchor)) {
        const at = text.lastIndexOf(`&${anchor}`, start);
        warn({ start: at, end: at + 1 + anchor.length }, { start: at, end }, "an anchor");
      }
      return found.length < DEFAULT_LIMITS.diagnostics ? undefined : visit.BREAK;
    },
  });
  return found;
}
