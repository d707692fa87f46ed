import { readFileSync } from "node:fs";
import { App } from "./support/app.ts";
import { DrainTab } from "./support/drain.ts";
import { expect, test } from "./support/journey.ts";
import { list, node, pod, twoNodes } from "./support/objects.ts";
import { RolloutTab } from "./support/rollout.ts";
import { keepSwitch, stored, unpack, warns } from "./support/storage.ts";

const LESSON = readFileSync("public/lessons/06-outage.yaml", "utf8");
const AIMED = "kubectl drain worker-b2 --ignore-daemonsets --force --context=acme --server=https://acme.example";
const OF_SHOP = /worker-[abc]\d|acme|storefront/;

test("a lesson's link holds the lesson alone, from its first step, and is not lost unasked", async ({
  app,
  drain,
  page,
}) => {
  await app.example("shop");
  await drain.command.fill(AIMED);
  await app.tab("Rollout");
  await new RolloutTab(page).press("Start from", "Numbers");
  expect(unpack((await app.share()).link)).not.toMatch(OF_SHOP);

  await app.tab("Learn");
  await app.choose({ "lesson.yaml": LESSON });
  await app.button(/^Step 2/).click();
  expect(await warns(page)).toBe(true);
  const { link, file } = await app.share();
  expect(unpack(link) + file).not.toMatch(OF_SHOP);
  expect(JSON.parse(file).items).toMatchObject([{ settings: { step: 0 }, view: {} }]);

  await app.open(link);
  await expect(app.button(/^Step 2/)).toBeVisible();
  await expect(drain.cluster).toBeHidden();
  expect(await warns(page)).toBe(false);
  await app.button(/^Step 2/).click();
  await expect.poll(() => warns(page)).toBe(true);
});

test("nothing of a closed cluster remains, but Back brings it all back", async ({ app, drain, page }) => {
  await app.example("shop");
  await drain.command.fill(AIMED);
  await app.tab("Rollout");
  await page.getByRole("combobox", { name: "Workload to roll" }).selectOption("deployment/storefront (shop)");
  await app.tab("Maintenance");
  await page.getByText("By label or hostfile").click();
  await drain.field("Hostfile").fill("worker-a2\nworker-c2");
  await expect(app.answer).toContainText("2");
  await app.button("Change cluster").click();
  await page.goBack();
  await expect(drain.field("Hostfile")).toHaveValue("worker-a2\nworker-c2");
  await app.button("Change cluster").click();

  await app.paste(list(node("worker-a2"), node("other-2"), pod("web-1", "other-2")));
  await expect(page.getByRole("table", { name: "Nodes over time" }).locator(".name")).toHaveCount(2);
  await app.button("Shell runbook").click();
  await expect(drain.field("kubectl context")).toHaveValue("");
  await app.tab("Drain");
  await expect(drain.command).toHaveValue("kubectl drain other-2 --ignore-daemonsets --force");
  await app.button("Share").click();
  await keepSwitch(page).check();
  await expect.poll(() => stored(page)).toContain("other-2");
  expect(await stored(page)).not.toMatch(/worker-[bc]|acme|storefront/);
});

test("the switch says whether a copy is kept, after Back and in every browser tab", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes()));
  await app.button("Share").click();
  await keepSwitch(page).check();
  await expect.poll(() => stored(page)).toContain("node-1");
  await page.keyboard.press("Escape");
  await app.button("Change cluster").click();
  await page.goBack();
  await app.button("Share").click();
  await expect(keepSwitch(page)).toBeChecked();
  await page.keyboard.press("Escape");

  const other = new App(await page.context().newPage(), app.url);
  await other.open();
  await expect(new DrainTab(other.page).cluster).toBeVisible();
  await other.button("Share").click();
  await keepSwitch(other.page).uncheck();
  await page.bringToFront();
  await drain.pick("node-2");
  await app.button("Share").click();
  await expect(keepSwitch(page)).not.toBeChecked();
  expect(await stored(page)).toBe("{}");
  expect(await warns(page)).toBe(true);
});
