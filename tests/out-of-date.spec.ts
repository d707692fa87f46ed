import type { App } from "./support/app.ts";
import { expect, test } from "./support/journey.ts";
import { list, node, pod } from "./support/objects.ts";

async function expectWithheld(app: App, field: string): Promise<void> {
  const { page } = app;
  await expect(page.getByRole("main").getByText("Out of date.").locator("..")).toContainText(field);
  await expect(page.getByRole("region", { name: "Answer" })).toContainClass("is-neutral");
  const ways = page.getByRole("button", { name: /^(Copy|Save|Print)\b/, disabled: false });
  await expect(ways).toHaveCount(0);
  for (const dialog of ["Export", "Share"]) {
    await app.button(dialog).click();
    await expect(page.getByRole("dialog").getByRole("button", { name: /^Save/ }).first()).toBeDisabled();
    await expect(ways).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
}

test("a mistake in a drain's line or flags withholds everything, and leaves no half value", async ({ app, drain }) => {
  await app.example("shop");
  await drain.command.fill("kubectl drain worker-b2 --ignore-daemonset");
  await expectWithheld(app, "kubectl drain command");
  await drain.command.fill("kubectl drain worker-b2 --ignore-daemonsets");

  for (const [flag, text] of [
    ["--grace-period", "2m"],
    ["--timeout", "1d"],
  ]) {
    await drain.field(flag).pressSequentially(text);
    await expect(drain.command).toHaveValue("kubectl drain worker-b2 --ignore-daemonsets");
    await expectWithheld(app, flag);
    await drain.field(flag).clear();
  }
  await expect(app.page.locator(".results")).toHaveAttribute("aria-busy", "false");
  await app.button("Copy drain command").click();
  await expect.poll(() => app.clipboard()).toBe("kubectl drain worker-b2 --ignore-daemonsets");

  await app.tab("Rollout");
  await drain.field("A pod starts in").fill("soon");
  await expectWithheld(app, "A pod starts in");
});

test("a mistake in a hostfile or a layer withholds the plan, even after a look elsewhere", async ({
  app,
  drain,
  page,
}) => {
  const names = Array.from({ length: 12 }, (_, n) => `worker-${n + 1}`);
  await app.paste(list(...names.map(node), pod("web-1", "worker-1"), pod("web-2", "worker-2")));
  await app.tab("Maintenance");
  await app.button("Shell runbook").click();
  await page.getByText("By label or hostfile").click();
  await drain.field("Hostfile").pressSequentially("worker-16");
  await expectWithheld(app, "Hostfile");
  await app.tab("Drain");
  await expect(app.button("Copy drain command")).toBeEnabled();
  await app.tab("Maintenance");
  await expect(drain.field("Hostfile")).toHaveValue("worker-16");
  await expectWithheld(app, "Hostfile");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".printout")).toHaveCount(0);

  await app.button("All").click();
  await expect(app.button("Print")).toBeEnabled();
  await page.getByRole("combobox", { name: "Drainer" }).selectOption("Palette edge");
  await drain.field("OS layer").fill("pack:\n  drain:\n    podselector: app!=api\n");
  await expectWithheld(app, "OS layer");
});

test("a badge agrees with its answer, and a saved picture says all that it is of", async ({ app, drain, page }) => {
  await app.example("shop");
  await drain.command.fill("kubectl drain worker-b2 --ignore-daemonsets --delete-emptydir-data --timeout=40s");
  await app.expectState("warn");
  await expect(drain.node("worker-b2").locator(".badge")).toContainClass("is-warn");

  await app.button("Change cluster").click();
  await app.example("deadlock");
  const flags = "--ignore-daemonsets --delete-emptydir-data --force --grace-period=600 --timeout=1h0m0s";
  await drain.command.fill(`kubectl drain node-1 ${flags} --skip-wait-for-delete-timeout=60 --pod-selector=app`);
  await app
    .button(/^Apply: Add 1 spare node/)
    .first()
    .click();
  await expect(app.answer).toContainText("drains in about");
  await drain.show("Timeline");
  await expect(page.locator(".canvas-head svg")).toBeVisible();
  const drawn = (await app.download(app.button("Save as SVG"))).split("</style>")[1];
  expect(drawn).toContain("--pod-selector=app");
  expect(drawn).toContain("Beforehand: Add a node like");

  await drain.show("Cluster");
  await expect(page.getByRole("listbox", { name: "Cluster view" }).getByRole("option").first()).toBeVisible();
  await expect(page.locator(".canvas-head svg")).toHaveCount(0);
});
