import { expect } from "@playwright/test";
import { enter, openExample, press, result, test } from "./page.ts";

test("a whole request shows its image and its tool call as labels, and loads nothing", async ({ page }) => {
  await openExample(page, "A whole request");
  await expect(result(page)).toContainText('[tool-call find_customer: {"email":"ada@example.com"}]');
  await expect(result(page)).toContainText("[image/png, https://example.com/invoice.png]");

  await enter(page, "{{ media photo }}");
  await press(page, "Add the missing argument");
  await expect(result(page)).toContainText("[image/png, https://example.com/photo.png]");
});
