import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";

const POOL = "gke-production-europe-default-pool-3f9a1c2e-";

test("long names lose what they share on the screen, and nothing in commands or on paper", async ({
  app,
  drain,
  page,
}) => {
  await app.paste(readFileSync("public/examples/cloud.yaml", "utf8"));
  await expect(app.answer).toHaveText(/^…4mzq drains/);
  await expect(drain.command).toHaveValue(new RegExp(`${POOL}4mzq`));
  await expect(page.locator(".node .name")).toHaveText(["…4mzq", "…h9tw", "…x7k2"]);
  await expect(drain.pod("news/site")).toContainText(/→ …(h9tw|x7k2)/);

  await app.tab("Maintenance");
  const names = page.getByRole("table", { name: "Nodes over time" }).locator(".name");
  await expect(names).toHaveText(["…4mzq", "…h9tw", "…x7k2"]);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const printed = page.locator(".printout .schedule-row .node-name").last();
  await expect(printed).toHaveText(`${POOL}x7k2`);
  expect(await printed.evaluate((name) => name.scrollWidth <= name.clientWidth)).toBe(true);
});
