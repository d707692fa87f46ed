import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/journey.ts";
import { findProgram } from "./support/programs.ts";
import { SINGLE_FILE } from "./support/site.ts";

const ADDRESS = pathToFileURL(SINGLE_FILE).href;

test("the site offers the single file", async ({ app, page }) => {
  const saved = await app.download(page.getByRole("link", { name: "Download drainplan as one file" }));
  expect(saved === readFileSync(SINGLE_FILE, "utf8")).toBe(true);
});

test("its policy forbids connections, from the page and from the worker", async ({ app, page, site }) => {
  await app.open(ADDRESS);
  await app.example("edge");
  // Without the policy, this request to the journey's own server would succeed.
  const request = (site: string) =>
    fetch(site, { mode: "no-cors" }).then(
      () => "sent",
      () => "refused",
    );
  expect(await page.evaluate(request, site)).toBe("refused");
  expect(await page.workers()[0].evaluate(request, site)).toBe("refused");
  await expect.poll(() => app.faults.join()).toContain("connect-src 'none'");
  app.faults.length = 0;
});

// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.
test("it loads and answers in Firefox", async () => {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox", "firefox-esr");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await firefox.newPage();
    await page.goto(ADDRESS);
    await page.locator("[data-example=deadlock]").click();
    await page.waitForSelector(".headline.is-fail");
    expect(await page.$eval(".headline h1", (heading) => heading.textContent)).toContain("waits for the budget");
  } finally {
    await firefox.close();
  }
});
