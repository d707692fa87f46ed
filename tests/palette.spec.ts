import { expect, test } from "./support/journey.ts";

test("on one node, auto skips the drain, and true is warned of", async ({ app, page }) => {
  await app.example("edge");
  await app.tab("Maintenance");
  await page.getByRole("combobox", { name: "Drainer" }).selectOption("Palette edge");
  const findings = page.getByRole("region", { name: "Findings" });
  await expect(app.answer).toContainText("edge-store-0421 is rebooted with no drain");
  await expect(findings).toContainText("is short of memory");
  await page.getByRole("tab", { name: "Log" }).click();
  await expect(page.getByRole("tabpanel")).toContainText("No pod is drained");

  const layer = page.getByRole("textbox", { name: "OS layer" });
  await page.getByRole("group", { name: "drainPods" }).getByRole("button", { name: "true" }).click();
  await expect(layer).toHaveValue(/drainPods: true/);
  await expect(app.answer).toContainText("The plan stops after 1 min");
  await expect(findings).toContainText("is the only node");

  const pasted = "pack:\n  drain:\n    drainPods: true\n    disableEviction: true\nstages:\n  passwd: hunter2\n";
  await layer.fill(pasted);
  await expect(app.answer).toContainText("edge-store-0421 is rebooted in about");
  await expect(layer).toHaveValue(pasted);
  await expect(findings).toContainText("system pods");
  const log = page.getByRole("group", { name: "log lines" });
  await expect(log).toContainText(/Evicting pod point-of-sale-\S+ as part of upgrade plan/);
  await expect(log).not.toContainText("spectro-proxy");
  expect((await app.share()).file).not.toContain("hunter2");
});

test("on three nodes, auto drains, and a mistake in the layer is named", async ({ app, page }) => {
  await app.example("deadlock");
  await app.tab("Maintenance");
  await page.getByRole("combobox", { name: "Drainer" }).selectOption("Palette edge");
  await expect(app.answer).toContainText("at node-1, node 1 of 3: payments/api-");

  const layer = page.getByRole("textbox", { name: "OS layer" });
  await layer.fill("pack:\n  drain:\n    podselector: app!=api\n");
  await expect(page.getByRole("alert")).toContainText("did you mean podSelector?");
  await layer.fill("pack:\n  drain:\n    podSelector: app!=api\n");
  await expect(app.answer).toContainText("3 nodes are rebooted in about");
  await page.getByRole("tab", { name: "Pods" }).click();
  await expect(page.getByRole("row", { name: /payments\/api-/ }).first()).toContainText(
    "It does not match podSelector.",
  );

  await page.getByRole("group", { name: "drainPods" }).getByRole("button", { name: "false" }).click();
  await expect(app.answer).toContainText("3 nodes are rebooted with no drain");
});
