import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { box, paste, result } from "./page.ts";

const FIRST_SCRIPTS = /\/(?:index|worker)-[^/]*\.js$/;
const JINJA = { syntax: "jinja", template: "{% for n in [1, 2] %}<{{ n * 2 }}>{% endfor %}", values: "" };
const linkTo = (session) => `./#v1=${deflateSync(JSON.stringify(session)).toString("base64url")}`;

/** Handles each script but the page's first and the worker's. */
const routeLaterScripts = (context, handle) =>
  context.route(({ pathname }) => pathname.endsWith(".js") && !FIRST_SCRIPTS.test(pathname), handle);

test("the first result needs no other syntax, and a pasted one waits for its parser", async ({ page, context }) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await routeLaterScripts(context, (route) => released.then(() => route.continue()));
  const workerScript = context.waitForEvent("response", (response) => response.url().includes("/worker-"));
  await page.goto("./");
  await expect(result(page)).toContainText("parses_crlf");
  const script = await (await workerScript).text();
  expect(script).toContain("argument_missing");
  for (const word of ["selectattr", "a decorator is not supported"]) expect(script).not.toContain(word);

  await page.getByLabel("Syntax").selectOption("dotprompt");
  await paste(page, "Template", "{{#if test}}<{{test}}>{{/if}}");
  await expect(result(page)).toHaveAttribute("aria-busy", "true");
  release();
  await expect(result(page)).toContainText("<parses_crlf>");
});

test("a parser that does not load is reported, and is tried again with the next key", async ({ page, context }) => {
  await routeLaterScripts(context, (route) => route.abort());
  await page.goto(linkTo(JINJA));
  await expect(result(page)).toContainText("Nothing was rendered");
  await context.unrouteAll();
  await box(page, "Template").press("End");
  await page.keyboard.type("!");
  await expect(result(page)).toContainText("<2><4>!");
});
