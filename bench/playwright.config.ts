import { defineConfig } from "@playwright/test";
import journeys from "../playwright.config.ts";

/** Benchmarks of the built site: `DRAINPLAN_SITE=dist npm test -- --config bench`. */
export default defineConfig({ ...journeys, testDir: ".", projects: [{ name: "site" }], timeout: 300_000 });
