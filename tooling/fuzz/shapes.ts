// Hostile inputs that can be made at any size. Each `size` is just under the limit that applies to it.

import { JINJA_RUNS } from "./jinja-shapes.ts";
import {
  compile,
  highlight,
  lint,
  parseConfig,
  parseTemplate,
  parseValues,
  type Syntax,
  wordsToValues,
} from "./subjects.ts";

export interface Shape {
  size: number;
  run: (size: number) => unknown;
}

const FILE = 5 * 1024 * 1024 - 100;
const FRONT_MATTER = 256 * 1024 - 100;
const OUTPUT = 64_000_000;

const fill = (piece: string, size: number): string => piece.repeat(size / piece.length);

/** Pieces that differ by a number, where `%` stands. */
function numbered(piece: string, size: number): string {
  const pieces: string[] = [];
  for (let length = 0; length < size - 2 * piece.length - 20; length += pieces.at(-1)?.length ?? 0) {
    pieces.push(piece.replaceAll("%", pieces.length.toString(36)));
  }
  return pieces.join("");
}

type Maker = (size: number) => string;
const repeated =
  (piece: string, before = "", after = ""): Maker =>
  (size) =>
    before + (piece.includes("%") ? numbered : fill)(piece, size) + after;

/** For Jinja, whose `{%` and `%}` are written `{<` and `>}`. */
const statements =
  (...parts: Parameters<typeof repeated>): Maker =>
  (size) =>
    repeated(...parts)(size - 5000)
      .replaceAll("{<", "{%")
      .replaceAll(">}", "%}");

const BODIES: Record<string, [Syntax, Maker]> = {
  plainTags: ["plain", repeated("{{a}}")],
  richTags: ["rich", repeated("{{a}}")],
  missing: ["rich", repeated("{{b}}")],
  names: ["plain", repeated("{{n%}}")],
  empty: ["rich", repeated("{{}}")],
  openers: ["rich", repeated("{{")],
  symbols: ["rich", repeated("!", "{{", "}}")],
  filters: ["rich", repeated("|trim", "{{a", "}}")],
  path: ["rich", repeated(".a", "{{a", "}}")],
  calls: ["rich", repeated("{{a|b(}}")],
  arms: ["rich", repeated("{{elif b}}", "{{if b}}", "{{end}}")],
  includes: ["rich", repeated('{{include "%"}}')],
  arrows: ["plain", repeated(">>> file://%\n")],
  publics: ["plain", repeated("${public.")],
  inputs: ["agent", repeated("${input:a:")],
  dollars: ["agent", repeated("$9")],
  ticks: ["agent", repeated("` ", "{{b}}$1")],
  tickRuns: [
    "agent",
    (size) => `{{b}}$1${Array.from({ length: Math.sqrt(size) }, (_, length) => "`".repeat(length)).join(" ")}`,
  ],
  tildes: ["agent", repeated("~", "{{b}}$1\n", "`")],
  fences: ["agent", repeated("````\n```\n", "{{b}}$1\n")],
  escapedQuotes: ["rich", repeated('{{\\"}}', '{{"')],
  longString: ["rich", repeated("aaaaaaaa\\n", '{{"…', '"}}')],
  openComment: ["rich", repeated("{{#")],
  invisibles: ["plain", (size) => fill("\u0001a", size)],
  invisibleRun: ["plain", (size) => fill("\u0001", size)],
  jinjaTags: ["jinja", repeated("{{a}}")],
  jinjaOpeners: ["jinja", statements("{<")],
  jinjaQuotes: ["jinja", repeated('{{\\"}}', '{{"')],
  jinjaDigits: ["jinja", repeated("1_", "{{", "}}")],
  jinjaSum: ["jinja", repeated("~a", "{{a", "}}")],
  jinjaChain: ["jinja", repeated("<a", "{{a", "}}")],
  jinjaUnknown: ["jinja", repeated("{{a.m%()}}")],
  jinjaKeywords: ["jinja", repeated("k%=1,", "{{dict(", ")}}")],
  jinjaLines: ["jinja", repeated("a\r")],
  jinjaSpace: ["jinja", statements(" ", "{<raw>}{<")],
  jinjaSets: ["jinja", statements("{<set n_%=a>}")],
  jinjaArms: ["jinja", statements("{<elif b>}{<set n_%=1>}", "{<if b>}", "{<endif>}")],
  jinjaNesting: [
    "jinja",
    statements("{<set n_%=1>}", "{<for c in a if c>}{<if a>}".repeat(60), "{<endif>}{<endfor>}".repeat(60)),
  ],
  jinjaBlocks: ["jinja", statements("{<set n_%=1>}{<block b%>}{<endblock>}", "{<for c in a>}", "{<endfor>}")],
  jinjaClosers: ["jinja", statements("{<endfor>}")],
  handlebarsTags: ["dotprompt", repeated("{{a}}")],
  handlebarsOpeners: ["dotprompt", repeated("{{")],
  handlebarsEscapes: ["dotprompt", repeated("\\{{")],
  handlebarsBrackets: ["dotprompt", repeated("{{[}}")],
  handlebarsQuotes: ["dotprompt", repeated('{{\\"}}', '{{"')],
  handlebarsPath: ["dotprompt", repeated(".a", "{{a", "}}")],
  handlebarsParents: ["dotprompt", repeated("../", "{{", "a}}")],
  handlebarsPairs: ["dotprompt", repeated(" k%=a", "{{> part", "}}")],
  handlebarsParentheses: ["dotprompt", repeated("(json ", "{{json ", "}}")],
  handlebarsBlocks: ["dotprompt", repeated("{{#if a}}\n{{/if}}\n")],
  handlebarsNesting: ["dotprompt", repeated("{{#each a}}")],
  handlebarsArms: ["dotprompt", repeated("{{else if b}}", "{{#if b}}", "{{/if}}")],
  handlebarsClosers: ["dotprompt", repeated("{{/if}}")],
  handlebarsSpace: ["dotprompt", repeated(" ", "{{!}}", "{{~a}}{{ ")],
  handlebarsPartials: ["dotprompt", repeated("{{> partial-%}}")],
  handlebarsRaw: ["dotprompt", repeated("{{{{a}}}}{{{{/")],
  foreign: ["plain", (size) => fill("{%if%}", size)],
};

const YAML: Record<string, Maker> = {
  brackets: repeated("[", "a: "),
  closers: repeated("]", "a: "),
  commas: repeated(",", "a: [", "]"),
  dashes: repeated("- ", "a:\n"),
  colons: repeated("a: "),
  badLines: repeated("a: b: c\n"),
  keys: repeated("k%: 1\n"),
  flowKeys: repeated("k%: 1,", "{\nk: 1,", "}"),
  items: repeated("1,", "a: [", "]"),
  aliases: repeated("- &a% [1]\n- &b% [*a%]\n- *b%\n", "a:\n"),
  emptyAliases: (size) =>
    `a0: &a0 []\n${Array.from({ length: Math.log2(size) * 2 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`).join("")}`,
  orderedMap: repeated("- k%: 1\n", "a: !!omap\n"),
  set: repeated("  ? k%\n", "a: !!set\n"),
  keysInKeys: repeated(`${"{".repeat(60)}a${"}".repeat(60)},`, "a: [", "]"),
  comments: repeated("#\n", "a: 1\n"),
  separators: repeated("a\u2028", "", ""),
  declarations: repeated("  a%: {default: 1}\n", "arguments:\n"),
  choices: repeated("c%,", "arguments:\n  a:\n    choices: [", "]"),
};

const FILTERS = [
  "upper",
  "lower",
  "trim",
  "capitalize",
  "title",
  "length",
  "first",
  "last",
  "reverse",
  "json",
  "indent: 1",
  "lines | length",
  "escape_md",
  "escape_xml",
  "fence",
  'replace: "a", "b"',
  'replace: "", ""',
  "slice: 1, -1",
  "truncate: 1000000",
  'split: " " | length',
  'ends_with: "x"',
  'split: " " | unique',
];

/** A first text, and the filters that double it. */
const DOUBLING: Record<string, [string, string]> = {
  replace: ["*", '|replace: "*", "**"'],
  around: ["*", '|replace: "", "*"'],
  escape: ["*", "|escape_md"],
  json: ["*", "|json"],
  indent: ["\\n*", '|replace: "*", "*\\n*"|indent: 1'],
  title: ["a ", '|replace: " ", " a "|title|lower'],
  titleOfProse: ["some words of prose, ", '|replace: ",", ", some words of prose,"|title|lower'],
  titleOfGreek: ["σ ", '|replace: " ", " σ "|title|lower'],
  reverse: ["*", '|replace: "*", "**"|reverse'],
  casesOfGreek: ["σ,", '|replace: ",", ",σσσσσσσ,"|upper|lower'],
};

/** The text of each block of a parent, and of its child's. The long ones stay under the limit of blocks. */
const OVERRIDES: Record<string, [string, string]> = {
  replaced: ["y", "x"],
  extended: ["y", "{{super()}}"],
  long: ["y{{a}}y".repeat(35), "{{super()}}"],
};

function shapesOf<Item>(
  prefix: string,
  items: Record<string, Item>,
  size: number,
  run: (item: Item, size: number) => unknown,
): [string, Shape][] {
  return Object.entries(items).map(([name, item]) => [`${prefix}/${name}`, { size, run: (at) => run(item, at) }]);
}

const rich = (text: string): ReturnType<typeof compile> => compile(text, { syntax: "rich" });

export const SHAPES: ReadonlyMap<string, Shape> = new Map([
  ...shapesOf("render", BODIES, FILE, ([syntax, make], size) =>
    parseTemplate(make(size), { syntax }).render({ a: "x" }),
  ),
  ...shapesOf("lint", BODIES, FILE, ([syntax, make], size) => lint(parseTemplate(make(size), { syntax }))),
  ...shapesOf("highlight", BODIES, FILE / 5, ([syntax, make], size) => highlight(make(size), syntax)),
  ...shapesOf("front", YAML, FRONT_MATTER, (make, size) => {
    const template = parseTemplate(`---\n${make(size)}\n---\nx`);
    return [lint(template), template.render()];
  }),
  ...shapesOf("values", YAML, FRONT_MATTER, (make, size) => parseValues(make(size))),
  ...shapesOf("config", YAML, FRONT_MATTER, (make, size) => parseConfig({ file: "cuecard.yaml", text: make(size) })),
  ...shapesOf(
    "args",
    {
      rows: repeated('{"id":12,"name":"n%"},', '{"a":[', "1]}"),
      numbers: repeated("1,", '{"a":[', "1]}"),
      yaml: repeated("- id: 12\n  name: n%\n", "a:\n"),
    },
    FILE,
    (make, size) => parseValues(make(size)),
  ),
  ...shapesOf(
    "words",
    { keys: repeated("k%=1 "), nested: repeated("a.k%=1 "), deep: repeated(".a", "a", "=1") },
    128 * 1024,
    (make, size) =>
      wordsToValues(`free ${make(size)}`.split(" "), parseTemplate("{{a}}$ARGUMENTS", { syntax: "rich" })),
  ),
  ...shapesOf("filter", Object.fromEntries(FILTERS.map((filter) => [filter, filter])), OUTPUT, (filter, size) =>
    rich(`{{ a | ${filter} }}`).render({ a: fill("a <*\n", size) }),
  ),
  ...shapesOf("usage", { includes: "", brokenBlock: "{{for}}" }, FILE / 5, (lead, size) => {
    const files = { p: lead + numbered("{{n%}}", size) };
    return parseTemplate(fill('{{include "p"}}', size), { syntax: "rich", files }).arguments;
  }),
  ...shapesOf("inheritance", OVERRIDES, FILE, ([before, after], size) => {
    const base = statements(`{<block b%>}${before}{<endblock>}`)(size / 2);
    return compile(`{%extends "base"%}${base.replaceAll(`}${before}{`, `}${after}{`)}`, {
      syntax: "jinja",
      files: { base },
    }).render();
  }),
  ...shapesOf("doubling", DOUBLING, OUTPUT, ([first, filters], output) =>
    compile(`{{"${first}"${filters.repeat(40)}}}`, { syntax: "rich", limits: { output } }).render(),
  ),
  ...shapesOf("jinja", JINJA_RUNS, 1_000_000, (run, steps) => run(steps)),
  ...shapesOf("explain", { spans: "{{for x in xs}}{{x}}{{end}}" }, 499_999, (text, size) =>
    rich(text).explain({ xs: Array(size).fill(1) }),
  ),
]);
