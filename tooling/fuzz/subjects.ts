// What is fuzzed, gathered from the packages.

import { mergeValues } from "../../packages/cli/src/arguments/merge.ts";
import { warnOfDuplicates, warnOfKeysInText } from "../../packages/cli/src/arguments/warnings.ts";
import { type Pair, parseWord } from "../../packages/cli/src/arguments/words.ts";
import type { Template } from "../../packages/core/src/index.ts";

export * from "../../apps/playground/src/session/share-link.ts";
export { isLeaf, programOf } from "../../packages/core/src/analysis.ts";
export * from "../../packages/core/src/index.ts";
export { parseConfig, parseUserConfig } from "../../packages/core/src/project/config.ts";
export { outlineOf, SYNTAXES, tokensOf, treeOf } from "../../packages/core/src/syntax.ts";
export { highlight } from "../../packages/tools/src/language.ts";

/** What the CLI does with the words after a template's name. */
export function wordsToValues(words: string[], template: Template, defaults: Record<string, unknown> = {}): Pair[] {
  const pairs = words.map((word) => parseWord(word, template));
  warnOfDuplicates(pairs, template);
  warnOfKeysInText(words, pairs, template);
  return mergeValues(defaults, pairs, template);
}
