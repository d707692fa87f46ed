import { expect, test } from "./support/journey.ts";
import { daemonSet, RolloutTab } from "./support/rollout.ts";

test("a manifest gets a check-up, and its successor is judged against it", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  const container = "ports: [{containerPort: 9100, hostPort: 9100}]";
  const propose = async (manifest: string) => {
    await app.button("Remove New manifest").click();
    await app.paste(manifest, rollout.field("New manifest"));
  };
  await app.tab("Rollout");
  await rollout.press("Start from", "Manifest");
  await app.paste(daemonSet({ container }), rollout.field("Present manifest"));
  await rollout.field("Nodes").fill("60");
  await expect(app.answer).toContainText("60 nodes in 15 min");
  for (const id of ["budget-of-one", "no-probe", "host-port"]) await expect(rollout.finding(id)).toBeVisible();

  await app.paste(daemonSet({ container }), rollout.field("New manifest"));
  await expect(app.answer).toContainText("Nothing would roll");

  const image = "registry.example/agent:2.0";
  await propose(daemonSet({ image, container, spec: "updateStrategy: {rollingUpdate: {maxSurge: 1}}" }));
  await expect(rollout.finding("rejected")).toContainText("may not be set when maxUnavailable is non-zero");

  await propose(
    daemonSet({ image, container, spec: "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}" }),
  );
  await expect(rollout.finding("surge-blocked")).toContainText("9100");
  await app.button("Try without a surge").click();
  await expect(app.answer).toContainText("60 nodes in 15 min");
});

test("a manifest on the first screen has a field for its size", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  await app.paste(daemonSet());
  await app.tab("Rollout");
  await expect(app.answer).toContainText("100 nodes");
  await rollout.field("Nodes").fill("40");
  await expect(app.answer).toContainText("40 nodes");
  await expect(rollout.figure("Waves")).toHaveText(/^40/);
});

test("a manifest starts at the size that its status or its autoscaler gives", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  const web = daemonSet().replace("DaemonSet", "Deployment");
  const autoscaler = `kind: HorizontalPodAutoscaler
metadata: {name: agent, namespace: ops}
spec: {minReplicas: 8, maxReplicas: 9, scaleTargetRef: {kind: Deployment, name: agent}}`;
  await app.tab("Rollout");
  await rollout.press("Start from", "Manifest");
  const manifests = [`${daemonSet()}status: {desiredNumberScheduled: 200}`, web, autoscaler].join("\n---\n");
  await app.paste(manifests, rollout.field("Present manifest"));
  await expect(rollout.field("Nodes")).toHaveValue("200");
  await page.getByRole("combobox", { name: "Workload to roll" }).selectOption("deployment/agent (ops)");
  await expect(rollout.field("Replicas")).toHaveValue("8");
  await rollout.field("Replicas").fill("20");
  await expect(app.answer).toContainText("20 replicas");
});
