import { expect } from "@playwright/test";
import {
  aidsLoaded,
  box,
  copied,
  drop,
  enter,
  openExample,
  paste,
  press,
  pressWhenSettled,
  result,
  test,
  textOf,
  typeSlowly,
} from "./page.ts";

test("what is typed key by key is what the editors hold", async ({ page }) => {
  await aidsLoaded(page);
  for (const [name, text] of [
    ["Template", "$ARGUMENTS\n  {{name}}\n$\n{{n}}"],
    ["Arguments", '{\n  "name": "Ada",\n  "n": 1\n}'],
    ["Arguments", "x:\n  y: 1\n\nn\nname: Ada"],
  ]) {
    await typeSlowly(page, name, text);
    expect(await textOf(page, name)).toBe(text);
  }
});

test("Enter takes a completion that was asked for or moved to, and Tab takes any", async ({ page }) => {
  await aidsLoaded(page);
  await enter(page, "{{recipient}}");
  await expect(result(page)).toContainText("recipient");
  for (const keys of [
    ["Control+Space", "Enter"],
    ["r", "ArrowDown", "Enter"],
    ["r", "Tab"],
  ]) {
    await paste(page, "Arguments", "");
    await expect(page.getByRole("listbox")).toHaveCount(0);
    for (const key of keys) {
      await page.keyboard.press(key);
      if (key === keys.at(-1)) break;
      await expect(page.getByRole("option", { name: "recipient" })).toBeVisible();
      // A list ignores keys in its first 75 ms.
      await page.waitForTimeout(150);
    }
    expect(await textOf(page, "Arguments")).toBe("recipient: ");
  }
});

test("Enter twice on a value erases nothing", async ({ page }) => {
  await enter(page, "{{a}} stays", "a: this");
  await expect(result(page)).toHaveText("this stays");
  await result(page).getByRole("group").press("Home");
  await page.keyboard.press("Enter");
  await expect(box(page, "Template")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type(">");
  expect(await textOf(page, "Template")).toBe(">{{a}} stays");
});

test("a stand-in has the shape that is read, and typing replaces it", async ({ page }) => {
  await page.getByLabel("Syntax").selectOption("rich");
  await enter(page, "Hi {{ user.name }}");
  await expect(result(page)).toContainText("no value for user");
  await pressWhenSettled(page, "Add the missing argument");
  await expect(box(page, "Arguments")).toBeFocused();
  await page.keyboard.type("Ada");
  await expect(result(page)).toHaveText("Hi Ada");
});

test("an offer that was taken or declined ends with its prompt", async ({ page }) => {
  await enter(page, "Move $ARGUMENTS[0] to $ARGUMENTS[1].", "$ARGUMENTS: [a, b]");
  await pressWhenSettled(page, "Switch to agent");
  await box(page, "Template").pressSequentially("!");
  await expect(result(page)).toContainText("Move a to b.");
  await page.reload();
  await paste(page, "Template", "Hello {{name}}");
  await expect(result(page)).toContainText("argument_missing");

  await paste(page, "Template", "Hello {name}");
  await press(page, "No thanks");
  await box(page, "Template").pressSequentially(" again");
  await expect(result(page)).toContainText("Hello {name} again");
  await expect(page.getByRole("button", { name: "Convert" })).toHaveCount(0);
  await paste(page, "Template", "Bye {name}");
  await expect(page.getByRole("button", { name: "Convert" })).toBeVisible();
});

test("a file that is dropped on its tab replaces it", async ({ page }) => {
  await openExample(page, "Review a change");
  await drop(page.getByRole("tab", { name: "parts/file.prompt" }), { "file.prompt": "New {{ file.path }}" });
  await expect(result(page)).toContainText("New src/ledger.ts");
  await expect(page.getByRole("tab")).toHaveCount(2);
});

test("copying needs no server, even after a copy that failed", async ({ page, context }) => {
  await enter(page, "Hi {{a}}", "a: [");
  await expect(result(page)).toContainText("<arguments>");
  await context.route("**", (route) => route.abort());
  await press(page, "Copy CLI command");
  await expect(page.getByRole("alert")).toContainText("Could not copy");
  await paste(page, "Arguments", "a: you");
  expect(await copied(page, "Copy CLI command")).toContain("a=you");
});

test("with one side of a comparison broken, the page does not say that nothing is rendered", async ({ page }) => {
  await page.getByLabel("Syntax").selectOption("rich");
  await enter(page, "{{ if llm }}{{ llm.family }}{{ else }}{{ gone }}{{ end }}");
  await press(page, "Compare");
  await expect(result(page).getByRole("group")).toContainText("claude");
  await expect(result(page)).toContainText("argument_missing");
  await expect(page.getByText("Nothing is rendered")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Branches" })).toContainText("– | 1");
});
