import { defineConfig } from "@playwright/test";
import { findChromium } from "../../tooling/scripts/chromium.mjs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/serve-build.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: process.env.PLAYGROUND_URL,
    launchOptions: { executablePath: findChromium(), args: ["--disable-background-networking"] },
  },
});
