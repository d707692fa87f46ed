import { readFile } from "node:fs/promises";
import { expect, test } from "./support/journey.ts";

const recording = (name: string): Promise<string> => readFile(`lab/recordings/karpenter-${name}/cluster.yaml`, "utf8");

test("a drain shows the node that Karpenter adds", async ({ app, page }) => {
  await app.paste(await recording("adds-a-node"));
  await expect(page.getByText("default-new-1 (general.4 in a) joins after 2 min 1 s, for shop/web.")).toBeVisible();
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(page.getByRole("option", { name: "default-new-1 joins, for shop/web" })).toBeVisible();
});

test("a pool suggests its drainer, and a drift waits for the NodePool's schedule", async ({ app, page }) => {
  const freeze = await readFile("cli/tests/findings/inputs/night-freeze.yaml", "utf8");
  await app.paste(`${await recording("drift")}---\n${freeze}`);
  await app.tab("Maintenance");
  await page.getByRole("group", { name: "Choose a pool" }).getByRole("button", { name: "default" }).click();
  await app.button("Use Karpenter drift").click();
  await expect(page.getByRole("textbox", { name: "Nodes at once" })).toHaveCount(0);

  const start = page.getByRole("textbox", { name: "The drift begins" });
  await start.fill("2027-01-02 22:00 UTC");
  await expect(app.answer).toContainText("allows no drift from 20:00 to 06:00 UTC, so the plan waits 8 h");
  await start.fill("2027-01-02 12:00 UTC");
  await expect(app.answer).toContainText("3 nodes are replaced in about 6 min");
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(page.getByRole("option", { name: /^default-new-\d joins, in place of/ })).toHaveCount(3);
});

test("new nodes of another size are counted, and a bad size is explained", async ({ app, page }) => {
  await app.paste(await recording("drift"));
  await app.tab("Maintenance");
  await page.getByRole("combobox", { name: "Drainer" }).selectOption("GKE surge upgrade");
  const size = page.getByRole("textbox", { name: "New nodes, if of another size" });
  await size.fill("cpu=8");
  await expect(page.getByRole("main").getByText("need about 2 nodes of the new size").first()).toBeVisible();
  await size.fill("cpus=8");
  await expect(app.answer).toContainText("Did you mean cpu?");
});

test("the control plane is marked, and left out at first", async ({ app, page }) => {
  const node = (name: string, labels: string): string =>
    `kind: Node\napiVersion: v1\nmetadata: {name: ${name}, labels: {${labels}}}\nstatus: {allocatable: {cpu: 4, memory: 8Gi}}\n`;
  await app.paste([node("boss", 'node-role.kubernetes.io/control-plane: ""'), node("hand", "")].join("---\n"));
  await app.tab("Maintenance");
  const names = page.getByRole("table", { name: "Nodes over time" }).locator(".name");
  await expect(names).toHaveText(["hand"]);
  await expect(page.locator("[data-node=boss]")).toContainText("control plane");
  await app.button("All").click();
  await expect(names).toHaveText(["boss", "hand"]);
});
