// Finds a browser for the playground's tests.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { ROOT, succeeds } from "./workspace.mjs";

// The headless shell builds no window for each test, and so takes about half the processor time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

const HOW_TO_GET_ONE = `  Debian:    sudo apt-get install chromium-headless-shell
  Fedora:    sudo dnf install chromium
  Anywhere:  set CHROMIUM_PATH to the executable of an installed Chrome, Chromium or Edge`;

/**
 * CHROMIUM_PATH, else the first Chromium on the PATH. Undefined leaves the choice to Playwright.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH) return resolve(ROOT, CHROMIUM_PATH);
  const folders = PATH.split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/**
 * Falls back on Playwright's own build, and ends the process with instructions when there is no browser to be had.
 * @returns {void}
 */
export function ensureChromium() {
  const found = findChromium();
  if (found !== undefined) {
    if (!isExecutable(found)) stop(`CHROMIUM_PATH names ${found}, which is not an executable file`);
    return;
  }
  console.error("No Chromium on the PATH: using Playwright's, which is downloaded once.");
  if (!succeeds("pnpm --filter @cuecard/playground exec playwright install --only-shell chromium")) {
    stop("the browser tests need Chromium, and it could not be downloaded");
  }
}

/**
 * @param {string} problem
 * @returns {never}
 */
function stop(problem) {
  console.error(`error: ${problem}\nDo one of these, then run \`npm test\` again:\n${HOW_TO_GET_ONE}`);
  process.exit(1);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
