import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/support/programs.ts";
import { SINGLE_FILE } from "./tests/support/site.ts";

/** The main journeys run a second time: from the single file, with the network off. */
const OFFLINE = {
  name: "single-file",
  testMatch: /\b(paste|nodes|flags|deadlock|history|worker-death|sharing|rollout|maintenance|review|learn)\.spec\.ts/,
  use: { fromFile: true, offline: true },
};

export default defineConfig<{ fromFile: boolean }>({
  testDir: "tests",
  reporter: "list",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // A development build has no single file, which single-file.spec.ts then reports.
  projects: [{ name: "site" }, ...(existsSync(SINGLE_FILE) ? [OFFLINE] : [])],
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
    // With neither, Playwright uses the Chromium that it downloaded.
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    },
  },
});
