import { readFile } from "node:fs/promises";
import { expect, test } from "./support/journey.ts";

const chart = (age: string) => readFile(`public/changes/chart-${age}.yaml`, "utf8");
const BUDGET = `apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: checkout}
spec: {minAvailable: 3, selector: {matchLabels: {app: checkout}}}
`;

test("a tighter budget over a cluster stops its nodes, once it has its namespace", async ({ app, page }) => {
  await app.example("shop");
  await app.tab("Review");
  await app.paste(BUDGET, page.getByRole("textbox", { name: "New manifests" }));
  await app.expectState("unchecked");
  await expect(page.getByText("matches no known workload")).toBeVisible();

  await page.getByRole("textbox", { name: "Namespace" }).fill("shop");
  await expect(app.answer).toContainText(/After this change, \d of 6 nodes no longer drain/);
  await expect(page.getByRole("table", { name: "Nodes before and after" }).getByRole("row").nth(1)).toContainText(
    "worse",
  );
  const answer = await app.answer.innerText();

  await app.button("Export").click();
  expect(await app.download(app.button("Save Markdown report"))).toContain("no longer drain");
  await page.keyboard.press("Escape");
  await app.open((await app.share()).link);
  await expect(app.answer).toHaveText(answer);
});

test("old against new manifests needs no cluster, and an unchanged one shows nothing", async ({ app, page }) => {
  await app.tab("Review");
  await app.paste(await chart("old"));
  await expect(page.getByText("The input that is named above.")).toBeVisible();
  await app.paste(await chart("old"), page.getByRole("textbox", { name: "New manifests" }));
  await expect(app.answer).toContainText("alters nothing");

  await app.button("Remove New manifests").click();
  await app.paste(await chart("new"), page.getByRole("textbox", { name: "New manifests" }));
  await expect(app.answer).toContainText("on the default cluster");
  await expect(page.getByRole("region", { name: "What changes" })).toContainText("tickets/api");
  await app.expectState("fail");
});

test("each example gives a review", async ({ app, page }) => {
  for (const id of ["shop-change", "chart-change"]) {
    await app.tab("Review");
    await page.locator(`[data-example="${id}"]`).click();
    await expect(app.answer).toContainText("After this change");
    await app.button("Change cluster").click();
  }
});
