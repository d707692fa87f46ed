import type { Locator } from "@playwright/test";
import { expect, test } from "./support/journey.ts";

/** Presses Tab until the element has the focus. */
async function tabTo(target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 120; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

test("a drain can be explored with the keyboard alone", async ({ app, drain, page }) => {
  await tabTo(page.locator("[data-example=shop]"));
  await page.keyboard.press("Enter");

  await tabTo(app.button("Add --force"));
  await page.keyboard.press("Enter");
  await expect(drain.flag("--force")).toBeChecked();

  await tabTo(drain.node("worker-a1").getByRole("button"));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(app.answer).toContainText("worker-a2");

  await tabTo(drain.flag("--disable-eviction"));
  await page.keyboard.press("Space");
  await tabTo(page.getByRole("tab", { name: "Pods" }));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("log")).toContainText("--disable-eviction");
  await expect(page.getByRole("log")).toContainText("node/worker-a2 drained");
});

test("a finding keeps the focus when the one above it goes", async ({ app }) => {
  await app.example("shop");
  await app.tab("Maintenance");
  const [above, below] = [app.button("Add --force"), app.button("Add --delete-emptydir-data")];
  await below.focus();
  // A real click would take the focus itself.
  await above.dispatchEvent("click");
  await expect(above).toBeHidden();
  await expect(below).toBeFocused();
});

test("a review, a rollout and a plan can be done with the keyboard alone", async ({ app, page }) => {
  const press = async (target: Locator) => {
    await tabTo(target);
    await page.keyboard.press("Enter");
  };
  const tool = (name: string) => page.getByRole("navigation", { name: "Tools" }).getByRole("button", { name });
  await press(tool("Review"));
  await press(page.locator("[data-example=shop-change]"));
  await expect(app.answer).toContainText("no longer drain");

  await press(tool("Rollout"));
  await press(app.button("Never Ready"));
  await expect(app.answer).toContainText("stall");

  await press(tool("Maintenance"));
  await press(app.button("Add --force"));
  await press(app.button("Add --delete-emptydir-data"));
  await expect(app.answer).toContainText("6 nodes are rebooted");
  await press(app.button("Shell runbook"));
  await expect(page.getByRole("group", { name: "Shell runbook" })).toContainText("drain_batch");
});
