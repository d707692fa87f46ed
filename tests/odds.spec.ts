import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";

test("a drain that depends on placement gives counts, and plays a bad run", async ({ app, drain, page }) => {
  await app.paste(readFileSync("lab/tight/tight-10/cluster.yaml", "utf8"));
  await drain.pick("node-2");
  const doubt = drain.unchecked.locator("[data-unchecked=placement]");
  await expect(doubt).toContainText(/32 runs; in \d+, shop\/app-\d+ stays Pending/);
  const main = await drain.findings.innerText();
  await app.button("Play a bad run").click();
  await expect(app.button("Back to the main run")).toBeVisible();
  await expect.poll(() => drain.findings.innerText()).not.toBe(main);
  await app.button("Back to the main run").click();
  await expect(app.button("Play a bad run")).toBeVisible();

  await drain.unfold("Assumptions");
  await drain.field("Kubernetes version").fill("1.31");
  await page.getByRole("region", { name: "Assumed" }).getByRole("button").click();
  await expect(page.getByRole("region", { name: "Assumed" })).toContainText("Its 1.32 stands in");
});
