// Most front matter is only `key: some words`, perhaps nested. The YAML library takes half a millisecond even for that, which
// is most of the time of listing a large folder. This reads just that form, and leaves anything else to the library.

import type { Range } from "../source/source.ts";
import type { Entry } from "./entry.ts";

interface Level {
  indent: number;
  values: Record<string, unknown>;
}

const LINE = /( {0,16})([A-Za-z][\w-]{0,100}):(?: (?:"([^"\\\n]*)"|(\p{L}[^\n]*)))?\n/uy;
/** What YAML might not take as the same text. */
const UNSURE = /^(?:true|false|null)$|: | #|[:\s]$|[\p{C}\u2028\u2029]/iu;

/** The entries of a block in the simple form, or null. `isTextKey` marks the keys whose values are never collections. */
export function readSimpleEntries(block: string, isTextKey: (key: string) => boolean): Entry[] | null {
  const entries: Entry[] = [];
  const levels: Level[] = [{ indent: 0, values: {} }];
  /** The dict of the last line, if that line had no value and so needs an indented one after it. */
  let opened: Level["values"] | null = null;
  for (let start = 0; start < block.length; start = LINE.lastIndex) {
    LINE.lastIndex = start;
    const [line, margin = "", key, quoted, plain] = LINE.exec(block) ?? [];
    if (line === undefined || key === undefined || UNSURE.test(key) || UNSURE.test(quoted ?? plain ?? "")) return null;

    const indent = margin.length;
    if (opened) {
      if (indent <= (levels.at(-1) as Level).indent) return null;
      levels.push({ indent, values: opened });
    }
    while (indent < (levels.at(-1) as Level).indent) levels.pop();
    const level = levels.at(-1) as Level;
    if (indent !== level.indent || Object.hasOwn(level.values, key)) return null;

    const text = quoted ?? plain;
    opened = text === undefined ? {} : null;
    const value = text ?? opened;
    level.values[key] = value;

    const keyRange: Range = { start: start + indent, end: start + indent + key.length };
    const end = start + line.length - 1;
    const parent = entries.at(-1);
    if (indent === 0) {
      if (opened && isTextKey(key)) return null;
      const valueRange = { start: keyRange.end + 2, end };
      entries.push({ key, value, keyRange, valueRange, itemRanges: [], flaw: null, strictValue: value });
    } else if (parent) {
      if (levels.length === 2) parent.itemRanges.push(keyRange);
      parent.valueRange = { start: (parent.itemRanges[0] as Range).start, end };
    }
  }
  return opened ? null : entries;
}
