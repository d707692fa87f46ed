import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/journey.ts";
import { Classroom } from "./support/learn.ts";

async function audit(page: Page): Promise<void> {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the list or in a lesson, ${colorScheme}`, async ({ app, page }) => {
    const room = new Classroom(page);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.tab("Learn");
    await audit(page);
    await page.getByRole("link", { name: "Which pods block a drain" }).click();
    await room.speed("Instant");
    await room.choices.first().click();
    await page.getByRole("heading", { name: "Editor" }).click();
    await room.type("kubectl drain node-1", "kubectl get pods -o wide", "kubectl logs");
    await expect(room.result).toContainText("Not what you predicted");
    await audit(page);
  });
}

test("presenting has large type, and a lesson fits a phone", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.open(`${app.url}#learn/cascade`);
  await room.type("kubectl get pods -o wide");
  const size = () => room.transcript.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  const usual = await size();
  await app.button("Present").click();
  await expect.poll(size).toBeGreaterThan(usual * 1.25);
  await app.button("Stop presenting").click();
  await page.setViewportSize({ width: 375, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});
