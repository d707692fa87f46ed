import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/support/programs.ts";

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
    // With neither, Playwright uses the Chromium that it downloaded.
    launchOptions: { executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome") },
  },
});
