import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/journey.ts";

async function audit(page: Page, screen: string): Promise<void> {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      screen,
    )
    .toEqual([]);
}

/** Audits each top-level tab, and each of the views inside it. */
async function auditTabs(page: Page, state: string): Promise<void> {
  for (const tool of await page.getByRole("navigation", { name: "Tools" }).getByRole("button").all()) {
    await tool.click();
    const screen = `${await tool.innerText()}, ${state}`;
    await audit(page, screen);
    for (const name of (await page.getByRole("tab", { selected: false }).allInnerTexts()).reverse()) {
      await page.getByRole("tab", { name, exact: true }).first().click();
      await audit(page, `${screen}, ${name}`);
    }
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious on any tab, ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await auditTabs(page, "no cluster");
    await app.tab("Drain");
    await app.example("deadlock");
    await page
      .getByRole("button", { name: /node by node/ })
      .first()
      .click();
    for (const dialog of ["What was read", "Add more", "Share", "Export"]) {
      await app.button(dialog).click();
      await audit(page, dialog);
      await page.keyboard.press("Escape");
    }
    await auditTabs(page, "with a cluster");
    await app.tab("Review");
    await app.button("Change cluster").click();
    await page.locator('[data-example="shop-change"]').click();
    await expect(app.answer).toContainText("After this change");
    await audit(page, "a review");
  });
}

test("no tab is wider than a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(await overflow()).toBe(0);
  await app.example("shop");
  for (const tool of await page.getByRole("navigation", { name: "Tools" }).getByRole("button").all()) {
    await tool.click();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect.soft(await overflow(), await tool.innerText()).toBe(0);
  }
});
