import { expect, test } from "./support/journey.ts";
import { RolloutTab } from "./support/rollout.ts";

test("a broken image stalls, an undo recovers, and a canary spares the fleet", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  await app.tab("Rollout");
  await rollout.field("Nodes").fill("50");
  await rollout.press("The new version", "Never Ready");
  await expect(app.answer).toContainText("stall with 5 of 50 nodes updated and 5 down");
  await app.expectState("fail");
  await expect(rollout.finding("never-ready")).toContainText("Nothing rolls back by itself");

  await app.button("Undo at 2 min").click();
  await expect(rollout.figure("Recovery")).toContainText("35 s");
  await expect(rollout.card("Pods over time")).toContainText("Undo");
  await rollout.view("Revisions");
  await expect(page.getByRole("table", { name: "Revisions" }).getByRole("row")).toContainText([
    "Revision",
    /^2.*undone/,
    /^3.*restored/,
  ]);
  await rollout.view("kubectl output");
  await expect(page.getByRole("log")).toContainText("daemonset.apps/agent rolled back");

  await rollout.field("Undo it after").fill("");
  await rollout.press("The new version", "Crashes");
  await expect(rollout.finding("crash-missed")).toBeVisible();
  await page.getByRole("heading", { name: "Canary", exact: true }).click();
  await rollout.field("First nodes").fill("2");
  await expect(app.answer).toContainText("reaches only 2 of 50 nodes");
});
