import { inflateSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";

export const stored = (page: Page): Promise<string> => page.evaluate(() => JSON.stringify(localStorage));

/** Whether leaving the page would ask first. */
export const warns = (page: Page): Promise<boolean> =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

export const keepSwitch = (page: Page): Locator => page.getByRole("switch", { name: "Keep this in my browser" });

/** The scenario file in a link. */
export const unpack = (link: string): string =>
  inflateSync(Buffer.from(link.split("scenario=1.")[1], "base64url")).toString();
