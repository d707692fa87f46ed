// Opens a page in a Chromium of its own, and measures it from inside and from outside.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ before: number, peak: number }} Megabytes The renderer's resident memory, workers included. */

/**
 * Nothing is warm: each call starts a browser, as a user who opens the page for one cluster would find it.
 * @template T
 * @param {(page: Page) => Promise<unknown>} open Not measured.
 * @param {(page: Page) => Promise<T>} work
 * @returns {Promise<T & Megabytes>}
 */
export async function measure(open, work) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(240_000);
    await open(page);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    // Makes Linux forget the peak so far.
    for (const id of renderers) writeFileSync(`/proc/${id}/clear_refs`, "5");
    const before = renderers.map(peakOf);
    const result = await work(page);
    const memory = renderers.map((id, n) => ({ before: before[n], peak: peakOf(id) }));
    return { ...result, ...memory.reduce((most, next) => (growth(next) > growth(most) ? next : most)) };
  } finally {
    await browser.close();
  }
}

/** @param {Megabytes} memory */
function growth({ before, peak }) {
  return peak - before;
}

/** @param {number} id */
function peakOf(id) {
  return (Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) * 1024) / 1e6;
}

/**
 * Milliseconds from choosing the file until the page says what cluster it holds.
 * @param {Page} page
 * @param {string} file
 */
export async function load(page, file) {
  const watch = await page.evaluateHandle(() => {
    let chosen = 0;
    addEventListener("change", () => (chosen = performance.now()), { capture: true, once: true });
    /** @type {Promise<number>} */
    const loaded = new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(".cluster-bar")) return;
        observer.disconnect();
        done(performance.now() - chosen);
      }).observe(document.body, { childList: true, subtree: true });
    });
    return { loaded };
  });
  await choose(page, file);
  return watch.evaluate(({ loaded }) => loaded);
}

/** @param {Page} page @param {string} file */
export function choose(page, file) {
  return page.locator("input[type=file]:not([webkitdirectory])").first().setInputFiles(file);
}

/**
 * Milliseconds from a click until the new answer has been painted.
 * @param {import("@playwright/test").Locator} control
 * @returns {Promise<number>}
 */
export function respond(control) {
  return control.evaluate(
    (/** @type {HTMLElement} */ element) =>
      new Promise((done) => {
        const results = /** @type {Element} */ (document.querySelector(".results"));
        const clicked = performance.now();
        new MutationObserver((_, observer) => {
          if (results.ariaBusy !== "false") return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - clicked)));
        }).observe(results, { attributeFilter: ["aria-busy"] });
        element.click();
      }),
  );
}

/**
 * Starts to watch the main thread. The function returned gives its longest task, or 0 if none reached 50 ms.
 * @param {Page} page
 */
export async function watchFreezes(page) {
  const tasks = await page.evaluateHandle(() => {
    const lengths = [0];
    new PerformanceObserver((list) => lengths.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return lengths;
  });
  return () => tasks.evaluate((lengths) => Math.max(...lengths));
}
