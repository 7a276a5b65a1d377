// Jinja's operations on large values, in loops that print nothing, and in chains that double.

import { compile } from "./subjects.ts";

type Run = (size: number) => unknown;

/** Each reads `text`, `numbers` or `rows`. */
const SCANS = [
  "text | title",
  "text | wordwrap(7)",
  "text | wordcount",
  "text | indent",
  "text | truncate(i + 3)",
  'text | replace("", i)',
  "text | urlencode",
  "text | int",
  "text | list",
  "[text] | tojson",
  "[text] | string",
  "text[-i]",
  "text[::-2]",
  "text.title()",
  "text.split()",
  'text.rsplit("a")',
  "text.splitlines()",
  'text.strip("a <😀\\n")',
  "text.format()",
  'same.rfind(same[:5000] ~ "b")',
  '"ab" ~ same[:5000] in same',
  "i in numbers",
  "numbers | sort",
  "numbers | unique | list",
  "numbers | sum",
  "numbers | join",
  'numbers | map("round", 2) | list',
  "numbers | batch(1) | list",
  "numbers + numbers",
  'rows | groupby("a")',
  'rows | selectattr("a", "gt", i) | list',
  "rows | tojson",
  "rows == rows[:]",
  "1.1 ** 1100",
  '"%.1000f" % i',
];

/** A first value, and the next one. */
const CHAINS: Readonly<Record<string, [string, string]>> = {
  text: ['"a"', "v ~ v"],
  list: ["[1]", "v + v"],
  number: ["2", "v * v"],
  shared: ["[1]", "[v, v]"],
  keys: ["(1,)", "{(v, v): 1} | first"],
  quoted: ['"\\\\"', "[v] | string"],
  json: ['"\\\\"', "v | tojson"],
  generators: ["[1]", "v | select"],
};

/** The values and the limits grow together, so the time stays linear only if each scan is counted. */
function scan(expression: string): Run {
  return (steps) => {
    const numbers = Array.from({ length: steps / 10 }, (_item, index) => ((index * 7919) % 10_007) / 2);
    const values = {
      text: "a <😀\n".repeat(steps / 6),
      same: "a".repeat(steps),
      numbers,
      rows: numbers.map((a) => ({ a })),
    };
    // A filter's last result is remembered, so the text differs in each turn.
    const loop = `{% for i in range(${steps / 2}) %}{% set _ = ${expression.replace(/^text/, "(text ~ i)")} %}{% endfor %}`;
    return compile(loop, { syntax: "jinja", limits: { steps, work: steps } }).render(values);
  };
}

function chain([first, next]: [string, string]): Run {
  return (steps) => {
    const turn = `{% set v = ns.v %}{% set ns.v = ${next} %}`;
    const text = `{% set ns = namespace(v=${first}) %}{% for i in range(${steps / 4}) %}${turn}{% endfor %}{{ ns.v | list }}`;
    return compile(text, { syntax: "jinja", limits: { steps, work: steps, output: steps * 64 } }).render();
  };
}

/** Every turn of a loop makes one of these mistakes, ten times. */
const MISTAKES = ["{{ i // 0 }}", "{{ gone + 1 }}", "{{ wide.gone.a }}", '{{ [i] | map("gone") | list }}'];

function failing(tag: string): Run {
  return (steps) => {
    const wide = Object.fromEntries(Array.from({ length: steps / 100 }, (_item, index) => [`key${index}`, index]));
    const loop = `{% for i in range(${steps / 2}) %}${tag.repeat(10)}{% endfor %}`;
    return compile(loop, { syntax: "jinja", limits: { steps, work: steps } }).render({ wide });
  };
}

/** The size of each is the limit of steps and of work. */
export const JINJA_RUNS: Readonly<Record<string, Run>> = Object.fromEntries([
  ...SCANS.map((expression) => [expression, scan(expression)]),
  ...MISTAKES.map((tag) => [`failing ${tag}`, failing(tag)]),
  ...Object.entries(CHAINS).map(([name, parts]) => [`doubling ${name}`, chain(parts)]),
]);
