import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";

// The first release wrote these files, and kept such a file under this key. See docs/compatibility.md.
const KEY = "drainplan.scenario";
const ANSWERS = {
  drain: /^node-1 drains/,
  plan: /^2 nodes are reimaged.*within the window of 2 h/,
  review: /makes no drain worse on the default cluster/,
  rollout: /^Undone at 10 min, agent/,
};

for (const [operation, answer] of Object.entries(ANSWERS)) {
  test(`a version 1 copy in the browser opens with its settings: ${operation}`, async ({ app, page }) => {
    const file = readFileSync(`core/tests/fixtures/released/${operation}.json`, "utf8");
    await page.evaluate(([key, file]) => localStorage.setItem(key, file), [KEY, file]);
    await app.open();
    await expect(app.answer).toHaveText(answer);
    if (operation === "rollout") await expect(page.getByLabel("Finish within")).toHaveValue(/^1\s?h/);
  });
}
