import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

/** Every test also fails on a script error, a policy violation, or a request outside the page's folder. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const surprises = [];
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    page.on("pageerror", (error) => surprises.push(error.message));
    page.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
    context.on("request", (request) => request.url().startsWith(baseURL) || surprises.push(request.url()));
    await page.goto("./");
    await use(page);
    expect(surprises).toEqual([]);
  },
});

export const result = (page) => page.getByRole("region", { name: "Result" });
export const box = (page, name) => page.getByRole("textbox", { name });
export const press = (page, name) => page.getByRole("button", { name }).click();
export const settled = (page) => expect(result(page)).toHaveAttribute("aria-busy", "false");
/** Completion is loaded after the first result, together with the colours. */
export const aidsLoaded = (page) => page.locator("[class^=syntax-]").first().waitFor();

export async function enter(page, template, values = "") {
  await paste(page, "Template", template);
  await paste(page, "Arguments", values);
}

/** Replaces a box's text. `fill` is slow for a large one. */
export async function paste(page, name, text) {
  await box(page, name).press("ControlOrMeta+a");
  if (text === "") return page.keyboard.press("Delete");
  await box(page, name).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Replaces a box's text key by key. The pause before each Enter lets a list of completions open. */
export async function typeSlowly(page, name, text) {
  await paste(page, name, "");
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) {
      await page.waitForTimeout(250);
      await page.keyboard.press("Enter");
    }
    await page.keyboard.type(line, { delay: 10 });
  }
}

export const textOf = async (page, name) => (await box(page, name).locator(".cm-line").allTextContents()).join("\n");

export async function drop(target, files, type = "") {
  const dataTransfer = await target.page().evaluateHandle(
    ([texts, type]) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name, { type }));
      return transfer;
    },
    [files, type],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

export async function openExample(page, title) {
  await press(page, "Examples");
  await press(page, title);
  await settled(page);
}

export async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, button);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(async () => (await read()).length).toBeGreaterThan(0);
  return read();
}

/** For a button that acts on the worker's answer, and so does nothing while that is behind the text. */
export async function pressWhenSettled(page, name) {
  await settled(page);
  await press(page, name);
}

/** Fails on a serious finding of axe, and if the page needs sideways scrolling. */
export async function audit(page) {
  await settled(page);
  // Legacy mode only leaves out frames of other origins, and saves opening a second page.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
