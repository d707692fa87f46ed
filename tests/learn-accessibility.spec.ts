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

test("a projector has room for the picture and the terminal, and Escape leaves it", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.open(`${app.url}#learn/budgets`);
  await page.setViewportSize({ width: 1280, height: 720 });
  await room.type("kubectl get pods -o wide");
  await expect(room.transcript).toContainText("NODE");
  const nodeIsInView = await room.transcript.evaluate((log) => {
    const text = [...log.querySelectorAll(".table-row")].at(-1)!;
    const node = document.createTreeWalker(text, NodeFilter.SHOW_TEXT).nextNode()!;
    const range = document.createRange();
    range.setEnd(node, node.textContent!.indexOf("node-") + "node-1".length);
    range.setStart(node, 0);
    return range.getBoundingClientRect().right < log.getBoundingClientRect().right;
  });
  expect(nodeIsInView).toBe(true);

  await app.button("Present").click();
  for (const size of [
    { width: 1280, height: 720 },
    { width: 1024, height: 768 },
  ]) {
    await page.setViewportSize(size);
    const lines = () => room.transcript.evaluate((it) => it.clientHeight / parseFloat(getComputedStyle(it).lineHeight));
    await expect.poll(lines).toBeGreaterThan(6);
    await expect(page.getByRole("listbox", { name: "Cluster view" })).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press("Escape");
  await expect(app.button("Present")).toBeVisible();
});

test("a solution that was shown is closed again at the next step", async ({ app, page }) => {
  await app.open(`${app.url}#learn/outage/2`);
  await page.getByText("Show a solution").click();
  await expect(page.locator(".solution")).toHaveAttribute("open");
  await app.button(/^Step 3/).click();
  await expect(page.locator(".solution")).not.toHaveAttribute("open");
});
