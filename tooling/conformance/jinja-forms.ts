// Jinja expressions that mostly have a value. Parentheses are often left out, so that precedence decides.

import type { Random } from "../fuzz/inputs.ts";

/** Templates set these, loop with them, and may be passed them. */
export const NAMES = ["x", "y", "z"];

/** Each capital stands for an expression: a Number, a Text, a Boolean, a List or a Dict. V is one of the names. */
const FORMS: Readonly<Record<string, readonly string[]>> = {
  N: [
    ...["n", "0", "1", "2", "3", "-2", "1_0", "0x1F", "0b11", "0o7", "2.5", "1.0", "1e2", "ns.n", "d.n", "d['n']"],
    ...[
      "N + N",
      "N - N",
      "N * N",
      "N // 2",
      "N % 3",
      "N / 4",
      "(N) ** 2",
      "-(N)",
      "+n",
      "-n | abs",
      "(N)",
      "pairs.0.1",
    ],
    ...["L | length", "(T) | length", "(N if B else N)", "[N, N][-1]", "d.get('no', N)", "2 ** n ** 2", "-n ** 2"],
  ],
  T: [
    ...[
      "s",
      "'a'",
      '"b c"',
      "''",
      "'}}'",
      '"%}{{"',
      "'\\n\\t\\\\'",
      "'\\x41\\u00e9\\101\\q'",
      "'a' \"b\"",
      "'é\r\n😀'",
    ],
    ...["d.s", "d['items']", "V | default('U')", "T ~ T", "T ~ N", "(T) + (T)", "s | upper", "(T) | trim", "s[1:]"],
    ...["s[::-1]", "s[:n]", "L | join(T)", "(T).strip()", "(T if B else T)", "'<' ~ ('t' if B)", "(N) | string"],
    ...["s | replace(old='a', new=T)", "('t' if B) | default('e')", "'%s' % s", "s.title()", "(T) | indent(2, true)"],
  ],
  B: [
    ...[
      "b",
      "true",
      "False",
      "none",
      "absent",
      "d.absent",
      "V",
      "V is defined",
      "V is not defined",
      "n is odd",
      "list",
    ],
    ...["N < N", "N <= N < N", "N == N", "T != T", "T in T", "N not in L", "1 in L in [true]", "not B", "B and B"],
    ...[
      "B or B",
      "(B)",
      "n is divisibleby 2",
      "n is in [1, 2]",
      "s is string and B",
      "n is not eq(1)",
      "nothing is none",
    ],
    ...["d.items is defined", "d.keys", "n is odd | string", "not n is even", "(B if B)"],
  ],
  L: [
    ...["list", "list", "[]", "[1, 2]", "[N, T,]", "(1, 2, 3)", "()", "(n,)", "range(n) | list", "list[1:]", "made"],
    ...[
      "list + [N]",
      "list | reverse | list",
      "s.split()",
      "d | list",
      "[[1], {'a': {'b': 2}}]",
      "(list if B else [])",
    ],
  ],
  D: ["d", "{}", "{'a': N}", "{T: N, 1: L,}", "dict(a=N)"],
};

export function expressionOf(random: Random, kinds: string, depth = 0): string {
  const kind = random.pick([...kinds]);
  if (kind === "V") return random.pick(NAMES);
  const holes = /\b[NTBLDV]\b(?!')/g;
  const forms = FORMS[kind] as readonly string[];
  const form = random.pick(depth < 2 ? forms : forms.filter((simple) => !simple.match(holes)));
  return form.replace(holes, (inner) => expressionOf(random, inner, depth + 1));
}
