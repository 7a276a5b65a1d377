import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CONFIG_SCHEMA, configSchemaText } from "../scripts/config-schema.mjs";
import { DIAGNOSTICS_PAGE, diagnosticsPage } from "../scripts/diagnostics-page.mjs";
import { JINJA_PAGE, jinjaPage, RICH_PAGE, richPage } from "../scripts/language-tables.mjs";
import { OTHER_CODES, otherCodesText } from "../scripts/other-codes.mjs";
import { ROOT } from "../scripts/workspace.mjs";

const pages = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md") && !name.startsWith("api"))
  .map((name) => `docs/${name}`);

function linkedFiles(page) {
  const prose = readFileSync(join(ROOT, page), "utf8").replace(/^```[\s\S]*?^```|`[^`\n]*`/gm, "");
  return [...prose.matchAll(/\]\((?!\w+:)([^)#]+)[^)]*\)/g)].map(([, target]) => target);
}

test("docs/diagnostics.md matches the catalogues", async () => {
  expect(readFileSync(DIAGNOSTICS_PAGE, "utf8"), "run `npm run docs`").toBe(await diagnosticsPage());
});

test("`rules` knows the codes of every package", async () => {
  expect(readFileSync(OTHER_CODES, "utf8"), "run `npm run docs`").toBe(await otherCodesText());
});

test("docs/rich.md matches the tags and filters", async () => {
  expect(readFileSync(RICH_PAGE, "utf8"), "run `npm run docs`").toBe(await richPage());
});

test("docs/jinja.md matches the filters, tests and methods", async () => {
  expect(readFileSync(JINJA_PAGE, "utf8"), "run `npm run docs`").toBe(await jinjaPage());
});

test("the schema matches the keys of cuecard.yaml", async () => {
  expect(readFileSync(CONFIG_SCHEMA, "utf8"), "run `npm run docs`").toBe(await configSchemaText());
});

test("the README links to every page", () => {
  expect(linkedFiles("README.md")).toEqual(expect.arrayContaining(pages));
});

test.each(["README.md", ...pages])("%s links only to files that exist", (page) => {
  expect(linkedFiles(page).filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

test.each(["README.md", ...pages])("%s links only to headings that exist", (page) => {
  const proseOf = (path) => readFileSync(join(ROOT, path), "utf8").replace(/^(`{3,})[\s\S]*?^\1$/gm, "");
  const anchorsOf = (path) =>
    [...proseOf(path).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...proseOf(page).matchAll(/\]\(([\w./-]+\.md)?#([^)]+)\)/g)].filter(
    ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
