import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { audit, test as base, box, press, result, settled, textOf } from "./page.ts";

const ROOT = join(import.meta.dirname, "../../..");

/** The built CLI, in a copy of the examples. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "cuecard-page-"));
    for (const name of ["cuecard.yaml", "templates", "docs"])
      cpSync(join(ROOT, "examples", name), join(folder, name), { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  baseURL: async ({ folder }, use) => {
    const words = [join(ROOT, "packages/cli/dist/cli.js"), "playground", "--port", "0"];
    const child = spawn(process.execPath, words, { cwd: folder, env: { HOME: folder } });
    const [line] = await once(child.stdout, "data");
    await use(String(line).trim());
    child.kill();
  },
});

const templates = (page) => page.getByRole("combobox", { name: "Open a template" });

async function open(page, name) {
  await templates(page).selectOption(name);
  await expect(page.getByRole("tab").first()).toContainText(`templates/${name}.`);
  await settled(page);
}

test("opens each example with its partials and a test case's values", async ({ page }) => {
  await expect(result(page)).toContainText("parses_crlf");
  await expect(templates(page).getByRole("option", { name: "bugfix" })).toBeAttached();
  for (const name of (await templates(page).getByRole("option").allTextContents()).slice(1)) {
    await open(page, name);
    await expect(result(page).getByRole("group"), name).toBeVisible();
  }
  await open(page, "answer");
  await expect(result(page)).toContainText("A good answer");
  await page.getByLabel("Test case").selectOption("a tight budget keeps the best document");
  await expect(page.getByRole("list", { name: "Cuts" })).toContainText("1 turn of documents");
  await page.setViewportSize({ width: 375, height: 800 });
  await audit(page);
});

test("follows the disk without losing an edit, over a reload too, and writes nothing", async ({ page, folder }) => {
  const file = join(folder, "templates/bugfix.md");
  const original = readFileSync(file, "utf8");
  await open(page, "bugfix");
  await box(page, "Template").press("ControlOrMeta+End");
  await page.keyboard.type("Mine.");
  await expect(result(page)).toContainText("Mine.");
  expect(readFileSync(file, "utf8")).toBe(original);

  await page.reload();
  const changed = original.replace("\n---\n", "\n---\nFrom disk.\n");
  writeFileSync(file, changed);
  await expect(result(page)).toContainText(/^From disk\..*Mine\.$/s);

  writeFileSync(file, `${changed}Theirs.`);
  await expect(page.getByText("templates/bugfix.md changed on disk")).toBeVisible();
  expect(await textOf(page, "Template")).toMatch(/Mine\.$/);
  await press(page, "Take the disk’s");
  await expect(result(page)).toContainText("Theirs.");
  await press(page, "Undo");
  await expect(result(page)).toContainText("Mine.");
});
