import { expect } from "@playwright/test";
import { copied, enter, openExample, press, result, test } from "./page.ts";

const selection = (page) => page.evaluate(() => getSelection().toString());

test("the slider cuts the prompt, and each cut leads to its tag", async ({ page }) => {
  await openExample(page, "Answer from documents");
  const cuts = page.getByRole("list", { name: "Cuts" }).getByRole("button");
  await expect(cuts).toContainText(["1 optional block", "2 messages of history"]);
  await expect(result(page)).not.toContainText("A good answer");
  expect(await copied(page, "Copy Result")).not.toContain("A good answer");
  await cuts.last().click();
  await expect.poll(() => selection(page)).toBe("{{ messages history priority=2 }}");

  await page.getByRole("slider").press("End");
  await expect(result(page)).toContainText("A good answer");
  await page.keyboard.press("ArrowLeft");
  await expect(cuts).toHaveText([/1 optional block/]);
  await page.keyboard.press("Home");
  await expect(result(page)).toContainText("budget_exceeded");
  await page.getByRole("checkbox", { name: "Budget" }).uncheck();
  await expect(result(page)).toContainText("A good answer");
});

test("a priority alone loads no tokenizer, and Tokens shows where the fixed prefix ends", async ({ page, context }) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  await expect(page.getByRole("region", { name: "Budget" })).toHaveCount(0);
  await page.getByLabel("Syntax").selectOption("rich");
  await enter(page, "It is {{ now }}.{{ optional priority=1 }} Be kind.{{ end }}", "now: noon");
  await expect(result(page)).toHaveText("It is noon. Be kind.");
  await expect(page.getByRole("checkbox", { name: "Budget" })).not.toBeChecked();
  await expect(result(page).locator("[data-prefix]")).toHaveCount(0);
  expect(requested.join()).not.toContain("count-tokens");

  await press(page, "Tokens");
  await expect(page.getByRole("region", { name: "Tokens" })).toContainText("now at prompt.prompt:1 ends that");
  await expect(result(page).locator("[data-prefix]")).toHaveText(["It is ", "noon"]);
  await press(page, "Go there");
  await expect.poll(() => selection(page)).toBe("{{ now }}");
});
