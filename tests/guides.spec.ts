import type { Page } from "@playwright/test";
import { expect, test } from "./support/journey.ts";
import { Classroom } from "./support/learn.ts";

test.use({ viewport: { width: 1280, height: 720 }, actionTimeout: 30_000 });

/** With DRAINPLAN_PICTURES=docs/guides, the guides get their pictures anew. */
async function picture(page: Page, name: string): Promise<void> {
  if (!process.env.DRAINPLAN_PICTURES) return;
  await page.mouse.move(0, 0);
  await page.waitForTimeout(3000);
  await page.screenshot({ path: `${process.env.DRAINPLAN_PICTURES}/${name}.png` });
}

test("get a cluster ready, and upgrade it", async ({ app, page }) => {
  test.slow();
  await app.open();
  await page.getByRole("button", { name: /A production cluster/ }).click();
  await expect(app.answer).toContainText("NOT READY: 4 workloads would hang", { timeout: 60_000 });
  await picture(page, "overview");

  await page.getByRole("combobox", { name: "Group by" }).selectOption("Label team");
  const teams = page.getByRole("list", { name: "Teams" });
  await teams.getByRole("button", { name: /^checkout/ }).click();
  await app.button("Copy the team's part as Markdown").click();
  await expect.poll(() => app.clipboard()).toContain("checkout/cart");
  await page.getByRole("button", { name: /select the same pods/ }).click();
  await expect(page.locator("[data-fix]").first()).toBeVisible();
  await expect(page.getByText("Waive", { exact: true })).toBeVisible();
  await picture(page, "team");

  await app.tab("Maintenance");
  await app.button(/^system/).click();
  await page.getByRole("textbox", { name: "Window" }).fill("2h");
  await expect(app.answer).toContainText("of 5");
  await page.getByRole("button", { name: /^Add --delete-emptydir-data/ }).click();
  await expect(app.answer).toContainText(/5 nodes are rebooted.*webhook/);
  await page.evaluate(() => scrollTo(0, 0));
  await picture(page, "plan");
  await app.button("Look for fixes").click();
  const webhook = page.locator("[data-finding=webhook-down]");
  await webhook.getByRole("button", { name: /^Apply: Add 1 replica/ }).click({ timeout: 60_000 });
  await expect(app.answer).not.toContainText("webhook");

  await app.button("Show the record").click();
  const record = page.getByRole("region", { name: "Change record" });
  await expect(record).toContainText("5 nodes");
  await record.evaluate((it) => it.scrollIntoView());
  await picture(page, "record");
  await app.button("Shell runbook").click();
  await page.getByRole("textbox", { name: "kubectl context" }).fill("prod");
  await expect(page.getByRole("group", { name: "Shell runbook" })).toContainText('PLANNED_CONTEXT="prod"');
  expect(await app.download(app.button("Save runbook.sh"))).toMatch(/maintain\(\)[^]*kyverno|kyverno[^]*maintain\(\)/);
});

test("gate a repository", async ({ app, page }) => {
  await app.tab("Review");
  await page.getByRole("button", { name: /Two renderings of a chart/ }).click();
  await expect(app.answer).toContainText("stalls");
  await picture(page, "review");
});

test("teach a class", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.tab("Learn");
  await picture(page, "lessons");
  await page.getByRole("link", { name: "Disruption budgets" }).click();
  await app.button("Present").click();
  await room.choices.nth(1).click();
  await app.button("Run kubectl drain node-1").click();
  await expect(room.transcript).toContainText("evicted");
  await room.speed("Pause");
  await picture(page, "present");
  await room.speed("Instant");
  await expect(room.result).toContainText("You predicted it");
  await page.keyboard.press("Escape");

  await app.button("Lessons").click();
  await app.choose({ "lesson.yaml": await app.download(app.button("Save one to start from")) });
  await expect(room.guide).toBeVisible();

  await app.button("Lessons").click();
  await app.button("Open the sandbox").click();
  await page.getByRole("button", { name: /A production cluster/ }).click();
  await room.type("kubectl get pdb -A", "kubectl get pods -A | grep -v Running");
  await expect(room.transcript).toContainText(/ALLOWED DISRUPTIONS.*CrashLoopBackOff/);
});
