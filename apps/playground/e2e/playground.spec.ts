import { expect } from "@playwright/test";
import {
  audit,
  box,
  copied,
  enter,
  openExample,
  paste,
  press,
  pressWhenSettled,
  result,
  settled,
  test,
} from "./page.ts";

const selection = (page) => page.evaluate(() => getSelection().toString());

test("opens on a rendered example under the script policy, and follows typing in both boxes", async ({ page }) => {
  expect((await page.reload()).headers()["content-security-policy"]).toBe("script-src 'self'");
  await expect(result(page)).toContainText("The test parses_crlf fails.");
  await enter(page, "Release {{version}}", "version: 1.10");
  await box(page, "Template").pressSequentially(" today");
  await expect(result(page)).toHaveText("Release 1.10 today");
  await paste(page, "Arguments", '{ "version": 2.50, "spare": 1 }');
  await expect(result(page)).toHaveText("Release 2.50 today");
  await expect(page.getByRole("region", { name: "Warnings" })).toContainText("argument_unused");
  await paste(page, "Arguments", "a: 1\na: 2");
  await expect(result(page)).toContainText("<arguments>:2:1");
});

test("a missing value replaces the result, a click selects it, and another adds it", async ({ page }) => {
  await enter(page, "Hello\nReview {{file}}");
  await expect(result(page)).toContainText("argument_missing prompt.md:2:8");
  await expect(result(page)).toContainText("give file a value under Arguments");
  await expect(result(page)).not.toContainText("Hello");
  await press(page, "argument_missing");
  await expect.poll(() => selection(page)).toBe("{{file}}");
  await press(page, "Add the missing argument");
  await expect(box(page, "Arguments")).toContainText("file:");
  await expect(result(page)).toContainText("Hello");
});

test("the pointer lights source from output and output from source, across partials", async ({ page }) => {
  await openExample(page, "Review a change");
  await result(page).getByText("payments").hover();
  await expect(box(page, "Template").locator(".lit")).toHaveText(["{{ team }}"]);

  await result(page).getByText("src/ledger.ts").hover();
  await expect(box(page, "Template").locator(".lit")).toHaveText(['{{ include "parts/file.prompt" }}']);
  await expect(page.getByRole("figure").locator(".lit")).toHaveText(["{{ file.path }}"]);
  await result(page).getByText("src/ledger.ts").click();
  await expect.poll(() => selection(page)).toBe("{{ file.path }}");

  await box(page, "parts/file.prompt").getByText("change").hover();
  await expect(result(page).locator(".lit")).toHaveText(["allow partial refunds", "store amounts in cents"]);
});

test("the keyboard does the same, and a source out of sight is scrolled to", async ({ page }) => {
  await enter(page, `{{a}} and {{b}}${"\n".repeat(300)}{{c}}`, "a: one\nb: two\nc: three");
  await expect(result(page)).toContainText("three");
  await box(page, "Template").press("ControlOrMeta+Home");
  await expect(result(page).locator(".lit")).toHaveText(["one"]);

  await result(page).getByRole("group").press("End");
  await expect(box(page, "Template").locator(".lit")).toHaveText(["{{c}}"]);
  await expect(box(page, "Template").locator(".lit")).toBeInViewport();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect.poll(() => selection(page)).toBe("{{b}}");
});

test("HTML stays text in the result and in diagnostics, with white space shown or not", async ({ page }) => {
  const html = '<img src=x onerror="alert(1)"><script>alert(2)</script>';
  await enter(page, `${html} {{a}}`, 'a: "<b>{{a}}</b>"');
  await expect(result(page)).toHaveText(`${html} <b>{{a}}</b>`);
  await expect(result(page).locator(".space")).toHaveCount(0);
  await page.getByLabel("White space").check();
  await expect(result(page).locator(".space")).toHaveCount(3);
  await expect(result(page)).toHaveText(`${html} <b>{{a}}</b>`);
  await paste(page, "Arguments", "");
  await expect(result(page).locator("samp")).toContainText(html);
  await expect(page.locator("main").locator("img[src=x], script")).toHaveCount(0);
});

test("compares two models, traces branches, and loads the tokenizer only when asked", async ({ page, context }) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  await page.reload();
  await openExample(page, "two models");
  await expect(result(page).getByRole("group")).toContainText(["<task>", "## Task"]);
  await press(page, "Branches");
  await press(page, 'markdown section "ticket"');
  await expect.poll(() => selection(page)).toBe('{{ section "ticket" }}');
  await press(page, "Stop comparing");

  await enter(page, "hello {{a}}", "a: world");
  await expect(result(page)).toHaveText("hello world");
  expect(requested.join()).not.toContain("count-tokens");
  await press(page, "Tokens");
  await expect(page.getByRole("region", { name: "Tokens" })).toContainText("2 tokens");
  await expect(page.getByRole("row", { name: "a 1" })).toBeVisible();
  expect(requested.join()).toContain("count-tokens");
});

test("takes an offer, a dropped file, and the syntax that front matter names", async ({ page }) => {
  await enter(page, "Hello {name}", "name: there");
  await press(page, /convert/i);
  await expect(result(page)).toHaveText("Hello there");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeff---\r\nsyntax: rich\r\n---\r\n{{ name | upper }}\r\n"], "a.md"));
    return transfer;
  });
  await box(page, "Template").dispatchEvent("drop", { dataTransfer });
  await expect(result(page)).toHaveText("THERE");
  await expect(page.getByLabel("Syntax")).toHaveValue("rich");
  await expect(page.getByLabel("Syntax")).toBeDisabled();
  await press(page, "Undo");
  await expect(result(page)).toHaveText("Hello there");
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 375],
]) {
  test(`axe finds nothing serious in the ${colorScheme} theme, and ${width} px need no sideways scrolling`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await openExample(page, "Review a change");
    for (const button of ["Messages", "Compare", "Tokens"]) await press(page, button);
    await expect(page.getByRole("table").first()).toBeVisible();
    await result(page).getByText("src/ledger.ts").first().hover();
    await audit(page);
    await press(page, "Branches");
    await paste(page, "Arguments", "files: [{ path: a.ts }]");
    await audit(page);
    await press(page, "Examples");
    await audit(page);
  });
}

test("a 300 KB template renders and keeps following the keys", async ({ page }) => {
  await enter(page, `${"A line of a long prompt, with {{a}} in it.\n".repeat(7200)}End:`, "a: value");
  await box(page, "Template").pressSequentially(" typed");
  await expect(result(page)).toContainText("End: typed");
  expect(await result(page).locator("*").count()).toBeLessThan(5000);
});

test("a huge result is cut on the page and copied whole; past a limit it is an error", async ({ page }) => {
  await page.getByLabel("Syntax").selectOption("rich");
  const loops = (depth, body) => `${"{{ for x in xs }}".repeat(depth)}${body}${"{{ end }}".repeat(depth)}`;
  await enter(page, loops(4, "word ".repeat(10)), "xs: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]");
  await expect(result(page)).toContainText("Showing the first 400,000 of 500,000 characters.");
  expect((await copied(page, "Copy Result")).length).toBe(500_000);
  await paste(page, "Template", loops(9, "x"));
  await expect(result(page)).toContainText("limit_exceeded");
});

test("while the worker is stuck, typing goes on, the result looks stale, and a new worker takes over", async ({
  page,
}) => {
  await settled(page);
  await page.workers()[0].evaluate(() => {
    globalThis.onmessage = null;
  });
  await box(page, "Template").press("ControlOrMeta+End");
  await page.keyboard.type("still typing");
  await expect(box(page, "Template")).toContainText("still typing");
  await expect(page.getByText("Rendering…")).toBeVisible();
  await expect(result(page)).not.toHaveCSS("opacity", "1");
  await page.workers()[0].evaluate(() => {
    postMessage("started");
    setTimeout(() => {
      for (;;);
    });
  });
  await expect(result(page)).toContainText("still typing");
  await expect(result(page)).toHaveCSS("opacity", "1");
});

test("a style puts its system text first, and lint findings stand under the result", async ({ page }) => {
  await box(page, "Template").fill("Fix {{a}} {% if b %}");
  await box(page, "Arguments").fill("a: this");
  await expect(result(page)).toHaveText("Fix this {% if b %}");
  await expect(page.getByRole("region", { name: "Warnings" })).toContainText("prompt.md:1:11");

  await page.getByRole("combobox", { name: "Output style" }).selectOption("concise");
  await expect(result(page)).toContainText(/# Output style: concise.*Fix this/s);
  await result(page).getByText("this", { exact: true }).hover();
  await expect(box(page, "Template").locator(".lit")).toHaveText(["{{a}}"]);
});

test("one click renders pasted Jinja or Dotprompt, and the next prompt has the usual syntax again", async ({
  page,
}) => {
  await paste(page, "Template", "{% for doc in docs %}{{ loop.index }}. {{ doc.title }}{% endfor %}");
  await pressWhenSettled(page, "Render as Jinja");
  await expect(result(page)).toHaveText("1. <docs.title>");
  await expect(page.getByRole("tab")).toHaveText("prompt.jinja");
  await expect(page.getByRole("region", { name: "Warnings" })).toHaveCount(0);

  await paste(page, "Template", "---\ninput:\n  default: { who: you }\n---\n{{#if who}}Hello {{who}}{{/if}}");
  await expect(page.getByLabel("Syntax")).toHaveValue("plain");
  await pressWhenSettled(page, "Render as Dotprompt");
  await expect(result(page)).toHaveText("Hello you");
});
