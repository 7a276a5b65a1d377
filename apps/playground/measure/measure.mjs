// Measures the production build in Chromium: the script loaded before the first result, and the time from a key to its result.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { cpus } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium } from "../../../tooling/scripts/chromium.mjs";

const DIST = join(import.meta.dirname, "../dist");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const KEYSTROKES = 60;
const LINE = "Check {{file}} against the rules of the project, and say what you would change and why.\n";

// Counting at the server sees the worker's scripts too.
const scriptBytes = new Map();
const server = createServer(({ url }, response) => {
  const path = url === "/" ? "/index.html" : url;
  const content = readFileSync(join(DIST, path));
  if (extname(path) === ".js") scriptBytes.set(path, gzipSync(content).length);
  // Nothing that the page asks for after its worker is sent until there is a result, so the first result cannot need it.
  const send = () => response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(content);
  if (firstBytes === 0 || extname(path) !== ".js") send();
  else hasResult.promise.then(send);
  if (path.includes("/worker-")) firstBytes ||= totalBytes();
});
const totalBytes = () => [...scriptBytes.values()].reduce((sum, bytes) => sum + bytes, 0);
const hasResult = {};
hasResult.promise = new Promise((resolve) => Object.assign(hasResult, { resolve }));
let firstBytes = 0;
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });

try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const result = page.getByRole("region", { name: "Result", exact: true });
  const template = page.getByRole("textbox", { name: "Template", exact: true });
  await result.getByText("parses_crlf").first().waitFor();
  hasResult.resolve();
  await template.locator("[class^=syntax-]").first().waitFor();
  const colouredBytes = totalBytes();
  await page.getByRole("textbox", { name: "Arguments", exact: true }).fill("file: src/first-render.ts");
  await template.fill(`<>\n${LINE.repeat(Math.ceil(10_240 / LINE.length))}`);
  await result.getByText("src/first-render.ts").first().waitFor();

  await template.press("Control+Home");
  await template.press("ArrowRight");
  const delays = [];
  for (let typed = 1; typed <= KEYSTROKES; typed++) {
    await result.evaluate(watchForResult, `<${"x".repeat(typed)}>`);
    await page.keyboard.press("x");
    delays.push(await page.evaluate(() => window.delay));
  }
  delays.sort((a, b) => a - b);
  const at = (share) => `${Math.round(delays[Math.ceil(share * KEYSTROKES) - 1])} ms`;
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
  console.log(`Script loaded before the first result, gzipped: ${(firstBytes / 1000).toFixed(0)} kB`);
  console.log(
    `With colours, completion and the other syntaxes, which follow it: ${(colouredBytes / 1000).toFixed(0)} kB`,
  );
  console.log(
    `Key to painted result, 10 KB template: median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)} (within 100)`,
  );
} finally {
  await browser.close();
  server.close();
}

/**
 * Runs in the page. Sets `window.delay` to the time from the next key until the frame that shows `expected`.
 * @param {Element} region
 * @param {string} expected
 * @returns {void}
 */
function watchForResult(region, expected) {
  window.delay = new Promise((resolve) => {
    let pressedAt = 0;
    addEventListener(
      "keydown",
      (event) => {
        pressedAt = event.timeStamp;
      },
      { once: true, capture: true },
    );
    const observer = new MutationObserver(() => {
      if (!region.textContent.includes(expected)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
    });
    observer.observe(region, { subtree: true, childList: true, characterData: true });
  });
}
