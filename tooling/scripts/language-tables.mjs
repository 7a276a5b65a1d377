// The tables of tags and filters in docs/rich.md and docs/jinja.md, from their declarations.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./workspace.mjs";

/**
 * @typedef {{ name: string, operands: string, summary: string, closer?: string }} Tag
 * @typedef {{ name: string, summary: string, example: string }} Filter
 * @typedef {(text: string, options: object) => { render(values: object): string }} Compile
 */

const FILES = [
  { path: "a.ts", size: 20 },
  { path: "b.ts", size: 5 },
];

export const RICH_PAGE = join(ROOT, "docs", "rich.md");

/** @returns {Promise<string>} The page as it is, with each table between its two comments rewritten. */
export async function richPage() {
  const core = join(ROOT, "packages", "core", "src");
  /** @type {{ TAGS: Tag[], FILTER_DECLARATIONS: Filter[] }} */
  const { TAGS, FILTER_DECLARATIONS } = await importSource(join(core, "syntax.ts"));
  /** @type {{ compile: Compile }} */
  const { compile } = await importSource(join(core, "compiler", "prompt.ts"));

  const closers = new Set(TAGS.map(({ closer }) => closer));
  const tags = TAGS.filter(({ name }) => !closers.has(name)).map(({ name, operands, summary, closer }) => {
    const opener = code(`{{ ${`${name} ${operands.replace(/[<>]/g, "")}`.trim()} }}`);
    return [closer ? `${opener} … ${code(`{{ ${closer} }}`)}` : opener, summary];
  });
  const filters = FILTER_DECLARATIONS.map(({ example, summary }) => {
    const result = compile(`{{ ${example} }}`, { syntax: "rich" }).render({ xs: [1, 2, 3], files: FILES });
    return [code(example), code(result.replaceAll("\n", "\\n")), summary];
  });
  const page = withTable(readFileSync(RICH_PAGE, "utf8"), "tags", ["Tag", "Does"], tags);
  return withTable(page, "filters", ["Example", "Result", "Gives"], filters);
}

export const JINJA_PAGE = join(ROOT, "docs", "jinja.md");

/** @returns {Promise<string>} */
export async function jinjaPage() {
  /** @type {{ JINJA_DECLARATIONS: Record<string, { name: string, aliases?: string[] }[]> }} */
  const { JINJA_DECLARATIONS } = await importSource(join(ROOT, "packages/core/src/runtime/jinja/semantics.ts"));
  const rows = ["Filters", "Tests", "Methods", "Functions"].map((kind) => {
    const names = (JINJA_DECLARATIONS[kind.toLowerCase()] ?? [])
      .flatMap(({ name, aliases = [] }) => [name, ...aliases])
      .map((name) => name.replace(/^is |^\.|\(\)$/, ""))
      .filter((name) => /^\w+$/.test(name));
    return [kind, names.sort().map(code).join(" ")];
  });
  return withTable(readFileSync(JINJA_PAGE, "utf8"), "calls", ["Kind", "Names"], rows);
}

/**
 * @param {string} page
 * @param {string} name
 * @param {string[]} header
 * @param {string[][]} rows
 * @returns {string}
 */
function withTable(page, name, header, rows) {
  const opener = `<!-- The ${name}, from their declarations: \`npm run docs\`. -->\n`;
  const start = page.indexOf(opener);
  const end = page.indexOf("<!-- End of the table. -->", start);
  if (start < 0 || end < 0) throw new Error(`the page has no place for the table of ${name}`);
  const line = (/** @type {string[]} */ cells) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  const table = `${line(header)}|${"-|".repeat(header.length)}\n${rows.map(line).join("")}`;
  return `${page.slice(0, start)}${opener}\n${table}\n${page.slice(end)}`;
}

/**
 * @param {string} text
 * @returns {string}
 */
function code(text) {
  return text.includes("`") ? `\`\`\`\` ${text} \`\`\`\`` : `\`${text}\``;
}
