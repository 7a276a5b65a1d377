import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { aidsLoaded } from "./page.ts";

const RICH = "---\nsyntax: rich\n---\n";

const box = (page, name = "Template") => page.getByRole("textbox", { name, exact: true });
const linesOf = (editor) => editor.locator(".cm-line").allTextContents();

/** Replaces the text as a user would, and leaves the caret at its end. */
async function paste(editor, text) {
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function completeWith(page, typed, name) {
  await page.keyboard.type(typed);
  await page.getByRole("listbox", { name: "Completions" }).getByRole("option", { name }).click();
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await aidsLoaded(page);
});

test("a file with a byte-order mark and CRLF is coloured, underlined and repaired in the right place", async ({
  page,
}) => {
  const template = box(page);
  await paste(template, `\ufeff${RICH}😀 {{ "a" | uper }}\n`.replaceAll("\n", "\r\n"));
  await expect(template.locator(".syntax-filter")).toHaveText(["uper"]);
  await expect(template.locator(".cm-lintRange-error")).toHaveText(["uper"]);

  await template.locator(".cm-lintRange-error").hover();
  const tooltip = page.locator(".cm-tooltip-lint");
  await expect(tooltip).toContainText("filter_unknown");
  await tooltip.getByRole("button", { name: "Change to upper" }).click();
  await expect(page.getByRole("region", { name: "Result", exact: true })).toContainText("😀 A");

  await page.keyboard.press("ControlOrMeta+z");
  await expect(template.locator(".syntax-filter")).toHaveText(["uper"]);
});

test("completion writes a block, its loop variable and a filter", async ({ page }) => {
  const template = box(page);
  await paste(template, RICH);
  await completeWith(page, "{{ fo", /^for/);
  await page.keyboard.type("row");
  await page.keyboard.press("Tab");
  await page.keyboard.type("zz");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  await completeWith(page, "{{ ro", /^row/);
  for (const _ of " }}") await page.keyboard.press("ArrowLeft");
  await completeWith(page, " | jo", /^join/);
  expect((await linesOf(template)).slice(3)).toEqual(["{{ for row in zz }}", '{{ row | join: ", " }}', "{{ end }}"]);
});

test("the Arguments editor completes the template's names", async ({ page }) => {
  await paste(box(page), "Dear {{recipient}}");
  await expect(box(page).locator(".cm-lintRange-error")).toHaveText(["{{recipient}}"]);
  await paste(box(page, "Arguments"), "other: 1\n");
  await completeWith(page, "rec", "recipient");
  await page.keyboard.type("ops");
  await expect(page.getByRole("region", { name: "Result", exact: true })).toContainText("Dear ops");
});

test("Tab leaves the editor", async ({ page }) => {
  await paste(box(page), "text");
  await page.keyboard.press("Tab");
  await expect(box(page)).not.toBeFocused();
  expect(await linesOf(box(page))).toEqual(["text"]);
});

test("a long text is coloured only where it shows, and what is typed there too", async ({ page }) => {
  const template = box(page);
  await paste(template, `${RICH}${'A line of prose with {{ "a value" | upper }} in the middle.\n'.repeat(5000)}`);
  await page.keyboard.type("{{# note #}}");
  await expect(template.locator(".syntax-comment")).toHaveText(["{{# note #}}"]);
  const filters = await template.locator(".syntax-filter").allTextContents();
  expect(new Set(filters)).toEqual(new Set(["upper"]));
  expect(filters.length).toBeLessThan(500);
});

for (const colorScheme of ["light", "dark"]) {
  test(`completion and an error's tooltip pass axe in the ${colorScheme} theme`, async ({ page }) => {
    const faults = async () => {
      const { violations } = await new AxeBuilder({ page }).include(".cm-editor").analyze();
      return violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    };
    await page.emulateMedia({ colorScheme });
    await paste(box(page), `${RICH}{{# note #}}{{ if 1 }}{{ "a" | uper }}{{ end }}\n`);
    await expect(box(page).locator(".cm-lintRange-error")).toHaveCount(1);
    await box(page).locator(".cm-lintRange-error").hover();
    await expect(page.locator(".cm-tooltip-lint")).toBeVisible();
    expect(await faults()).toEqual([]);

    await page.keyboard.type("{{ a | ");
    await expect(page.getByRole("listbox", { name: "Completions" })).toBeVisible();
    expect(await faults()).toEqual([]);
  });
}

test("completion knows Jinja's tags, and the fields of a declared list inside its loop", async ({ page }) => {
  const template = box(page);
  await paste(
    template,
    "---\nsyntax: jinja\narguments:\n  docs: { items: { title: string } }\n---\n{% for d in docs %}",
  );
  await completeWith(page, "{{ d.ti", /^title/);
  await completeWith(page, " }}{% endf", /^endfor/);
  expect((await linesOf(template)).at(-1)).toBe("{% for d in docs %}{{ d.title }}{% endfor %}");
});
