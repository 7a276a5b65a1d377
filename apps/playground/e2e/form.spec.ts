import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "@playwright/test";
import { audit, box, copied, drop, enter, openExample, press, result, test, textOf } from "./page.ts";

const PHONE = { width: 375, height: 800 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true }).and(page.locator("textarea, select"));

test("the form is filled by keyboard, and the YAML keeps its comments", async ({ page }) => {
  await page.getByLabel("Syntax").selectOption("rich");
  const template = "{{ note }}{{ if loud }}!{{ end }}{{ for f in files }} {{ f.path }}{{ end }} {{ n + 1 }}";
  await enter(page, template, "# mine\nn: 1\n");
  await button(page, "Form").press("Enter");
  await field(page, "note").focus();
  await page.keyboard.insertText("one\n  two: #3");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(field(page, "files 1 path")).toBeFocused();
  await page.keyboard.type("a.ts");
  await field(page, "n").press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.type("-2.5");
  await expect.poll(() => result(page).textContent()).toBe("one\n  two: #3! a.ts -1.5");

  await button(page, "Remove files 1").press("Enter");
  await expect(button(page, "Add to files")).toBeFocused();
  await button(page, "YAML or JSON").press("Enter");
  expect(await textOf(page, "Arguments")).toMatch(
    /^# mine\n.*note: \|-\n {2}one\n {4}two: #3\nloud: true\nfiles:\s+\[\]/s,
  );
});

test("an image is dropped on a media argument, and each SDK gets its request, on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await openExample(page, "A whole request");
  await button(page, "Form").click();
  await drop(field(page, "screenshot"), { "shot.png": "PNG" }, "image/png");
  await expect(result(page)).toContainText("[image/png, 3 bytes]");

  await button(page, "Request").press("Enter");
  const request = page.getByRole("region", { name: "Request" });
  await expect(request).toContainText('"maxOutputTokens": 300');
  await page.getByLabel("SDK").selectOption("Anthropic");
  await expect(request).toContainText("history_foreign");
  await audit(page);
  await openExample(page, "Review a change");
  await page.getByLabel("SDK").selectOption("Gemini");
  await expect(request).toContainText("Written for google:");
  await expect(request).toHaveAttribute("aria-busy", "false");
  expect(JSON.parse(await copied(page, "Copy the request")).config.systemInstruction).toBeDefined();
  await button(page, "TypeScript").press("Enter");
  await expect(request).toContainText("generateContent(toGemini(request))");
  await audit(page);
});

test("a button opens files, or a folder with its paths and settings", async ({ page }, testInfo) => {
  const choose = async (name, files) => {
    await button(page, "Open files or a folder").press("Enter");
    const chooser = page.waitForEvent("filechooser");
    await button(page, name).press("Enter");
    await (await chooser).setFiles(files);
  };
  const files = {
    "cuecard.yaml": "jinja: { trimBlocks: true }",
    "prompts/layouts/base.j2": "<{% block body %}{% endblock %}>",
    "prompts/chat/ask.j2": '{% extends "layouts/base.j2" %}{% block body %}\n{{ q }}{% endblock %}',
    "prompts/other.j2": "Other",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(testInfo.outputPath("app", name)), { recursive: true });
    writeFileSync(testInfo.outputPath("app", name), text);
  }
  await page.setViewportSize(PHONE);
  await choose("Choose a folder…", testInfo.outputPath("app"));
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(["prompts/chat/ask.j2", "prompts/other.j2"]);
  await audit(page);
  await press(page, "ask.j2");
  await expect.poll(() => result(page).textContent()).toBe("<<q>>");
  await expect(page.getByRole("tab")).toHaveText(["prompts/chat/ask.j2", "prompts/layouts/base.j2"]);
  await expect(button(page, "Open files or a folder")).toBeFocused();

  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("Choose files…", [file("_tone.prompt", "kind"), file("be.prompt", "Be {{> tone}}.")]);
  await expect(result(page)).toHaveText("Be kind.");
  await expect(page.getByText("Dotprompt, because it has the Handlebars partial")).toBeAttached();
  await expect(box(page, "Template")).toContainText("{{> tone}}");
});
