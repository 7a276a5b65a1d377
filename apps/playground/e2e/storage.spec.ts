import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import RELEASED from "../test/saved-by-0.1.0.json" with { type: "json" };
import { box, enter, openExample, paste, press, result, test } from "./page.ts";

const drafts = (page) => page.locator(".draft");

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/** Takes all the room that the browser has left. */
function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 22, number = 0; size >= 1; number++) {
      try {
        localStorage.setItem(`other${number}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

test("two tabs keep both pieces of work, whichever closes first", async ({ page }) => {
  await enter(page, "From the first tab");
  const second = await newTab(page);
  await expect(result(second)).toHaveText("From the first tab");
  await paste(second, "Template", "From the second tab");
  await page.reload();
  await expect(result(page)).toHaveText("From the first tab");
  await page.close();

  const third = await newTab(second);
  await second.close();
  await expect(result(third)).toHaveText("From the second tab");
  await openExample(third, "From the first tab");
  await expect(result(third)).toHaveText("From the first tab");
});

test("a full storage is reported, no save is claimed, and deleting a draft makes room", async ({ page }) => {
  await enter(page, `Old ${"work ".repeat(400)}`);
  await openExample(page, "A blank card");
  await expect(page.getByRole("status")).toContainText("is kept");
  await fillStorage(page);
  const work = `New ${"work ".repeat(100)}`;
  await paste(page, "Template", work);
  await expect(page.getByRole("alert")).toContainText("closing this tab would lose it");

  await openExample(page, "Continue a chat");
  await expect(page.getByRole("alert")).toContainText("refused to store your earlier work");
  await expect(page.getByText("is kept")).toHaveCount(0);
  await press(page, "Examples");
  await expect(drafts(page)).toContainText([/New.*Not stored/, /Old/]);
  await press(page, "Draft 1");
  await expect(page.getByRole("alert")).toContainText("closing this tab would lose it");
  await openExample(page, "Continue a chat");
  await press(page, "Examples");
  await drafts(page).last().getByRole("button", { name: "Delete" }).click();
  await expect(drafts(page)).not.toContainText("Not stored");
  await expect(page.getByRole("alert")).toHaveCount(0);

  const later = await newTab(page);
  await expect(result(later)).toHaveText(work);
});

test("links never push work out of the drafts, and Delete all can be undone", async ({ page, baseURL }) => {
  await enter(page, "My own");
  for (let number = 1; number <= 9; number++) {
    await page.goto(
      `${baseURL}#v1=${deflateSync(JSON.stringify({ template: `Link ${number}` })).toString("base64url")}`,
    );
    await expect(box(page, "Template")).toHaveText(`Link ${number}`);
  }
  await expect(page.getByRole("status")).not.toContainText("is kept");
  await press(page, "Examples");
  await expect(drafts(page)).toHaveText([/My own/]);
  await press(page, "Delete all");
  await expect(drafts(page)).toHaveCount(0);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.reload();
  await expect(result(page)).toHaveText("Link 9");
  await openExample(page, "My own");
  await expect(result(page)).toHaveText("My own");
});

test("what 0.1.0 stored opens, and outlasts an edit", async ({ page }) => {
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, RELEASED.localStorage);
  await page.reload();
  await expect(result(page)).toContainText(/# Output style: concise.*Last/s);
  await paste(page, "Template", "Something else");
  await press(page, "Examples");
  await expect(drafts(page)).toHaveCount(3);
  await press(page, "Draft 3");
  await expect(result(page)).toContainText(/src\/ledger.ts.*First Größe 😀/s);
});
