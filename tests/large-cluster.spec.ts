import { expect, test } from "./support/journey.ts";
import { list, node, pod } from "./support/objects.ts";

test("500 nodes: the page draws what is in view, and stays responsive while the verdicts fill in", async ({
  app,
  drain,
  page,
}) => {
  test.slow();
  const names = Array.from({ length: 500 }, (_, n) => `node-${String(n).padStart(3, "0")}`);
  const pods = names.flatMap((name, n) =>
    Array.from({ length: 10 }, (_, k) =>
      pod(`app${k}-${n}`, name, { namespace: `team-${k}`, owner: `ReplicaSet/app${k}-${n % 50}` }),
    ),
  );
  await app.choose({ "cluster.json": list(...names.map(node), ...pods, pod("debug", "node-499", { owner: null })) });
  await expect(drain.cluster).toContainText(/500 nodes · 5,?001 pods/, { timeout: 60_000 });
  expect(await page.locator(".node").count()).toBeLessThan(100);

  await drain.pick("node-003");
  await expect(app.answer).toContainText("node-003");

  await page.getByRole("group", { name: "Nodes" }).evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(drain.node("node-499")).toBeInViewport();
  await expect(drain.node("node-499").locator(".badge")).toContainClass("is-fail", { timeout: 200_000 });

  await page.getByRole("searchbox", { name: /^Search by name/ }).fill("node-25");
  await expect(page.locator(".node")).toHaveCount(10);
});

test("a long plan shows its progress, and gives way to another choice", async ({ app, page }) => {
  test.slow();
  const names = Array.from({ length: 1500 }, (_, n) => `node-${String(n).padStart(4, "0")}`);
  const pods = names.flatMap((name, n) =>
    Array.from({ length: 6 }, (_, k) =>
      pod(`app${k}-${n}`, name, { namespace: `team-${k}`, owner: `ReplicaSet/app${k}-${n % 50}` }),
    ),
  );
  await app.choose({ "cluster.json": list(...names.map(node), ...pods) });
  await expect(page.locator(".cluster-bar")).toContainText("1,500 nodes", { timeout: 60_000 });
  await app.tab("Maintenance");
  await app.button("All").click();
  await expect(page.getByRole("progressbar", { name: "Nodes taken" })).toHaveAttribute("max", "1500");

  await page.locator('[data-node="node-0002"] button').click();
  await expect(app.answer).toContainText("node-0002 is rebooted");
  await expect(page.getByRole("progressbar", { name: "Nodes taken" })).toHaveCount(0);
});
