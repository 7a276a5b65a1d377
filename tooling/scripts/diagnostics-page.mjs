// The text of docs/diagnostics.md, from every catalogue.ts of every package.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./workspace.mjs";

/** @typedef {Record<string, { severity: string, meaning: string }>} Catalogue */

export const DIAGNOSTICS_PAGE = join(ROOT, "docs", "diagnostics.md");

const INTRODUCTION = `<!-- Generated from each package's catalogue.ts by \`npm run docs\`. -->

# Diagnostics

Every problem has a stable code, which leads with its subject. An error stops the render. A warning does not, unless
the CLI is given \`--strict\`, and [\`rules\`](check.md#rules) can turn it off.
[The library's page](library.md) describes a diagnostic as data.
`;

/** @returns {Promise<string>} */
export async function diagnosticsPage() {
  const sections = [...(await cataloguesByPackage())].map(([name, catalogue]) => section(name, catalogue));
  return [INTRODUCTION, ...sections].join("\n");
}

/** @returns {Promise<Map<string, Catalogue>>} */
export async function cataloguesByPackage() {
  // Core comes first, because its codes appear everywhere.
  const names = new Set(["core", ...readdirSync(join(ROOT, "packages")).sort()]);
  const catalogues = new Map();
  for (const name of names) {
    const folder = join(ROOT, "packages", name, "src");
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const paths = files.filter((file) => basename(file) === "catalogue.ts").map((file) => join(folder, file));
    catalogues.set(name, Object.assign({}, ...(await Promise.all(paths.map(importCatalogue)))));
  }
  return catalogues;
}

/**
 * @param {string} packageName
 * @param {Catalogue} catalogue
 * @returns {string}
 */
function section(packageName, catalogue) {
  const rows = Object.entries(catalogue)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([code, { severity, meaning }]) => `| \`${code}\` | ${severity} | ${meaning.replaceAll("|", "\\|")} |\n`);
  const title = packageName === "cli" ? "CLI" : packageName.replace(/^./, (letter) => letter.toUpperCase());
  return `## ${title}\n\n| Code | Severity | Meaning |\n|-|-|-|\n${rows.join("")}`;
}

/**
 * @param {string} path
 * @returns {Promise<Catalogue>}
 */
async function importCatalogue(path) {
  /** @type {{ CATALOGUE: Catalogue }} */
  const { CATALOGUE } = await importSource(path);
  return CATALOGUE;
}
