import { expect, test } from "./support/journey.ts";

test("when the worker dies the page says so, keeps the input and carries on", async ({ app, drain, page }) => {
  await app.example("shop");
  await app.button("Add --force").click();

  // An uncaught error is what a trap in the module looks like from outside.
  await page.workers()[0].evaluate(() => {
    onmessage = () => {
      throw new Error("out of memory");
    };
  });
  await drain.pick("worker-a2");

  await expect(page.getByText("It has been started again")).toBeVisible();
  await expect(app.answer).toContainText("worker-a2 drains");
  await expect(drain.flag("--force")).toBeChecked();
  await expect(drain.cluster).toContainText("6 nodes · 58 pods");
});
