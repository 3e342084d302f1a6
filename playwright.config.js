import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions, locale: "en-US", viewport: { width: 1280, height: 900 } },
});
