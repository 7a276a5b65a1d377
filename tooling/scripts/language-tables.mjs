// The tables of tags and filters in docs/rich.md and docs/jinja.md, from their declarations.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./workspace.mjs";

/**
 * @typedef {{ name: string, operands: string, summary: string, closer?: string }} Tag
 * @typedef {{ name: string, summary: string, example: string }} Filter
 * @typedef {Filter & { aliases?: string[], signature?: string }} Call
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
  const core = join(ROOT, "packages", "core", "src");
  /** @type {{ JINJA_DECLARATIONS: Record<string, Call[]> }} */
  const { JINJA_DECLARATIONS } = await importSource(join(core, "runtime", "jinja", "semantics.ts"));
  /** @type {{ compile: Compile }} */
  const { compile } = await importSource(join(core, "compiler", "prompt.ts"));

  const rowOf = (/** @type {Call} */ call) => {
    const tag = `{{ ${call.example} }}`;
    const text = call.example.startsWith("loop.") ? `{% for x in xs %}${tag} {% endfor %}` : tag;
    const result = compile(text, { syntax: "jinja" }).render({ xs: [1, 2, 3], files: FILES });
    return [spellingsOf(call), call.summary, code(call.example), code(result.trim().replaceAll("\n", "\\n"))];
  };
  let page = readFileSync(JINJA_PAGE, "utf8");
  for (const kind of ["filters", "tests", "methods", "functions"])
    page = withTable(
      page,
      kind,
      ["Name", kind === "tests" ? "True if" : "Gives", "Example", "Result"],
      (JINJA_DECLARATIONS[kind] ?? []).map(rowOf),
    );
  return page;
}

/**
 * A call's names, the first of them with its parameters.
 * @param {Call} call
 * @returns {string}
 */
function spellingsOf({ name, aliases = [], signature = "" }) {
  const words = signature.split(" ").filter((word) => word && word !== "/");
  const parameters = [...new Set(words.map((word) => (word.startsWith("*") ? "…" : word)))].join(", ");
  const [first, ...others] = [name, ...aliases].map((spelling) => spelling.replace(/^is |\(\)$/, ""));
  const call =
    parameters || /^\.|\(\)$/.test(name) ? `${first}(${parameters || (name.endsWith(")") ? "…" : "")})` : `${first}`;
  return [call, ...others].map(code).join(", ");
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
