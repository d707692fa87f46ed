import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, test } from "./support/journey.ts";

test("a pool upgrade goes from a paste to a runbook", async ({ app, page }) => {
  await app.paste(await readFile("public/examples/shop.yaml", "utf8"));
  await app.tab("Maintenance");
  await expect(app.answer).toContainText("The plan stops at once, at worker-a1, node 1 of 6");
  const schedule = page.getByRole("table", { name: "Nodes over time" });
  await expect(schedule.getByRole("row", { name: /worker-a2/ })).toContainText("not reached");

  await app.button("Add --force").click();
  await app.button("Add --delete-emptydir-data").click();
  await expect(app.answer).toContainText("6 nodes are rebooted in about 35 min");
  await page.getByRole("textbox", { name: "Window" }).fill("30m");
  await expect(app.answer).toContainText("overruns the window of 30 min");

  await app.button("Use that order").click();
  await expect(schedule.locator(".name").first()).not.toHaveText("worker-a1");
  await expect(page.getByRole("list", { name: "Order and batch size" })).toContainText("The largest safe batch is");
  await app.button("All").click();
  await page.getByRole("textbox", { name: "Nodes at once" }).fill("2");
  await expect(app.answer).toContainText("within the window of 30 min");
  await expect(schedule.getByRole("row", { name: /worker-c2/ })).toContainText("batch 3");

  await app.button("Shell runbook").click();
  await page.getByRole("textbox", { name: "kubectl context" }).fill("prod");
  await expect(page.getByRole("group", { name: "Shell runbook" })).toContainText('PLANNED_CONTEXT="prod"');
  const runbook = await app.download(app.button("Save runbook.sh"));
  expect(runbook).toMatch(/"1 .* worker-a1"\s+"1 .* worker-a2"\s+"2 .* worker-b1"\s+"2 .* worker-b2"\n/);
  expect(runbook).toContain("--ignore-daemonsets --delete-emptydir-data --force");
  execFileSync("bash", ["-n"], { input: runbook });

  await app.button("Markdown report").click();
  await expect(page.getByRole("group", { name: "Markdown report" })).toContainText("## Under each drainer");
});

test("nodes are chosen by zone, by label and from a hostfile", async ({ app, page }) => {
  await app.example("shop");
  await app.tab("Maintenance");
  await page.getByRole("combobox", { name: "Drainer" }).selectOption("kured");
  const names = page.getByRole("table", { name: "Nodes over time" }).locator(".name");
  await app.button("eu-west-1b").click();
  await expect(names).toHaveText(["worker-b1", "worker-b2"]);
  await page.getByRole("checkbox", { name: "worker-a2" }).check();
  await expect(names).toHaveText(["worker-b1", "worker-b2", "worker-a2"]);

  await page.getByText("By label or hostfile").click();
  await page.getByRole("textbox", { name: "Label selector" }).fill("kubernetes.io/hostname=worker-c1");
  await expect(names).toHaveText(["worker-c1"]);

  const hostfile = page.getByRole("textbox", { name: "Hostfile" });
  await hostfile.fill("Worker-C2 slots=4\nworker-z9");
  await expect(page.getByRole("alert")).toContainText('line 2 of the hostfile: node "worker-z9" is not in the input');
  await expect(names).toHaveText(["worker-c1"]);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Open a file: Hostfile").click()]);
  await chooser.setFiles({
    name: "hosts",
    mimeType: "",
    buffer: Buffer.from("\ufeffWORKER-C2 slots=4\r\n# next\r\nworker-a2\r\n", "utf16le"),
  });
  await expect(names).toHaveText(["worker-c2", "worker-a2"]);
});

test("one cluster passes under one drainer and fails under another", async ({ app, page }) => {
  await app.example("deadlock");
  await app.tab("Maintenance");
  await expect(app.answer).toContainText("The plan hangs at node-1");
  const drainers = page.getByRole("table", { name: "Under each drainer" });
  await expect(drainers.getByRole("row", { name: /kured/ })).toContainText("hangs");
  await expect(drainers.getByRole("row", { name: /AKS/ })).toContainText("3 nodes are reimaged");
  await drainers.getByRole("button", { name: "AKS" }).click();
  await expect(app.answer).toContainText("3 nodes are reimaged");
  await expect(page.getByRole("listitem").filter({ hasText: /^assumed/ })).toHaveCount(2);

  await page.getByRole("textbox", { name: "Nodes at once" }).fill("3");
  await app.button("Take 1 at once").click();
  await expect(page.getByRole("textbox", { name: "Nodes at once" })).toHaveValue("1");
});

test("on paper there is the whole plan, and nothing else", async ({ app, page }) => {
  await app.example("deadlock");
  await app.tab("Maintenance");
  await expect(app.answer).toContainText("The plan hangs");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("article")).toContainText(/Maintenance plan.*Approved by.*Remedy.*node-3.*not reached/);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a fix makes the plan pass, goes into the runbook, and can be undone", async ({ app, page }) => {
  await app.example("shop");
  await app.tab("Maintenance");
  await page
    .getByRole("region", { name: "As far as fixes go" })
    .getByRole("button", { name: /^Apply/ })
    .click();
  await expect(app.answer).toContainText("6 nodes are rebooted");
  await app.button("Shell runbook").click();
  await expect(page.getByRole("group", { name: "Shell runbook" })).toContainText(/scale .*cart-cache/);
  await app.button("Undo").click();
  await expect(app.answer).toContainText("The plan stops at once");
});
