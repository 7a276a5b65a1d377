// How a program spells each kind of call, and what is said of one that nothing answers.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { nearest } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/words.ts";
import type { Filter } from "./semantics.ts";

export type CallKind = keyof typeof SPELLINGS;

const SPELLINGS = {
  test: { before: "is ", after: "" },
  method: { before: ".", after: "" },
  function: { before: "", after: "()" },
  filter: { before: "", after: "" },
};

/** How an app makes a function of its own known. */
export const NAME_IT = "add it to `filters`, in cuecard.yaml or the library's options";

export function callName(kind: CallKind, word: string): string {
  return SPELLINGS[kind].before + word + SPELLINGS[kind].after;
}

/**
 * The app's filter also answers for a test, a method or a function. It beats a built-in function, but no test or method:
 * a filter named `number` or `split` must not change what `is number` and `.split()` mean.
 */
export function findCall(filters: ReadonlyMap<string, Filter>, kind: CallKind, word: string): Filter | undefined {
  const builtIn = filters.get(callName(kind, word));
  const plain = filters.get(word);
  return plain?.isCustom && (!builtIn || kind === "function") ? plain : builtIn;
}

export function unknownCall(name: string, known: Iterable<string>): Problem {
  const { kind, word } = readName(name);
  const words = [...known]
    .map(readName)
    .flatMap((other) => (other.kind === kind && /^\w+$/.test(other.word) ? other.word : []));
  const meant = nearest(word, words);
  const supply =
    kind === "method" || kind === "function"
      ? `no value is called: pass the result, or ${NAME_IT}`
      : `if it is your app's, ${NAME_IT}`;
  return error(
    "filter_unknown",
    `there is no ${kind} ${quote(word)}`,
    meant ? `did you mean ${quote(meant)}?` : supply,
  );
}

function readName(name: string): { kind: CallKind; word: string } {
  for (const kind of ["test", "method", "function"] as const) {
    const { before, after } = SPELLINGS[kind];
    if (name.startsWith(before) && name.endsWith(after))
      return { kind, word: name.slice(before.length, name.length - after.length) };
  }
  return { kind: "filter", word: name };
}
