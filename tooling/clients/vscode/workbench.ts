// VS Code in a browser, with the packed extension installed, on a sandbox's project.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import {
  type Browser,
  expect as check,
  chromium,
  type FrameLocator,
  type Locator,
  type Page,
} from "../../../apps/vscode/test/browser.ts";
import { findChromium } from "../../scripts/chromium.mjs";
import type { Sandbox } from "../support/sandbox.ts";

const PACK = join(import.meta.dirname, "../../../apps/vscode/pack.mjs");
/** The tests have a network of their own, so any port is free. */
const ADDRESS = "127.0.0.1:8123";
const PATIENCE_MS = 60_000;

const SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  // The theme follows the browser's colour scheme.
  "window.autoDetectColorScheme": true,
  // With no question, the folder stays in Restricted Mode.
  "security.workspace.trust.startupPrompt": "never",
};

export const expect = check.configure({ timeout: PATIENCE_MS });

export class Workbench {
  page!: Page;
  #server?: ChildProcess;
  #browser?: Browser;

  /** `box.home` may hold other extensions, in `extensions/`. */
  async start(box: Sandbox): Promise<void> {
    const program = process.env.CODE_SERVER;
    if (!program) throw new Error("code-server is not installed; start these tests with `npm run test:clients`");
    const env = { PATH: `${dirname(program)}:/usr/bin:/bin`, HOME: box.home };
    const vsix = join(box.home, "cuecard.vsix");
    const flags = ["--user-data-dir", join(box.home, "data"), "--extensions-dir", join(box.home, "extensions")];
    flags.push("--disable-telemetry", "--disable-update-check");
    box.write({ "data/User/settings.json": JSON.stringify(SETTINGS) }, box.home);
    expect(await box.run(process.execPath, [PACK, vsix])).toMatchObject({ isSuccess: true });
    expect(await box.run(program, [...flags, "--install-extension", vsix], env)).toMatchObject({ isSuccess: true });

    // A group of its own, so that its helpers end with it.
    const words = [...flags, "--bind-addr", ADDRESS, "--auth", "none"];
    this.#server = spawn(program, words, { env, cwd: box.project, detached: true, stdio: "ignore" });
    const isUp = () => fetch(`http://${ADDRESS}/healthz`).then(Boolean, () => false);
    await expect.poll(isUp).toBe(true);

    this.#browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-background-networking"],
    });
    this.page = await this.#browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme: "dark" });
    this.page.setDefaultTimeout(PATIENCE_MS);
    await this.page.goto(`http://${ADDRESS}/?folder=${encodeURIComponent(box.project)}`);
    await this.page.getByRole("treeitem").first().waitFor();
  }

  async stop(): Promise<void> {
    await this.#browser?.close();
    if (!this.#server?.pid) return;
    process.kill(-this.#server.pid, "SIGKILL");
    await once(this.#server, "close");
  }

  get preview(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  get status(): Locator {
    return this.page.locator(".statusbar");
  }

  /** The editor of the file with this name. */
  editor(name: string): Locator {
    return this.page.locator(`.monaco-editor[data-uri$="/${name}"]`);
  }

  /** The smallest piece of a file's text that holds the word. */
  token(name: string, word: string | RegExp): Locator {
    return this.editor(name).locator(".view-line span > span", { hasText: word }).first();
  }

  async colourOf(name: string, word: string | RegExp): Promise<string> {
    const token = this.token(name, word);
    const colour = await token.evaluate((span) => span.ownerDocument.defaultView.getComputedStyle(span).color);
    // A line that has just been drawn anew leaves a piece with no style.
    return colour || this.colourOf(name, word);
  }

  /** In the first group of editors. */
  async open(name: string): Promise<void> {
    await this.page
      .locator(".editor-group-container")
      .first()
      .click({ position: { x: 100, y: 400 } });
    await this.page.keyboard.press("Control+P");
    await this.page.locator(".quick-input-box input").fill(name);
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: name }).first().click();
    await this.editor(name).waitFor();
  }
}
