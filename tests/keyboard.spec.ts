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
