import { expect, test } from "./support/journey.ts";
import { list, pod, twoNodes } from "./support/objects.ts";

test("a drain that succeeds still reports an outage, as long as the start-up that is assumed", async ({
  app,
  drain,
  page,
}) => {
  await app.paste(list(...twoNodes(), pod("cache-1", "node-1", { owner: "ReplicaSet/cache" })));
  await expect(app.answer).toContainText(/shop\/cache.* down/);
  await expect(page.getByText("kubectl exits 0")).toBeVisible();

  await drain.show("Workloads");
  const row = (name: string) =>
    page.getByRole("table", { name: "Workloads" }).getByRole("row").filter({ hasText: name });
  await expect(row("shop/web")).toContainText("Stays up");
  await expect(row("shop/cache")).toContainText("Down for 10 s");

  await drain.unfold("Assumptions");
  await drain.field("Pods start in").fill("45s");
  await expect(row("shop/cache")).toContainText("Down for 45 s");

  await page.getByRole("button", { name: /^Assumed/ }).click();
  const assumed = page.getByRole("region", { name: "Assumed" }).getByRole("listitem");
  await drain.field("Pods start in").clear();
  await assumed.filter({ hasText: "shop/cache" }).getByRole("textbox").fill("2m");
  await expect(row("shop/cache")).toContainText("Down for 2 min");
});
