import { readFileSync } from "node:fs";
import type { App } from "./support/app.ts";
import { expect, test } from "./support/journey.ts";
import { budget, list, pod, twoNodes } from "./support/objects.ts";

async function add(app: App, text: string): Promise<void> {
  await app.button("Add more").click();
  await app.paste(text);
}

test("an empty list, or one namespace's budgets, settle nothing until the user says so", async ({
  app,
  drain,
  page,
}) => {
  await app.paste(list(...twoNodes()));
  await add(app, list());
  await expect(page.getByRole("dialog")).toContainText("Nothing was added");
  await page.keyboard.press("Escape");
  await expect(drain.unchecked).toContainText("PDBs were not checked");

  await add(app, list(budget("web", { maxUnavailable: 1 })));
  const added = page.getByRole("region", { name: "Added" });
  await expect(added).toContainText(/Added 1 object.*PDBs are all in shop/);
  await expect(drain.unchecked).toContainText("PDBs were not checked");
  await app.button("Undo the addition").click();
  await expect(drain.cluster).toContainText("no PDBs in this input");

  await add(app, list());
  await app.button("Yes, there are no PDBs").click();
  await expect(page.getByText("PDBs were not checked")).toHaveCount(0);
});

test("a cut-off addition is refused, and the whole output makes good a cut", async ({ app, drain, page }) => {
  const whole = readFileSync("public/examples/deadlock.yaml", "utf8");
  await app.paste(whole.slice(0, whole.length / 2));
  await expect(drain.cluster).toContainText("incomplete");
  await add(app, whole);
  await expect(drain.cluster).not.toContainText("incomplete");

  await add(app, whole.slice(0, whole.length / 2));
  await expect(page.getByRole("dialog")).toContainText(/cut off.*Nothing was added/);
  await page.keyboard.press("Escape");
  await expect(drain.cluster).not.toContainText("incomplete");
});

test("a later listing offers to remove what has been deleted since", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes(), pod("debug", "node-1", { owner: null }), budget("web", { minAvailable: 2 })));
  await add(app, list(...twoNodes()));
  await expect(page.getByRole("region", { name: "Added" })).toContainText("Pod shop/debug");
  await expect(drain.pod("debug")).toContainText("Blocks");
  await app.button("Remove what it lacks").click();
  await expect(drain.pod("web-1")).toContainText("Stuck");
  await app.button("Undo the addition").click();
  await expect(drain.pod("debug")).toContainText("Blocks");

  await add(app, list(...twoNodes()));
  await app.button("Replace the earlier input").click();
  await expect(drain.pod("web-1")).toContainText("Evicted");
});
