// For tooling/clients/vscode, which has no dependencies of its own.
export { type Browser, chromium, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
