import { expect, test } from "./support/journey.ts";
import { list, node } from "./support/objects.ts";

test.beforeEach(({ app }) => app.example("shop"));

test("every node has a verdict, and picking one shows its drain", async ({ app, drain, page }) => {
  await expect(drain.node("worker-a1").locator(".badge")).toContainClass("is-fail");
  await expect(page.locator(".node .badge.is-busy")).toHaveCount(0);

  await drain.pick("worker-a2");
  await expect(app.answer).toContainText("worker-a2 drains");
  await expect(drain.command).toHaveValue("kubectl drain worker-a2 --ignore-daemonsets");
});

test("ticked nodes are drained together, in the order ticked", async ({ drain, page }) => {
  await drain.pick("worker-b2");
  await drain.node("worker-a2").getByRole("checkbox").check();
  await expect(drain.command).toHaveValue("kubectl drain worker-b2 worker-a2 --ignore-daemonsets");
  await expect(page.getByRole("button", { name: "All 21" })).toBeVisible();
});

test("a pasted command sets the node and the flags", async ({ app, drain }) => {
  await drain.command.fill("$ kubectl drain worker-c2 --force --delete-local-data --timeout 5m");
  await expect(drain.node("worker-c2").getByRole("checkbox")).toBeChecked();
  await expect(drain.flag("--force")).toBeChecked();
  await expect(drain.flag("--delete-emptydir-data")).toBeChecked();
  await expect(drain.flag("--ignore-daemonsets")).not.toBeChecked();
  await expect(drain.field("--timeout")).toHaveValue("5m0s");
  await expect(app.page.locator(".command-line p")).toContainText("--delete-local-data");
});

test("a mistyped node or flag is named, and what was typed stays", async ({ app, drain, page }) => {
  await drain.command.fill("kubectl drain wroker-a1");
  await expect(app.answer).toContainText("worker-a1");
  await expect(app.answer).toContainText("wroker-a1");

  await drain.command.fill("kubectl drain worker-a1 --froce");
  await expect(page.getByRole("alert")).toContainText("--froce");
  await drain.command.blur();
  await expect(drain.command).toHaveValue("kubectl drain worker-a1 --froce");
});

test("the pod table filters by verdict and by text", async ({ drain, page }) => {
  await expect(drain.pod("")).toHaveCount(11);
  await page.getByRole("button", { name: "Skipped 4" }).click();
  await expect(drain.pod("")).toHaveText(Array(4).fill(/DaemonSet/));
  await page.getByRole("button", { name: "All 11" }).click();
  await page.getByRole("searchbox", { name: "Filter pods" }).fill("cilium");
  await expect(drain.pod("")).toHaveText([/DaemonSet\/cilium/]);
});

test("nodes are listed as people count", async ({ app, page }) => {
  await app.button("Change cluster").click();
  await app.paste(list(node("node-10"), node("node-2"), node("db-1")));
  await expect(page.locator(".node .name")).toHaveText(["db-1", "node-2", "node-10"]);
});
