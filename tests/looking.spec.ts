import { expect, test } from "./support/journey.ts";
import { RolloutTab } from "./support/rollout.ts";

test("a look at another drainer, source or tab loses no setting", async ({ app, drain, page }) => {
  await app.example("deadlock");
  await drain.flag("--force").check();
  await app.tab("Maintenance");
  await drain.unfold("Flags");
  await expect(drain.flag("--force")).toBeChecked();
  await drain.field("Nodes at once").fill("2");
  const drainer = page.getByRole("combobox", { name: "Drainer" });
  const layer = "pack:\n  drain:\n    disableEviction: true # tonight\n";
  await drainer.selectOption("Palette edge");
  await drain.field("OS layer").fill(layer);
  for (const name of ["AKS", "Node by node"])
    await page.getByRole("table", { name: "Under each drainer" }).getByRole("button", { name }).click();
  await expect(drain.flag("--force")).toBeChecked();
  await expect(drain.flag("Wait for recovery")).toBeChecked();
  await expect(drain.field("Nodes at once")).toHaveValue("2");
  await drainer.selectOption("Palette edge");
  await expect(drain.field("OS layer")).toHaveValue(layer);

  const rollout = new RolloutTab(page);
  await app.tab("Rollout");
  await rollout.press("Start from", "Numbers");
  await rollout.field("Nodes").fill("40");
  await rollout.slider("minReadySeconds").fill("15");
  await rollout.press("Start from", "Manifest");
  await rollout.press("Start from", "Numbers");
  for (const kind of ["Deployment", "DaemonSet"]) await page.getByRole("combobox", { name: "Kind" }).selectOption(kind);
  await expect(rollout.field("Nodes")).toHaveValue("40");
  await expect(rollout.slider("minReadySeconds")).toHaveValue("15");
});

test("a fix can be undone from anywhere, and takes only its own flags along", async ({ app, drain, page }) => {
  const apply = page.getByRole("region", { name: "To make it pass" }).getByRole("button", { name: /^Apply/ });
  await app.example("shop");
  await apply.click();
  await expect(app.answer).toBeFocused();
  await drain.pick("worker-a2");
  await drain.field("--timeout").fill("20m");
  await app.tab("Maintenance");
  await drain.unfold("Flags");
  await expect(drain.flag("--force")).toBeChecked();
  await app.button("Undo").click();
  await expect(app.answer).toBeFocused();
  await expect(drain.flag("--force")).not.toBeChecked();
  await app.tab("Drain");
  await expect(drain.command).toHaveValue("kubectl drain worker-a2 --ignore-daemonsets --timeout=20m0s");

  await drain.pick("worker-a1");
  await apply.click();
  await expect(drain.flag("--force")).toBeChecked();
  await app.button("Remove all").click();
  await expect(drain.flag("--force")).not.toBeChecked();
});

test("an edit or a node that is no longer there can still be removed", async ({ app, drain, page }) => {
  await app.example("deadlock");
  await drain.unfold("What if");
  await app.button("Edit the cluster…").click();
  await page.getByRole("tab", { name: "Nodes" }).click();
  await app.button("Add one like node-1").click();
  await app.button("Cordon spare-1").click();
  await page.keyboard.press("Escape");
  await drain.node("spare-1").getByRole("checkbox").check();
  await app.button("Remove: Add a node like node-1").click();
  await app.button(/^Remove: Cannot be made.*spare-1/).click();
  await expect(drain.node("spare-1")).toContainText("Not in the input");
  await drain.node("spare-1").getByRole("checkbox").click();
  await expect(app.answer).toContainText("node-1 would never finish draining");
});

test("the second click of a double click presses nothing else", async ({ app, drain, page }) => {
  await app.example("shop");
  const [above, below] = [app.button("Add --force"), app.button("Add --delete-emptydir-data")];
  await above.hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(above).toBeHidden();
  // The next button is where the first one was, or near it.
  await below.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(drain.command).toHaveValue("kubectl drain worker-a1 --ignore-daemonsets --force");
  await below.click();
  await expect(drain.flag("--delete-emptydir-data")).toBeChecked();
});
