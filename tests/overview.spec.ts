import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";

const CLUSTER = readFileSync("cli/tests/findings/inputs/check.yaml", "utf8");

test("the production example lists what to fix, and each row leads to its drain", async ({ app, drain, page }) => {
  test.slow();
  await page.locator("[data-example=production]").click();
  await expect(app.answer).toContainText("NOT READY: 4 workloads would hang", { timeout: 60_000 });
  const ledger = page.locator('[data-subject="payments/ledger-api"]');
  await expect(ledger).toContainText("is full, so raise that first");
  await expect(page.getByRole("region", { name: "Nodes by pool and zone" }).getByRole("button")).toHaveCount(40);

  await page.getByRole("searchbox").fill("team=payments");
  await expect(page.locator('[data-subject="checkout/cart"]')).toHaveCount(0);
  await ledger.getByRole("button", { name: /Show me/ }).click();
  await app.expectState("fail");
  await expect(drain.findings).toContainText("ledger-api");
});

test("a whole cluster opens on the Overview, and a part of one on the Drain tab", async ({ app, drain }) => {
  await app.open();
  await app.paste(CLUSTER);
  await expect(app.answer).toContainText("NOT READY: 1 workload");
  await app.open();
  await app.paste("kind: Pod\nmetadata: {name: debug}\nspec: {nodeName: a1, containers: [{name: main}]}");
  await expect(drain.command).toBeVisible();
});

test("a team gets its own part, and a fix comes as a patch", async ({ app, page }) => {
  await app.tab("Overview");
  await app.paste(CLUSTER);
  await page.getByRole("combobox", { name: "Group by" }).selectOption("Namespace");
  await page.getByRole("list", { name: "Teams" }).getByRole("button", { name: /^pay/ }).click();
  await app.button("Copy the team's part as Markdown").click();
  await expect.poll(() => app.clipboard()).toContain("pay/ledger");
  expect(await app.clipboard()).not.toContain("shop/web");

  await page.getByRole("button", { name: /ledger allows 0 disruptions/ }).click();
  const fix = page.locator("[data-fix=more-replicas]");
  await expect(fix).toContainText("Argo CD would undo");
  await fix.getByText("Patch", { exact: true }).click();
  await expect(fix.getByRole("group", { name: "the fix's patch" })).toContainText("replicas: 2");
});

test("a waiver is made, saved and opened again", async ({ app, drain, page }) => {
  await app.tab("Overview");
  await app.paste(CLUSTER);
  await page.getByRole("button", { name: /ledger allows 0 disruptions/ }).click();
  await page.getByText("Waive", { exact: true }).click();
  await drain.field("Reason").fill("<b>Moved</b>: by hand");
  await drain.field("Expiry").fill("next week");
  await app.button("Waive until then").click();
  await expect(page.getByRole("alert")).toContainText("is not a date");
  await drain.field("Expiry").fill("2999-01-01");
  await app.button("Waive until then").click();
  await expect(app.answer).toContainText("1 finding is waived");

  await drain.unfold("Waivers");
  const file = await app.download(app.button("Save waivers"));
  await app.button("Remove the waiver of pay/ledger").click();
  await expect(app.answer).toContainText("NOT READY");
  const open = async (text: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Open waivers").click()]);
    await chooser.setFiles({ name: "waivers.yaml", mimeType: "", buffer: Buffer.from(text) });
  };
  await open(CLUSTER);
  await expect(page.getByRole("alert")).toContainText("not a file of waivers");
  await open(file);
  await expect(app.answer).toContainText("1 finding is waived");
});
