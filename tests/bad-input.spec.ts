import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";
import { list, twoNodes } from "./support/objects.ts";

const TABLE = "NAME    READY   STATUS    RESTARTS   AGE\nweb-1   1/1     Running   0          3d\n";

test("table output is named, stays in the box, and gives way to the next paste", async ({ app, drain, page }) => {
  await app.paste(TABLE);
  await expect(page.getByRole("alert")).toContainText("table output");
  await expect(page.getByRole("alert")).toContainText("-o yaml");
  await expect(page.getByRole("textbox", { name: "kubectl output" })).toHaveValue(TABLE);

  await app.paste(list(...twoNodes()));
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
  await expect(page.getByText("table output")).toHaveCount(0);
});

test("something else altogether is refused by its name", async ({ app, page }) => {
  await app.choose({ "notes.yaml": "Buy milk." });
  await expect(page.getByRole("alert")).toContainText("notes.yaml");
});

test("adding the wrong thing loses nothing", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes()));
  await app.button("Add more").click();
  await app.paste(TABLE);
  await expect(page.getByRole("alert")).toContainText("table output");
  await page.keyboard.press("Escape");
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
  await expect(drain.pod("web-1")).toContainText("Evicted");
});

test("a paste that was cut off says so, and never passes", async ({ app, page }) => {
  const whole = readFileSync("public/examples/shop.yaml", "utf8");
  await app.paste(whole.slice(0, whole.length / 3));
  await expect(page.getByText("cut off").first()).toBeVisible();
  await expect(page.locator(".node .badge.is-busy")).toHaveCount(0);
  await expect(page.locator(".node .badge.is-pass")).toHaveCount(0);
});
