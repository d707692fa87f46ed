import { expect, test } from "./support/journey.ts";
import { budget, list, pod, twoNodes } from "./support/objects.ts";

test("one namespace never reads as a node that drains, until the user says that is all", async ({
  app,
  drain,
  page,
}) => {
  await app.paste(list(pod("web-1", "node-1"), pod("web-2", "node-2")));
  await expect(drain.cluster).toContainText("shop");
  await app.expectState("unchecked");
  await expect(app.answer).not.toContainText("drains");
  await expect(drain.node("node-2")).not.toContainText(/drains/i);
  await expect(drain.unchecked).toContainText("kubectl get");

  await app.button("What was read").click();
  await page.getByRole("switch", { name: "This is the whole cluster" }).check();
  await page.keyboard.press("Escape");
  await expect(app.answer).toContainText("node-1 drains");
});

test("one node's pods never read as a node that drains", async ({ app }) => {
  await app.paste(
    list(pod("web-1", "node-1"), pod("dns-1", "node-1", { namespace: "kube-system", owner: "ReplicaSet/dns" })),
  );
  await expect(app.answer).toContainText("node-1");
  await expect(app.answer).not.toContainText("drains");
  await expect(app.page.getByRole("region", { name: "Answer" })).not.toContainClass("is-pass");
});

test("without budgets there is no all-clear, until the user says there are none", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes()));
  await app.expectState("unchecked");
  await expect(drain.unchecked).toContainText("kubectl get pdb");
  await app.button("There are none").click();
  await expect(page.getByText("kubectl get pdb")).toHaveCount(0);
});

test("manifests alone are nothing to drain, until the cluster is added", async ({ app, drain }) => {
  await app.paste(list(budget("web", { minAvailable: 2 })));
  await expect(app.answer).toContainText("no nodes");
  await app.button("Add its output").click();
  await app.paste(list(...twoNodes()));
  await expect(drain.pod("web-1")).toContainText("Stuck");
});
