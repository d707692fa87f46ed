import { expect, test } from "./support/journey.ts";

test("a deadlock is traced from the waiting pod to the lack of room", async ({ app, drain, page }) => {
  await app.example("deadlock");
  await app.expectState("fail");
  await expect(drain.pod("Stuck")).toContainText("payments/api");
  await expect(drain.findings.locator(".chain").first().getByRole("listitem")).toContainText([
    /PDB/,
    /Pending/,
    /CPU/i,
  ]);

  await page
    .getByRole("button", { name: /node by node/ })
    .first()
    .click();
  const fit = page.getByRole("table", { name: "Fit on each node" });
  await expect(fit.getByRole("row").filter({ hasText: "node-1" })).toContainText("unschedulable");
  await expect(fit.getByRole("row").filter({ hasText: "node-2" })).toContainText("Insufficient cpu");

  await drain.show("kubectl output");
  await expect(page.getByRole("log")).toContainText("would violate the pod's disruption budget");
  await expect(page.getByRole("log")).toContainText("repeats until kubectl is stopped");
});

test("a finding leads to its explanation", async ({ app, page }) => {
  await app.example("deadlock");
  await app.button("What is budget-deadlock?").click();
  await expect(page.getByRole("dialog", { name: "budget-deadlock" })).toContainText("never becomes Ready");
});
