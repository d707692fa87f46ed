// The page's rows of the table in docs/performance.md. INPUTS is the folder that scripts/bench fills.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { choose, growth, load, measure, respond, watchFreezes } from "./browser.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 3;
const PARTS = { yaml, json, largest, clicks, size };

const [site, inputs, ...parts] = process.argv.slice(2);
if (!inputs) throw new Error(`usage: node bench/page.mjs SITE INPUTS [${Object.keys(PARTS).join("|")}]...`);
const singleFile = resolve(site, "drainplan.html");
for (const [name, part] of Object.entries(PARTS)) {
  if (parts.length === 0 || parts.includes(name)) await part();
}

async function yaml() {
  const { ours, theirs } = await race("167.yaml");
  row(
    "YAML to loaded cluster, 5,000 pods",
    "1.3 times as fast as js-yaml",
    ours.ms * 1.3 <= theirs.ms,
    speeds(ours.ms, theirs.ms),
  );
  const measured = `${whole(ours.mb)} MB against ${whole(theirs.mb)} MB: ${whole((100 * ours.mb) / theirs.mb)}%`;
  row("Its memory", "20% of js-yaml's", ours.mb * 5 <= theirs.mb, measured);
}

async function json() {
  const { ours, theirs } = await race("167.json");
  row(
    "JSON to loaded cluster, 5,000 pods",
    "as fast as `JSON.parse`",
    ours.ms <= theirs.ms,
    speeds(ours.ms, theirs.ms),
  );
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
  row("The single HTML file", "1.5 MB", bytes <= 1.5e6, `${(bytes / 1e6).toFixed(2)} MB`);
}

/** The page and the baseline take turns, so that other work on the machine slows both. @param {string} name */
async function race(name) {
  const file = join(inputs, name);
  const [ours, theirs] = /** @type {{ ms: number, before: number, peak: number }[][]} */ ([[], []]);
  for (let run = 0; run < RUNS; run++) {
    ours.push(await measure(openApp, async (page) => ({ ms: await load(page, file) })));
    theirs.push(await measure(openBaseline, async (page) => ({ ms: await parse(page, file) })));
  }
  const best = (/** @type {typeof ours} */ runs) => ({
    ms: Math.min(...runs.map(({ ms }) => ms)),
    mb: Math.min(...runs.map(growth)),
  });
  return { ours: best(ours), theirs: best(theirs) };
}

/** @param {Page} page */
async function openApp(page) {
  await page.goto(pathToFileURL(singleFile).href);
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
    const { items } = file.name.endsWith(".json") ? JSON.parse(text) : Reflect.get(globalThis, "jsyaml").load(text);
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
