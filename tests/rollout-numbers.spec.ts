import { expect, test } from "./support/journey.ts";
import { RolloutTab } from "./support/rollout.ts";

test("a few numbers give a rollout, which follows its sliders and ends in a patch", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  await app.tab("Rollout");
  await expect(app.answer).toContainText("2,000 nodes in 5 min 50 s");
  await expect(rollout.figure("Peak unavailable")).toContainText("200");

  await rollout.slider("maxUnavailable").fill("25");
  await expect(rollout.figure("Total time")).toContainText("2 min 20 s");
  await rollout.slider("minReadySeconds").fill("15");
  await expect(rollout.figure("Total time")).toContainText("3 min 20 s");

  await rollout.field("Nodes").fill("40");
  await rollout.press("Strategy", "Surge");
  await expect(rollout.figure("Peak extra pods")).toHaveText(/^10/);
  await expect(rollout.figure("Peak unavailable")).toHaveText(/^0/);

  await app.button("Copy patch command").click();
  expect(await app.clipboard()).toContain('"rollingUpdate":{"maxSurge":"25%","maxUnavailable":0}');
  await rollout.view("kubectl output");
  await expect(page.getByRole("log")).toContainText('daemon set "agent" successfully rolled out');

  await page.getByRole("combobox", { name: "Kind" }).selectOption("Deployment");
  await rollout.press("Strategy", "Recreate");
  await expect(rollout.finding("rollout-outage")).toContainText("no Ready pod for 35 s");
});
