import { expect, test } from "./support/journey.ts";

test("a replacement with nowhere to go is shown as Pending, with each node's reason", async ({ app, drain, page }) => {
  await app.example("shop");
  await drain.flag("--delete-emptydir-data").check();
  await drain.pick("worker-b1");
  await expect(page.getByText("1 pod left Pending")).toBeVisible();
  await expect(drain.pod("fits on no node")).toContainText("StatefulSet");

  await page
    .getByRole("button", { name: /node by node/ })
    .first()
    .click();
  const rows = page.getByRole("table", { name: "Fit on each node" }).getByRole("rowgroup").getByRole("row");
  await expect(rows).toHaveCount(6);
  await expect(rows.filter({ hasText: "worker-b2" })).toContainText("Insufficient");
});
