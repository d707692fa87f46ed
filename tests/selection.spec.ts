import { expect, test } from "./support/journey.ts";
import { Player, budgeted } from "./support/player.ts";

test("a wait is explained with its budget's numbers, and the selection is the same in every view", async ({
  app,
  drain,
  page,
}) => {
  const player = new Player(page);
  await app.paste(budgeted());
  await drain.show("Timeline");
  await player.option(/^waits for PDB web/).click();
  await expect(player.selection).toContainText("shop/web-2");
  await expect(player.selection).toContainText("needs 2 of 3 pods healthy and has 2, so it allows 0 disruptions");

  await drain.show("Cluster");
  await expect(player.option("shop/web-2: eviction refused")).toHaveAttribute("aria-selected", "true");
  await drain.show("Pods");
  await expect(drain.pod("web-2").getByRole("button")).toHaveAttribute("aria-pressed", "true");

  await player.selection.getByRole("button", { name: "node-1" }).click();
  await expect(player.selection).toContainText("Ready, cordoned");
  await app.button("Clear the selection").click();
  await expect(player.selection).toBeHidden();
});

test("a finding leads to where it happens", async ({ app, drain, page }) => {
  const player = new Player(page);
  await app.example("deadlock");
  await drain.findings.getByRole("button", { name: "Show", exact: true }).first().click();
  await expect(player.timeline).toBeFocused();
  await expect(player.timeline.getByText("never ends").first()).toBeInViewport();
  await expect(player.selection).toContainText("api");
  await expect(page.getByRole("region", { name: "Where the time goes" })).toContainText("for ever");
});

test("the keyboard selects, folds and steps", async ({ app, drain, page }) => {
  const player = new Player(page);
  await app.paste(budgeted());
  await drain.show("Timeline");
  await expect(player.option(/^web shop.*open/)).toBeVisible();
  await player.timeline.press("PageDown");
  await expect(player.selection).toContainText("ReplicaSet shop/web");
  await player.timeline.press("Enter");
  await expect(player.option(/^web shop.*folded/)).toBeVisible();
  await expect(player.option("web-1, node-1")).toHaveCount(0);
  await player.timeline.press("Enter");
  await expect(player.option("web-1, node-1")).toBeVisible();

  await player.timeline.press("ArrowDown");
  await expect(player.selection).toContainText("It is gone");
  await player.timeline.press("ArrowDown");
  await expect(player.selection).toContainText("It was evicted, and is shutting down");
  await expect(player.clock).toHaveText("0:00");
  await player.timeline.press("ArrowRight");
  await expect(player.clock).not.toHaveText("0:00");
  await player.timeline.press("Escape");
  await expect(player.selection).toBeHidden();
});
