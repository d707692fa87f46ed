import { expect, test } from "./support/journey.ts";

test("back and forward step through nodes, flags and clusters", async ({ app, drain, page }) => {
  await app.example("shop");
  await expect(app.answer).toContainText("worker-a1");
  await drain.pick("worker-b2");
  await expect(app.answer).toContainText("worker-b2");
  await drain.flag("--force").check();
  await app.button("Change cluster").click();
  await app.example("deadlock");
  await expect(app.answer).toContainText("node-1");

  await page.goBack();
  await expect(page.getByText("Or try an example")).toBeVisible();
  await page.goBack();
  await expect(app.answer).toContainText("worker-b2");
  await expect(drain.flag("--force")).toBeChecked();
  await page.goBack();
  await expect(drain.flag("--force")).not.toBeChecked();
  await page.goBack();
  await expect(app.answer).toContainText("worker-a1");
  await page.goForward();
  await expect(app.answer).toContainText("worker-b2");
});
