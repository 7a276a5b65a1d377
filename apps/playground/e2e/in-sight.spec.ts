import { expect } from "@playwright/test";
import { box, enter, openExample, press, result, test } from "./page.ts";

test("a value deep in a wrapped paragraph is scrolled to, from either side", async ({ page }) => {
  const filler = "Some words of a long paragraph. ".repeat(400);
  await enter(page, `{{a}} ${filler}{{b}} ${filler}`, "a: one\nb: two");
  await expect(result(page)).toContainText("two");
  await result(page).getByText("two", { exact: true }).hover();
  await expect(box(page, "Template").locator(".lit")).toHaveText(["{{b}}"]);
  await expect(box(page, "Template").locator(".lit")).toBeInViewport();

  await page.mouse.move(0, 0);
  await box(page, "Template").press("ControlOrMeta+Home");
  await expect(result(page).getByText("one", { exact: true })).toBeInViewport();
});

for (const [width, height] of [
  [1280, 800],
  [320, 640],
]) {
  test(`at ${width} px what opens is in sight, a notice covers nothing, and nothing scrolls sideways`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await enter(page, "Mine");
    await openExample(page, "two models");
    await expect(page.getByRole("button", { name: "Undo" })).toBeInViewport();
    const covered = await page.locator(".notice").evaluate((notice) => {
      const a = notice.getBoundingClientRect();
      const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return [...document.querySelectorAll("button, select, .sheet")]
        .filter((other) => !notice.contains(other) && overlaps(other.getBoundingClientRect()))
        .map((other) => other.textContent);
    });
    expect(covered).toEqual([]);

    for (let number = 1; number <= 5; number++) {
      await press(page, "Add a partial");
      await box(page, "Path").fill(`parts/a-long-name-${number}.prompt`);
      await page.keyboard.press("Enter");
    }
    await expect(page.getByRole("tab", { name: "name-5" })).toBeInViewport({ ratio: 0.9 });
    await press(page, "Tokens");
    await expect(page.locator(".total").first()).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
