import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { App } from "./app.ts";
import { DrainTab } from "./drain.ts";
import { serve, SINGLE_FILE } from "./site.ts";

export { expect };

/** A journey starts on the Drain tab's first screen, and fails if the page logs an error or makes a request after loading. */
export const test = base.extend<{ app: App; drain: DrainTab; fromFile: boolean }, { site: string }>({
  fromFile: [false, { option: true }],
  site: [
    async ({}, use) => {
      const { url, close } = await serve();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  app: [
    async ({ page, site, fromFile }, use) => {
      const app = new App(page, fromFile ? pathToFileURL(SINGLE_FILE).href : site);
      await app.open(`${app.url}#drain`);
      await use(app);
      expect(app.faults).toEqual([]);
    },
    { auto: true },
  ],
  drain: ({ page }, use) => use(new DrainTab(page)),
});
