// Each parser, with how to make an input for it and what must hold of the outcome.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { generateDotprompt } from "../conformance/dotprompt-samples.ts";
import { generateExpression } from "../conformance/jinja-expressions.ts";
import { generateJinja } from "../conformance/jinja-samples.ts";
import {
  BODY_PIECES,
  HANDLEBARS_PIECES,
  JINJA_PIECES,
  type Random,
  REQUEST,
  REQUEST_PIECES,
  WORD_PIECES,
  YAML_PIECES,
} from "./inputs.ts";
import {
  CuecardError,
  type Diagnostic,
  type Explanation,
  formatDiagnostics,
  fromProgram,
  highlight,
  isLeaf,
  jinjaSupport,
  lint,
  outlineOf,
  parseConfig,
  parseTemplate,
  parseUserConfig,
  parseValues,
  programOf,
  readShareLink,
  SYNTAXES,
  type Syntax,
  shareLink,
  type Template,
  tokensOf,
  treeOf,
  wordsToValues,
} from "./subjects.ts";

export interface Samples {
  files: string[];
  yaml: string[];
}

export interface Target {
  make: (random: Random, samples: Samples) => string;
  check: (input: string) => void | Promise<void>;
}

const PATH = "main.md";
const PART = "part {{a}}\n";
const VALUES = {
  a: "x",
  b: 0,
  n: 1,
  xs: [1, "😀", null],
  d: { a: [], n: 2, s: "s" },
  pairs: [["k", 1]],
  list: ["a\n", 1],
  dict: { k: true },
  record: { s: "s", v: 0, list: [], dict: {}, records: [] },
  records: [{ s: "", v: "v", list: [2], dict: {}, records: [] }],
  history: [{ role: "user", content: "hi" }],
  "": "free",
};
const FOREIGN_KEYS = [
  "model: googleai/a\nconfig: { topK: 1, b: 2 }\ninput:\n  schema:\n    a?: Named, c\n    xs(array): any\n  default: { b: 1 }\noutput: { schema: Named }",
  "model:\n  id: a\n  provider: openai\n  options: { stop: b }\ninputs:\n  a: { type: string }\noutputs: [{ name: a, kind: float }]\ntools: [{ name: t }]",
];
const SESSION =
  '{"template":"{{a}}","partials":[{"path":"p","text":"x"}],"values":"a: 1","syntax":"rich","compare":"a:b"}';

/** The result, or the `CuecardError`. Anything else that is thrown is a fault. */
function outcomeOf<Result>(call: () => Result): Result | CuecardError {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof CuecardError) return thrown;
    throw thrown;
  }
}

const cleaned = (text: string): string => text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");

function checkPlaces(diagnostics: readonly Diagnostic[], text: string): void {
  formatDiagnostics(diagnostics);
  for (const { code, file, start, end, fix } of diagnostics) {
    if (start === null || end === null) continue;
    const { length } = file === PATH ? text : PART;
    for (const range of [{ start, end }, fix ?? { start, end }]) {
      assert(range.start >= 0 && range.start <= range.end && range.end <= length, `${code} lies outside its file`);
    }
  }
}

function checkCover({ text, spans }: Explanation, source: string): void {
  let covered = 0;
  for (const { kind, start, end, source: from } of spans.filter(isLeaf)) {
    assert.equal(start, covered, "the leaves have a gap or overlap");
    const written = (from.file === PATH ? source : PART).slice(from.start, from.end);
    if (kind === "text") assert.equal(text.slice(start, end), written, "a text span differs from its source");
    covered = end;
  }
  assert.equal(covered, text.length, "the leaves end before the output");
}

function templateOf(text: string, syntax: Syntax): Template {
  const references = { public: { a: "p" }, texts: { part: PART } };
  return parseTemplate(text, { syntax, path: PATH, files: { part: PART, "_part.prompt": PART }, references });
}

function checkFixes(diagnostics: readonly Diagnostic[], text: string, syntax: Syntax): void {
  for (const { code, file, fix, message } of diagnostics) {
    if (!fix || file !== PATH || diagnostics.length > 50) continue;
    const fixed = lint(templateOf(text.slice(0, fix.start) + fix.text + text.slice(fix.end), syntax));
    const count = (found: readonly Diagnostic[]): number => found.filter((other) => other.message === message).length;
    assert(count(fixed) < count(diagnostics), `the fix for ${code} leaves it there`);
  }
}

function checkTokens(text: string, syntax: Syntax): void {
  let covered = 0;
  for (const { start, end } of tokensOf(treeOf(text, outlineOf(text, syntax), ["a"]))) {
    assert(start === covered && end > start, "the tokens have a gap or overlap, or one is empty");
    covered = end;
  }
  assert.equal(covered, text.length, "the tokens end before the source");
}

function checkStored(template: Template, values: Record<string, unknown>, expected: Explanation | CuecardError): void {
  const revived = fromProgram(JSON.parse(JSON.stringify(programOf(template))), { jinjaSupport });
  const actual = outcomeOf(() => revived.explain(values));
  assert.deepEqual(actual, expected, "the program renders otherwise after a trip through JSON");
}

function checkFile(input: string, syntax: Syntax): void {
  checkTokens(input, syntax);
  let lastEnd = 0;
  for (const { start, end } of highlight(input, syntax)) {
    assert(lastEnd <= start && start < end && end <= input.length, "highlights overlap or leave the file");
    lastEnd = end;
  }
  const text = cleaned(input);
  const template = templateOf(input, syntax);
  const problems = lint(template);
  checkPlaces(problems, text);
  checkFixes(problems, text, syntax);

  const values = { ...Object.fromEntries(template.arguments.map(({ name }) => [name, "v"])), ...VALUES };
  const rendered = outcomeOf(() => template.render(values));
  const explained = outcomeOf(() => template.explain(values));
  checkStored(template, values, explained);
  if (explained instanceof CuecardError) {
    assert(rendered instanceof CuecardError && rendered.message === explained.message, "explain fails unlike render");
    checkPlaces(explained.diagnostics, text);
  } else {
    assert.equal(explained.text, rendered, "explain differs from render");
    checkPlaces(explained.warnings, text);
    checkCover(explained, text);
  }
}

function checkRequest(text: string): void {
  const template = templateOf(text, "rich");
  const calls = [{ role: "assistant", content: [{ type: "tool_use", name: "t" }] }];
  const values = { ...VALUES, url: "https://example.com/a.png", calls };
  checkPlaces(lint(template), text);
  const explained = outcomeOf(() => template.explain(values));
  checkStored(template, values, explained);
  if (!(explained instanceof CuecardError)) checkCover(explained, text);
  const request = outcomeOf(() => template.request(values));
  checkPlaces(request instanceof CuecardError ? request.diagnostics : request.warnings, text);
}

function checkForeignFile(text: string): void {
  for (const path of ["main.prompt", "main.prompty"]) {
    const template = parseTemplate(text, { path, schemas: { Named: { a: "string" } } });
    const request = outcomeOf(() => template.request(VALUES));
    const found = [...lint(template), ...(request instanceof CuecardError ? request.diagnostics : request.warnings)];
    checkPlaces(
      found.map((diagnostic) => ({ ...diagnostic, file: PATH })),
      text,
    );
  }
}

/** With the one partial that there is, and without media, which a text cannot hold. */
function handlebarsSample(random: Random): string {
  return generateDotprompt(random)
    .template.replace(/(?<=[>/] ?)[pq]\b/g, "part")
    .replaceAll("media url", "json url");
}

function yamlTarget(read: (text: string) => unknown): Target {
  return {
    make: (random, { yaml }) => cleaned(random.text(yaml, YAML_PIECES)),
    check: (text) => {
      const outcome = outcomeOf(() => read(text));
      if (outcome instanceof CuecardError) checkPlaces(outcome.diagnostics, text);
    },
  };
}

function checkWords(input: string): void {
  for (const syntax of SYNTAXES) {
    const template = templateOf("{{a}} $ARGUMENTS", syntax);
    outcomeOf(() => template.render(wordsToValues(input.split("\u001f"), template, { d: { a: 1 } })));
  }
  assert.deepEqual(Object.keys(Object.prototype), [], "a key reached the prototype");
}

async function checkLink(hash: string): Promise<void> {
  const read = await readShareLink(hash);
  if (!read || "problem" in read) return;
  const link = await shareLink(read.session, "");
  assert.deepEqual("url" in link && (await readShareLink(link.url)), read, "a session changes when it is shared again");
}

/** With the one partial that there is. */
function jinjaSample(random: Random): string {
  return generateJinja(random).template.replace(/"(?:base|leaf)"/g, '"part"');
}

export const TARGETS: Readonly<Record<string, Target>> = {
  ...Object.fromEntries(
    SYNTAXES.map((syntax): [string, Target] => [
      syntax,
      { make: (random, { files }) => random.text(files, BODY_PIECES), check: (text) => checkFile(text, syntax) },
    ]),
  ),
  handlebars: {
    make: (random) => random.text([handlebarsSample(random)], HANDLEBARS_PIECES),
    check: (text) => checkFile(text, "dotprompt"),
  },
  jinjaTags: {
    make: (random) => random.text([jinjaSample(random)], JINJA_PIECES),
    check: (text) => {
      checkFile(text, "jinja");
      checkForeignFile(cleaned(text));
    },
  },
  jinjaExpressions: {
    make: (random) => random.text([generateExpression(random).template], JINJA_PIECES),
    check: (text) => checkFile(text, "jinja"),
  },
  frontMatter: {
    make: (random, { yaml }) => `---\n${random.text(yaml, YAML_PIECES)}\n---\n{{a}} $1`,
    check: (text) => {
      checkFile(text, "plain");
      checkFile(text, "agent");
    },
  },
  request: { make: (random) => cleaned(random.text([REQUEST], REQUEST_PIECES)), check: checkRequest },
  foreignFrontMatter: {
    make: (random) => cleaned(`---\n${random.text(FOREIGN_KEYS, YAML_PIECES)}\n---\n{{a}}`),
    check: checkForeignFile,
  },
  values: yamlTarget((text) => parseValues(text, { path: PATH })),
  config: yamlTarget((text) => [parseUserConfig({ file: PATH, text }), parseConfig({ file: PATH, text })]),
  words: {
    make: (random) =>
      Array.from({ length: 1 + random.below(4) }, () => random.text(["a=1", "a.b=2", "d.a:=[1]"], WORD_PIECES)).join(
        "\u001f",
      ),
    check: checkWords,
  },
  link: {
    make: (random) => {
      const hash = `#v1=${deflateSync(random.text([SESSION], WORD_PIECES)).toString("base64url")}`;
      return random.below(2) ? hash : random.text([hash], WORD_PIECES);
    },
    check: checkLink,
  },
};
