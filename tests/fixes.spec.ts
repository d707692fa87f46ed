import { test, expect } from "./support/journey.ts";

test("a fix is applied with one click, goes into the report, and is undone", async ({ app, drain, page }) => {
  await app.example("deadlock");
  await expect(app.answer).toContainText("would never finish draining");
  const fixes = drain.findings.locator('[data-finding="budget-deadlock"] .fix');
  await expect(fixes.first()).toContainText("recommended");
  await expect(fixes.filter({ hasText: "--disable-eviction" })).toContainText("risks availability");

  await fixes
    .first()
    .getByRole("button", { name: /^Apply: Add 1 spare node/ })
    .click();
  await expect(app.answer).toContainText("drains in about");
  await expect(drain.node("spare-1")).toBeVisible();
  const applied = page.getByRole("region", { name: "Applied" });
  await expect(applied).toContainText("Add a node like");
  await app.button("Export").click();
  expect(await app.download(app.button("Save Markdown report"))).toMatch(
    /## Beforehand[^]*Add a node like[^]*## Afterwards/,
  );
  await page.keyboard.press("Escape");

  await app.button("Undo").click();
  await expect(app.answer).toContainText("would never finish draining");
  await expect(applied).toBeHidden();
});

test("one set of fixes gets a blocked node through, and says what it loses", async ({ app, drain, page }) => {
  await app.example("shop");
  const together = page.getByRole("region", { name: "To make it pass" });
  await expect(together).toContainText("loses data");
  await expect(together).not.toContainText("recommended");
  await together.getByRole("button", { name: /^Apply/ }).click();
  await expect(app.answer).toContainText("worker-a1 drains");
  await expect(drain.flag("--force")).toBeChecked();
  await app.button("Undo").click();
  await expect(drain.flag("--force")).not.toBeChecked();
  await expect(app.answer).toContainText("would not drain");
});

test("a budget edited by hand changes the answer, and survives a link", async ({ app, drain, page }) => {
  await app.example("deadlock");
  await drain.unfold("What if");
  await app.button("Edit the cluster…").click();
  const editor = page.getByRole("dialog", { name: "Edit the cluster" });
  await editor.getByRole("tab", { name: "PDBs" }).click();
  for (const row of await editor.getByRole("listitem").all()) {
    await row.getByRole("combobox").selectOption("maxUnavailable");
    await row.getByRole("textbox").fill("150%");
    await page.keyboard.press("Enter");
    await expect(row.getByRole("alert")).toHaveText("150% must not be greater than 100%");
    await row.getByRole("textbox").fill("100%");
    await page.keyboard.press("Enter");
  }
  await page.keyboard.press("Escape");
  await expect(app.answer).toContainText("drains in about");

  await app.open((await app.share()).link);
  await expect(app.answer).toContainText("drains in about");
  await expect(page.getByRole("region", { name: "Applied" })).toContainText("to maxUnavailable 100%");
  await app.button("Remove all").click();
  await expect(app.answer).toContainText("would never finish draining");
});
