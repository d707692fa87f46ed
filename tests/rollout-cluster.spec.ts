import { expect, test } from "./support/journey.ts";
import { list, twoNodes } from "./support/objects.ts";
import { RolloutTab } from "./support/rollout.ts";

test("a workload of the cluster is picked and played", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  await app.example("shop");
  await app.tab("Rollout");
  await expect(app.answer).toContainText("cilium would roll out to");

  await page.getByRole("combobox", { name: "Workload to roll" }).selectOption("deployment/coredns (kube-system)");
  await expect(app.answer).toContainText("coredns would roll out to 2 replicas");
  await expect(rollout.slider("maxSurge")).toBeVisible();
  await expect(rollout.card("Pods over time")).toContainText("New 2");
  await page.locator(".chart-glass").click({ position: { x: 2, y: 40 } });
  await expect(rollout.card("Pods over time")).toContainText("Old 2");
});

test("from pods alone, the strategy is an assumption, and a bare ReplicaSet is not offered", async ({ app, page }) => {
  await app.paste(list(...twoNodes()));
  await expect(page.getByRole("region", { name: "Cluster", exact: true })).toBeVisible();
  await app.tab("Rollout");
  await expect(app.answer).toContainText("if its strategy is the default: maxUnavailable 1");
  await app.expectState("unchecked");
  await expect(page.getByRole("combobox", { name: "Workload to roll" }).getByRole("option")).toHaveText([
    "daemonset/agent (kube-system)",
  ]);
});
