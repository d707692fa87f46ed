import { expect, test } from "./support/journey.ts";
import { RolloutTab } from "./support/rollout.ts";

test("settings are compared, and a window gives the smallest budget that fits", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  await app.tab("Rollout");
  await rollout.field("Nodes").fill("200");
  const rows = rollout.card("Compare settings").locator("tbody tr");
  await expect(rows).toContainText(["1 h 57 min", "11 min 40 s", "5 min 50 s", "2 min 20 s", "1 h 40 min", "5 min"]);
  await expect(rows.nth(2)).toContainText("In use");

  await rollout.field("Finish within").fill("30m");
  await expect(rows.last()).toContainText("the smallest that fits 30 min");
  await app.button("Use maxUnavailable 4").click();
  await expect(rollout.figure("Total time")).toContainText("29 min 10 s");
  await rollout.slider("maxUnavailable").fill("3");
  await expect(rollout.figure("Total time")).toContainText("39 min 5 s");
});
