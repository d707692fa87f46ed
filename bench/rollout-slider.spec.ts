import { expect, test } from "../tests/support/journey.ts";
import { RolloutTab } from "../tests/support/rollout.ts";

const BUDGET_MILLISECONDS = 100;

test("a DaemonSet on 5,000 nodes follows its slider", async ({ app, page }) => {
  const rollout = new RolloutTab(page);
  await app.tab("Rollout");
  await rollout.field("Nodes").fill("5000");
  await expect(app.answer).toContainText("5,000 nodes");

  for (const unit of ["%", "Count"]) {
    await rollout.press("Unit of maxUnavailable", unit);
    await page.waitForTimeout(1000);
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 120_000 });
    // Each move is timed from its input event until the frame with its answer has been drawn.
    const times = await rollout.slider("maxUnavailable").evaluate(async (slider: HTMLInputElement) => {
      const times = [];
      for (let value = 1; value <= 25; value++) {
        const answered = new Promise((resolve) => {
          new MutationObserver(resolve).observe(document.querySelector(".headline h1")!, {
            subtree: true,
            childList: true,
            characterData: true,
          });
        });
        const start = performance.now();
        slider.value = String(value);
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await answered;
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        times.push(performance.now() - start);
      }
      return times.sort((a, b) => a - b);
    });
    const [median, slowest] = [times[12], times[24]];
    const [measured, holds] = [
      `${median.toFixed(0)} ms; slowest ${slowest.toFixed(0)} ms`,
      median <= BUDGET_MILLISECONDS ? "yes" : "**no**",
    ];
    console.log(`| Rollout slider, 5,000 nodes, by ${unit} | ${BUDGET_MILLISECONDS} ms | ${measured} | ${holds} |`);
  }
});
