import { expect, test } from "./support/journey.ts";
import { budgeted } from "./support/player.ts";

test("each picture is saved as an SVG that stands alone, with names as text", async ({ app, drain, page }) => {
  await app.paste(budgeted().replaceAll("node-2", "a<b>&c"));
  await drain.pick("node-1");
  const save = async () => {
    await expect(page.getByRole("listbox").getByRole("option").first()).toBeVisible();
    const svg = await app.download(app.button("Save as SVG"));
    expect(svg).not.toMatch(/var\(|light-dark|href/);
    expect(svg).toContain("fill: rgb(");
    return page.evaluate((svg) => {
      const file = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [...file.querySelectorAll("parsererror, text")].map((text) => text.textContent);
    }, svg);
  };
  const common = ["kubectl drain node-1 --ignore-daemonsets", "a<b>&c"];

  await drain.show("Timeline");
  expect(await save()).toEqual(expect.arrayContaining([...common, "Critical path", "0:10"]));
  await drain.show("Cluster");
  expect(await save()).toEqual(expect.arrayContaining([...common, "drained", "once settled"]));
  await app.button("Before and after").click();
  expect(await save()).toEqual(expect.arrayContaining([...common, "50% → 0%", "25% → 75%"]));
});
