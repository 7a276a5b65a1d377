// One session, since VS Code takes long to start. Each test goes on from the one before it.

import { afterAll, beforeAll, test } from "vitest";
import { Sandbox } from "../support/sandbox.ts";
import { expect, Workbench } from "./workbench.ts";

const MARKUP = "<img src=x onerror=alert(1)></pre><b>&amp;";
const PROJECT = {
  "README.md": "Not a {{template}}\n",
  "templates/greet.prompt": `---
arguments:
  visitor: Who is at the door
---
{{ role "system" }}
{{ include "parts/tone.prompt" }}
{{ role "user" }}
Hello, {{ visitor | trim }}. {{# a note #}}
`,
  "templates/greet.test.yaml": `- name: plain\n  arguments: { visitor: world }\n- name: markup\n  arguments: { visitor: "${MARKUP}" }\n`,
  "templates/parts/tone.prompt": "Be kind.\r\nBe brief.\r\n",
  "templates/fix.md": "Mend {{failing}} now\n",
  "templates/recipe.prompt": "{{#each pantry}}{{this}}{{/each}}\n",
  "app/cuecard.yaml": "syntax: jinja\ntemplates: .\n",
  "app/ours.j2": "Prose {% if a %}{% endif %}\n",
  "app/theirs.jinja2": "{% if a %}\n",
};
const JINJA_EXTENSION = {
  name: "jinja",
  publisher: "other",
  version: "1.0.0",
  engines: { vscode: "*" },
  contributes: { languages: [{ id: "jinja", aliases: ["Other Jinja"], extensions: [".jinja2"] }] },
};

const box = new Sandbox();
const code = new Workbench();
const previewButton = () => code.page.getByRole("button", { name: /^Preview Prompt/ });
const messages = () => code.preview.locator("section pre");

async function expectColours(file: string, ...words: (string | RegExp)[]): Promise<void> {
  const colours = () => Promise.all(words.map((word) => code.colourOf(file, word)));
  await expect.poll(async () => new Set(await colours()).size).toBe(words.length);
}

beforeAll(async () => {
  box.write(PROJECT);
  box.write({ "extensions/other.jinja-1.0.0/package.json": JSON.stringify(JINJA_EXTENSION) }, box.home);
  await code.start(box);
  await expect(code.status).toContainText("Restricted Mode");
});
afterAll(() => code.stop());

test("colours prose, front matter and each part of a tag differently", async () => {
  await code.open("greet.prompt");
  await expectColours("greet.prompt", "Hello", "arguments", "include", "system", "trim", /a\snote/);
});

test("shows an argument's description on hover", async () => {
  await expect(previewButton()).toBeVisible();
  await code.editor("greet.prompt").locator(".view-line", { hasText: "Hello" }).getByText("visitor").hover();
  await expect(code.page.locator(".monaco-hover:visible")).toContainText("Who is at the door");
});

test("previews the chosen case, whose markup stays text", async () => {
  await previewButton().click();
  await expect(messages()).toHaveText(["Be kind.\nBe brief.", "Hello, world."]);
  await code.preview.getByLabel("Test case").selectOption("markup");
  await expect(messages().last()).toHaveText(`Hello, ${MARKUP}.`);
  await expect(code.preview.locator("img, b")).toHaveCount(0);
});

test("the preview's policy lets no string become markup", async () => {
  await expect(
    messages()
      .first()
      .evaluate((pre) => pre.insertAdjacentHTML("beforeend", "<b>")),
  ).rejects.toThrow("TrustedHTML");
});

test("the preview follows the theme", async () => {
  for (const colorScheme of ["light", "dark"] as const) {
    const before = await code.colourOf("greet.prompt", "Hello");
    await code.page.emulateMedia({ colorScheme });
    await expect.poll(() => code.colourOf("greet.prompt", "Hello")).not.toBe(before);
    await expect(messages().first()).toHaveCSS("color", await code.colourOf("greet.prompt", "Hello"));
  }
});

test("Enter on a value selects its tag, and a click leads to the character in a partial", async () => {
  await code.preview.getByText(MARKUP).press("Enter");
  await expect(code.status).toContainText("Ln 8, Col 28 (20 selected)");
  const text = code.preview.getByText("Be brief.");
  const { width = 0, height = 0 } = (await text.boundingBox()) ?? {};
  await text.click({ position: { x: (width * "Be ".length) / "Be brief.".length, y: height * 0.75 } });
  await expect(code.editor("tone.prompt")).toBeVisible();
  await expect(code.status).toContainText("Ln 2, Col 4");
});

test("the preview follows typing in the partial, and a mistake shows in both places", async () => {
  await code.page.keyboard.insertText("very ");
  await expect(messages().first()).toHaveText("Be kind.\nBe very brief.");
  await code.page.keyboard.insertText("{{ visitor | uper }}");
  await expect(code.preview.getByRole("status")).toContainText(/uper.*tone\.prompt:2/);
  await expect(code.editor("tone.prompt").locator(".squiggly-error")).toHaveCount(1);
  await code.page.keyboard.press("F8");
  await expect(code.page.locator(".marker-widget")).toContainText("cuecard(filter_unknown)");
});

test("a Markdown template stays Markdown, and its preview follows a test file on disk", async () => {
  await code.open("fix.md");
  await expectColours("fix.md", "Mend", "failing");
  await expect(code.status).toContainText("Markdown");
  await expect(code.preview.getByRole("status")).toContainText("fix.test.yaml");
  box.write({ "templates/fix.test.yaml": "- name: a\n  arguments: { failing: t1 }\n" });
  await expect(messages()).toHaveText(["Mend t1 now"]);
});

test("other Markdown is left alone", async () => {
  await code.open("README.md");
  await expect(previewButton()).toBeHidden();
  await expect(code.token("README.md", "template")).toHaveText("Not a {{template}}");
  await expect(messages()).toHaveText(["Mend t1 now"]);
});

test("Dotprompt and Jinja get their languages, unless another extension has the file", async () => {
  await code.open("recipe.prompt");
  await expect(code.status).toContainText("Dotprompt (cuecard)");
  await code.open("ours.j2");
  await expect(code.status).toContainText("Jinja (cuecard)");
  await expectColours("ours.j2", "Prose", "{%", "endif");
  await code.open("theirs.jinja2");
  await expect(code.editor("theirs.jinja2").locator(".squiggly-error")).toHaveCount(1);
  await expect(previewButton()).toBeVisible();
  await expect(code.status).toContainText("Other Jinja");
});

test("a Jinja tag that is typed out, or completed, is closed once", async () => {
  await code.open("ours.j2");
  const { keyboard } = code.page;
  await keyboard.press("Control+End");
  await keyboard.type("{% set b = 1 %}{% fo");
  await keyboard.press("Control+Space");
  await code.page.locator(".suggest-widget .monaco-list-row", { hasText: /^for/ }).first().click();
  await expect(code.editor("ours.j2").locator(".view-lines")).toContainText(
    "{% set b = 1 %}{% for item in list %}{% endfor %}",
  );
});
