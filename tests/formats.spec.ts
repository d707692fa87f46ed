import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";

// Made by the first release. They must open for ever, so never write them again.
const LINKS: Record<string, string> = JSON.parse(readFileSync("core/tests/fixtures/tabs-v1.links.json", "utf8"));
const ANSWERS = {
  drain: /^node-1 drains/,
  rollout: /^Undone at 2 min.* 5 of 50 nodes/,
  maintenance: /^3 nodes are rebooted.*overruns the window of 10 min/,
  review: /makes no drain worse on the default cluster/,
  learn: /^Which pods block a drain/,
};

for (const [tab, answer] of Object.entries(ANSWERS)) {
  test(`a version 1 link opens with its settings: ${tab}`, async ({ app, page }) => {
    await app.open(app.url + LINKS[tab]);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(answer);
  });
}
