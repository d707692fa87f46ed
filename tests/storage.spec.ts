import { expect, test } from "./support/journey.ts";
import { list, node, pod, twoNodes } from "./support/objects.ts";
import { stored, warns } from "./support/storage.ts";

test("a paste is not stored, so leaving asks first; an example is no loss", async ({ app, drain, page }) => {
  await app.example("edge");
  expect(await warns(page)).toBe(false);

  await app.button("Change cluster").click();
  await app.paste(list(...twoNodes()));
  await drain.pick("node-2");
  const asked = page.waitForEvent("dialog");
  void page.evaluate(() => setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expect(app.answer).toContainText("node-2");
  expect(await stored(page)).toBe("{}");
});

test("a cluster is kept on request, follows changes, and can be deleted", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes()));
  await app.button("Share").click();
  await page.getByRole("switch", { name: "Keep this in my browser" }).check();
  await page.keyboard.press("Escape");
  await drain.pick("node-2");
  await expect.poll(() => stored(page)).toContain("kubectl drain node-2");
  await expect.poll(() => warns(page)).toBe(false);

  await app.open();
  await expect(app.answer).toContainText("node-2");
  await drain.flag("--force").check();
  await expect.poll(() => stored(page)).toContain("--force");

  // Another cluster needs asking again.
  await app.button("Change cluster").click();
  await app.paste(list(node("other-1"), pod("web-1", "other-1")));
  await expect(app.answer).toContainText("other-1");
  expect(await warns(page)).toBe(true);
  await app.button("Change cluster").click();
  expect(await stored(page)).not.toContain("other-1");

  await app.button("Delete it").click();
  expect(await stored(page)).toBe("{}");
});
