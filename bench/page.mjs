// The page's rows of the table in docs/performance.md. INPUTS is the folder that scripts/bench fills.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { choose, load, measure, respond, watchFreezes } from "./browser.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 3;
const PARTS = { yaml, largest, clicks, size };

const [site, inputs, ...parts] = process.argv.slice(2);
if (!inputs) throw new Error(`usage: node bench/page.mjs SITE INPUTS [${Object.keys(PARTS).join("|")}]...`);
const singleFile = resolve(site, "drainplan.html");
for (const [name, part] of Object.entries(PARTS)) {
  if (parts.length === 0 || parts.includes(name)) await part();
}

async function yaml() {
  const { ours, theirs } = await race("167.yaml");
  row("YAML to loaded cluster, 5,000 pods", "1.3 times as fast as js-yaml", ours * 1.3 <= theirs, speeds(ours, theirs));
}

async function largest() {
  const file = join(inputs, "5000.json");
  const { ms, freeze, peak } = await measure(openApp, async (page) => {
    const longestTask = await watchFreezes(page);
    await choose(page, file);
    await page.getByText(/^[1-9]\d* of \d+ MB/).waitFor();
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("progressbar").waitFor({ state: "hidden" });
    const ms = await load(page, file);
    await answered(page);
    await page.getByRole("group", { name: "Nodes" }).evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await page.getByRole("searchbox", { name: /^Search by name/ }).fill("node-432");
    await respond(page.locator('[data-node="node-4321"] button'));
    for (const name of ["Timeline", "Cluster", "kubectl output"]) {
      await page.getByRole("tab", { name, exact: true }).click();
      await page.waitForTimeout(1500);
    }
    return { ms, freeze: await longestTask() };
  });
  row("150,000 pods in the browser", "under 1 GB", peak < 1000, `${whole(peak)} MB; loaded in ${whole(ms / 1000)} s`);
  row("Its longest freeze", "100 ms", freeze <= 100, freeze ? `${whole(freeze)} ms` : "under 50 ms");
}

async function clicks() {
  const { flags, nodes } = await measure(openApp, async (page) => {
    await load(page, join(inputs, "167.json"));
    await answered(page);
    const [flags, nodes] = /** @type {number[][]} */ ([[], []]);
    for (let n = 1; n <= 9; n++) {
      // The flag starts every node's verdict afresh, so the node is picked while the worker is busy.
      flags.push(await respond(page.getByRole("switch", { name: "--force", exact: true })));
      nodes.push(await respond(page.locator(".node:not(.chosen) button").nth(n % 3)));
    }
    return { flags, nodes };
  });
  for (const [what, times] of Object.entries({ "Flipping a flag": flags, "Picking a node": nodes })) {
    const median = times.toSorted((a, b) => a - b)[times.length >> 1];
    row(`${what}, 5,000 pods`, "100 ms", median <= 100, `${whole(median)} ms; slowest ${whole(Math.max(...times))} ms`);
  }
}

async function size() {
  const bytes = statSync(singleFile).size;
  row("The single HTML file", "4 MB", bytes < 4e6, `${(bytes / 1e6).toFixed(2)} MB`);
}

/** The page and the baseline take turns, so that other work on the machine slows both. @param {string} name */
async function race(name) {
  const file = join(inputs, name);
  const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < RUNS; run++) {
    ours.push((await measure(openApp, async (page) => ({ ms: await load(page, file) }))).ms);
    theirs.push((await measure(openBaseline, async (page) => ({ ms: await parse(page, file) }))).ms);
  }
  return { ours: Math.min(...ours), theirs: Math.min(...theirs) };
}

/** @param {Page} page */
async function openApp(page) {
  await page.goto(`${pathToFileURL(singleFile).href}#drain`);
  await page.getByRole("textbox", { name: "kubectl output" }).waitFor();
  // Nobody has chosen a file sooner than this.
  await page.waitForTimeout(500);
}

/** @param {Page} page */
function answered(page) {
  return page.locator('.results[aria-busy="false"] h1').waitFor();
}

/** @param {Page} page */
async function openBaseline(page) {
  await page.setContent('<input type="file">');
  await page.addScriptTag({
    path: join(dirname(createRequire(import.meta.url).resolve("js-yaml")), "dist/js-yaml.min.js"),
  });
}

/** Milliseconds to parse the file's text. Reading it from the disk is not counted. @param {Page} page @param {string} file */
async function parse(page, file) {
  await choose(page, file);
  return page.locator("input").evaluate(async (/** @type {HTMLInputElement} */ input) => {
    const [file] = Array.from(input.files ?? []);
    const text = await file.text();
    const start = performance.now();
    const { items } = Reflect.get(globalThis, "jsyaml").load(text);
    if (items.length < 5000) throw new Error(`${file.name} has only ${items.length} objects`);
    return performance.now() - start;
  });
}

/** @param {number} ours @param {number} theirs */
function speeds(ours, theirs) {
  return `${whole(ours)} ms against ${whole(theirs)} ms: ${(theirs / ours).toFixed(2)} times as fast`;
}

/** @param {number} number */
function whole(number) {
  return Math.round(number).toLocaleString("en");
}

/** @param {string} what @param {string} target @param {boolean} holds @param {string} measured */
function row(what, target, holds, measured) {
  console.log(`| ${what} | ${target} | ${measured} | ${holds ? "yes" : "**no**"} |`);
}
