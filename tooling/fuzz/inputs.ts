// Seeded text: the project's own samples with mistakes put in, and runs of the pieces that the parsers look for.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const words = (list: string): string[] => list.split(" ");
const ODD = [
  " ",
  " ",
  "\n",
  "\n",
  "\n  ",
  "\t",
  "\r",
  "\r\n",
  ...words(
    "\0 \u0085 \u00a0 \u2028 \ufeff \u200b \ud83d 😀 é a b xs 1 -1 1.10 1e999 __proto__ constructor toString \" ' \\ .",
  ),
];

export const BODY_PIECES = [
  ...ODD,
  ...words(
    "{{ }} {{ }} {{- -}} {{# #}} {% %} { } ( ) [ ] | : , = == < ! && ` ``` $ $1 $a $ARGUMENTS $ARGUMENTS[0] ${input: ${public. ${public.a} {{a}} {{end}} {{else}} {{raw}} {{endraw}} {{endsection}} {{loop.index}} >>> file://part",
  ),
  ...words(
    "if elif else end for in include with section role messages not and or nil llm uper json join default indent lines replace fence first",
  ),
  ...[
    "{{if a}}",
    "{{for a in xs}}",
    "{{for a, b in d}}",
    '{{include "part"}}',
    '{{section "task"}}',
    '{{section "output_format" schema=d}}',
    '{{role "user"}}',
    "{{messages history}}",
    '{{cache "5m"}}',
    '{{shell "ls"}}',
    "\n>>> file://part\n",
  ],
];

export const HANDLEBARS_PIECES = [
  ...ODD,
  ...words(
    "{{ }} {{ }} {{~ ~}} {{{ }}} {{{{ }}}} {{# {{/ {{^ {{> {{#> {{! {{!-- --}} {{& {{* \\{{ ( ) [ ] | = . ../ / @ this @root @index @../key .length {{a}} {{this}} {{else}} {{^}} {{/if}} {{/each}} {{/with}} {{/part}} {{#a}} {{/a}} {{history}} <<<dotprompt:role:",
  ),
  ...words("if unless each with else ifEquals json lookup role media section log null undefined part").map(
    (word) => `${word} `,
  ),
  ...[
    " as |a b|",
    " a=",
    "{{#if a}}",
    "{{else if b}}",
    "{{#each xs}}",
    "{{#with d}}",
    "{{> part}}",
    "{{#> part}}",
    '{{role "user"}}',
  ],
];

export const JINJA_PIECES = [
  ...ODD,
  ...words(
    "{{ }} {% %} {%- -%} {%+ +%} {{- -}} {# #} -#} ( ) [ ] { } | : , = == < ~ * ** // - 0x 1_0 \\x \\N .items() super()",
  ),
  ...words("if elif else for in is not and set block extends include raw with filter do loop self macro none").map(
    (word) => ` ${word} `,
  ),
  ...[
    ...["if a", "else", "endif", "for a in xs", "endfor", "set a", "endset", "block a", "block b scoped", "endblock"],
    ...["raw", "endraw", 'extends "part"', 'extends "main.md"', 'include "part"', "filter upper", "endfilter"],
  ].map((inside) => `{% ${inside} %}`),
  ...["{{ super() }}", "\nuser:\n", "\n{{ a }}:\n"],
];

export const YAML_PIECES = [
  ...ODD,
  ...[
    ": ",
    ": ",
    "- ",
    "? ",
    " #",
    "\n---\n",
    "<<: ",
    "&x ",
    "*x ",
    "|\n  ",
    ">-\n  ",
    "{toString: 1}",
    "[{toString: 1}]",
    "%YAML 1.1\n",
  ],
  ...words("[ ] { } , : ~ null true // ... ${public.a} rich agent harn list number 2020-01-01"),
  ...words("!!set !!omap !!pairs !!binary !!timestamp !!str").map((tag) => `${tag} `),
  ...words(
    "name description syntax arguments argument-hint enabledTools model version default choices type optional allowed-tools templates public lint style",
  ).flatMap((key) => [`\n${key}: `, `${key}: `]),
];

export const WORD_PIECES = [...ODD, ...words('= = := := . . a a d [ ] {} {"a":1} null 12345678901234567890 -')];

export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  /** Mulberry32. */
  below(bound: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  run(pieces: readonly string[], most: number): string {
    return Array.from({ length: 1 + this.below(most) }, () => this.pick(pieces)).join("");
  }

  /** A run of pieces, or a sample with a few stretches replaced, dropped, doubled or taken from another sample. */
  text(samples: readonly string[], pieces: readonly string[]): string {
    if (this.below(3) === 0) return this.run(pieces, 12);
    let text = this.pick(samples);
    for (let edits = this.below(4); edits > 0; edits--) {
      const start = this.below(text.length + 1);
      const end = start + this.below(2) * this.below(12);
      const inserted = [
        this.run(pieces, 3),
        this.pick(pieces),
        "",
        text.slice(start, end).repeat(2),
        this.pick(samples).slice(0, 200),
      ];
      text = text.slice(0, start) + this.pick(inserted) + text.slice(end);
    }
    return text;
  }
}

/** Each file under the folders. A JSON list of cases gives its templates. */
export function readSamples(folders: readonly string[]): string[] {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .sort()
      .map((name) => join(folder, name)),
  );
  return paths
    .filter((path) => /\.(?:md|prompt|ya?ml|json)$/.test(path) && statSync(path).isFile())
    .flatMap((path) => {
      const text = readFileSync(path, "utf8");
      if (!/cases.\w+\.json$/.test(path)) return text.slice(0, 4000);
      return (JSON.parse(text) as { template?: string; text?: string }[]).flatMap(
        (sample) => sample.template ?? sample.text ?? [],
      );
    });
}

/** A whole request, and what to mutate it with. */
export const REQUEST = `---
model: openai:gpt-5
topP: 0.5
arguments:
  xs: { items: any }
  d:
    fields:
      a(array, some): { b?: integer }
  a: { schema: { anyOf: [{ type: string, pattern: x }, { $ref: "#" }] } }
output:
  schema:
    q?(enum): [a, b]
    (*): string, more
tools:
  t: { description: d, input: { properties: { e: { type: [string, "null"] } } } }
---
{{role "system"}} s {{cache "1h"}}
{{messages calls}}{{cache "5m"}}
{{section "task"}} {{media url}} {{a}} {{media url type="audio/wav"}} {{endsection}}
`;

export const REQUEST_PIECES = [
  ...BODY_PIECES,
  ...YAML_PIECES,
  ...words("? (array) (object) (enum) (*) string any type items properties required $ref allOf __proto__ media cache"),
  ...["{{media url}}", "{{media a}}", '{{media "part"}}', "{{messages calls}}"],
];
