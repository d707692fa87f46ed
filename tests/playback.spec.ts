import { expect, test } from "./support/journey.ts";
import { Player, budgeted } from "./support/player.ts";

test("one playhead moves the cluster view, the pod table and kubectl's output", async ({ app, drain, page }) => {
  const player = new Player(page);
  await app.paste(budgeted());
  await drain.show("Cluster");
  await expect(player.option("shop/web-1: gone")).toBeVisible();
  const place = await player.option("shop/web-2: gone").boundingBox();

  await player.playhead.press("Home");
  await expect(player.clock).toHaveText("before");
  await expect(player.option("shop/web-1: ready")).toBeVisible();

  await app.button("Next event").click();
  await expect(player.clock).toHaveText("0:00");
  await expect(player.option("shop/web-1: terminating")).toBeVisible();
  await expect(player.option(/^shop\/web-.*: starting/)).toHaveCount(1);
  expect((await player.option("shop/web-2: eviction refused").boundingBox())!.x).toBeCloseTo(place!.x, -1);

  await drain.show("Pods");
  await expect(drain.pod("web-2")).toContainText("eviction refused");
  await drain.show("kubectl output");
  await expect(page.locator("p.ahead").last()).toContainText("node/node-1 drained");

  await page.getByRole("combobox", { name: "Speed" }).selectOption("60");
  await app.button("Play").click();
  await expect(player.clock).toHaveText("end");
  await expect(app.button("Play")).toBeVisible();
  await expect(page.locator("p.ahead")).toHaveCount(0);
});

test("the timeline scrubs by dragging, zooms and pans", async ({ app, drain, page }) => {
  const player = new Player(page);
  await app.paste(budgeted());
  await drain.show("Timeline");
  const tick = (time: string) => player.timeline.getByText(time, { exact: true });
  await tick("0:05").hover();
  await page.mouse.down();
  const to = (await tick("0:10").boundingBox())!;
  await page.mouse.move(to.x + to.width, to.y, { steps: 4 });
  await page.mouse.up();
  await expect(player.clock).toHaveText("0:10");

  await player.timeline.press("+");
  await player.timeline.press("+");
  await expect(tick("0:00")).toHaveCount(0);
  for (let step = 0; step < 8; step++) await player.timeline.press("Shift+ArrowLeft");
  await expect(tick("0:00")).toBeVisible();
  await expect(tick("0:15")).toHaveCount(0);
  await app.button("Whole run").click();
  await expect(tick("0:15")).toBeVisible();
});

test("with reduced motion, playing goes from event to event", async ({ app, drain, page }) => {
  const player = new Player(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.paste(budgeted());
  await drain.show("Timeline");
  await expect(player.option(/waits for PDB web/).first()).toBeVisible();
  await app.button("Play").click();
  const seen = new Set<string>();
  while (!seen.has("0:10") && !seen.has("end")) seen.add(await player.clock.innerText());
  expect([...seen]).toContain("0:10");
  expect([...seen]).not.toContain("0:03");
});

test("a picture that is stepped to is the same as one drawn afresh", async ({ app, drain, page }) => {
  const player = new Player(page);
  await app.example("deadlock");
  await drain.show("Cluster");
  const picture = page.getByRole("listbox", { name: "Cluster view" });
  const markup = async () => {
    await expect(picture.getByRole("option").first()).toBeVisible();
    await expect(picture).toHaveAttribute("aria-busy", "false");
    return picture.innerHTML();
  };
  const atEnd = await markup();
  await player.playhead.press("Home");
  await expect.poll(markup).not.toBe(atEnd);
  while ((await player.clock.innerText()) !== "end") {
    await player.playhead.press("ArrowRight");
    await markup();
  }
  await expect.poll(markup).toBe(atEnd);
});
