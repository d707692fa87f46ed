import { readFileSync, writeFileSync } from "node:fs";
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

test("it is under 4 MB", () => {
  expect(readFileSync(SINGLE_FILE).length).toBeLessThan(4e6);
});

const EDITORS: Record<string, (text: string) => string | Buffer> = {
  "Windows line ends and a byte-order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "trimmed lines, spaces for tabs and no control characters": (text) =>
    text
      .replace(/[ \t]+$/gm, "")
      .replaceAll("\t", "    ")
      .replace(/[\0-\x08\x0b-\x1f\x7f]/g, ""),
};

for (const [way, save] of Object.entries(EDITORS)) {
  test(`it works after an editor saves it with ${way}`, async ({ app }, info) => {
    const copy = info.outputPath("drainplan.html");
    writeFileSync(copy, save(readFileSync(SINGLE_FILE, "utf8")));
    await app.open(pathToFileURL(copy).href);
    await app.example("deadlock");
    await app.expectState("fail");
  });
}

test("a damaged copy says so", async ({ context }, info) => {
  const [copy, page] = [info.outputPath("drainplan.html"), await context.newPage()];
  writeFileSync(copy, readFileSync(SINGLE_FILE, "utf8").replace(/(id="packed-module".*\n.*\n).*\n/, "$1"));
  await page.goto(pathToFileURL(copy).href);
  await expect(page.getByRole("status")).toContainText("this file is damaged");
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
    expect(await page.$eval(".headline h1", (heading) => heading.textContent)).toContain("waits for PDB");
  } finally {
    await firefox.close();
  }
});
