import { expect, test } from "./support/journey.ts";
import { budget, list, pod, twoNodes } from "./support/objects.ts";

const SCRATCH = { volumes: [{ name: "uploads", emptyDir: {} }] };
const HELD = [...twoNodes(), budget("web", { minAvailable: 2 })];

test("--ignore-daemonsets", async ({ app, drain }) => {
  await app.paste(list(...twoNodes()));
  await drain.flag("--ignore-daemonsets").uncheck();
  await expect(drain.pod("agent-1")).toContainText("Blocks");
  await expect(drain.pod("web-1")).toContainText("Untouched");
  await drain.show("kubectl output");
  await expect(app.page.getByRole("log")).toContainText("cannot delete DaemonSet-managed Pods");
});

test("--force and --delete-emptydir-data are both offered, with what they destroy", async ({ app, drain }) => {
  await app.paste(list(...twoNodes(), pod("debug", "node-1", { owner: null, spec: SCRATCH })));
  await app.expectState("fail");
  await expect(drain.findings).toContainText("uploads");

  await app.button("Add --delete-emptydir-data").click();
  await expect(drain.flag("--delete-emptydir-data")).toBeChecked();
  await expect(drain.pod("debug")).toContainText("Blocks");

  await app.button("Add --force").click();
  await expect(drain.pod("debug")).toContainText("Evicted");
  await app.expectState("warn");
  await app.button("Copy drain command").click();
  await expect.poll(() => app.clipboard()).toBe(await drain.command.inputValue());
});

test("--disable-eviction", async ({ app, drain }) => {
  await app.paste(list(...HELD));
  await expect(drain.pod("web-1")).toContainText("Stuck");
  await drain.flag("--disable-eviction").check();
  await expect(drain.pod("web-1")).toContainText("Evicted");
});

test("--timeout", async ({ app, drain, page }) => {
  await app.paste(list(...HELD));
  await expect(page.getByText("kubectl never returns", { exact: false }).first()).toBeVisible();
  await drain.field("--timeout").fill("soon");
  await expect(page.getByRole("alert")).toContainText("45s");
  await drain.field("--timeout").fill("2m");
  await expect(page.getByText("kubectl exits 1 after 2 min")).toBeVisible();
});

test("--grace-period", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes()));
  await drain.unfold("Assumptions");
  await drain.field("Pods stop in").fill("25");
  await expect(page.getByText(/kubectl exits 0 after 2[5-7] s/)).toBeVisible();
  await drain.field("--grace-period").fill("10");
  await expect(page.getByText(/kubectl exits 0 after 1[0-2] s/)).toBeVisible();
});

test("--skip-wait-for-delete-timeout", async ({ app, drain }) => {
  const metadata = {
    deletionTimestamp: "2025-01-01T00:00:00Z",
    deletionGracePeriodSeconds: 30,
    finalizers: ["example.com/hold"],
  };
  const later = { metadata: { creationTimestamp: "2025-01-02T00:00:00Z" } };
  await app.paste(list(...twoNodes(), pod("held", "node-1", { metadata }), pod("web-3", "node-2", later)));
  await expect(drain.pod("shop/held")).toContainText("Stuck");
  await drain.unfold("More flags");
  await drain.field("--skip-wait-for-delete-timeout").fill("60");
  await expect(drain.pod("shop/held")).toContainText("Skipped");
});

test("--selector, --pod-selector and --dry-run", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes()));
  await drain.unfold("More flags");
  await drain.field("--selector").fill("kubernetes.io/hostname in (node-2)");
  await expect(drain.node("node-2").getByRole("checkbox")).toBeChecked();
  await expect(drain.node("node-1").getByRole("checkbox")).not.toBeChecked();

  await drain.field("--pod-selector").fill("app in (");
  await expect(page.getByRole("alert")).toBeVisible();
  await drain.field("--pod-selector").fill("app!=web");
  await expect(drain.pod("web-2")).toContainText("Skipped");

  await page.getByRole("group", { name: "--dry-run" }).getByRole("button", { name: "client" }).click();
  await drain.show("kubectl output");
  await expect(page.getByRole("log")).toContainText("node/node-2 drained (dry run)");
});
