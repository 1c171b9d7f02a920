import { defineConfig } from "@playwright/test";
import { shellOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 3,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: shellOptions, locale: "en-GB", actionTimeout: 20_000, viewport: { width: 900, height: 640 }, serviceWorkers: "block" },
});
