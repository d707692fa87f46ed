import { expect, test } from "./support/journey.ts";
import { Classroom } from "./support/learn.ts";

test("a learner predicts, watches a drain hang, interrupts it and puts it right", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.tab("Learn");
  await expect(page.getByRole("link", { name: "45-minute path" })).toHaveCount(5);
  await page.getByRole("link", { name: "Disruption budgets" }).click();
  await expect(page).toHaveURL(/#learn\/budgets$/);
  await expect(app.button("Run kubectl drain node-1")).toBeHidden();
  await room.choices.first().click();
  await room.speed("10×");
  await app.button("Run kubectl drain node-1").click();
  await expect(room.result).toContainText("Not what you predicted");
  await expect(room.transcript).toContainText("node/node-1 drained");
  await expect(page.getByRole("listbox", { name: "Cluster view" })).toContainText(/cordoned|drained/i);

  await app.button("Next step").click();
  await room.choices.last().click();
  await room.type("kubectl uncordon node-1", "kubectl drain node-2");
  await expect(room.result).toContainText("You predicted it");
  await room.type("^C");
  await expect(room.transcript).toContainText("^C");

  await app.button("Next step").click();
  await room.speed("Instant");
  await room.type("kubectl delete pdb ledger", "kubectl drain node-2");
  await expect(room.guide.getByRole("listitem").getByRole("img", { name: "Not yet" })).toHaveCount(1);
  await expect(room.result).toBeEmpty();
  await app.button("Step back").click();
  await app.button("Step back").click();
  await expect(room.transcript).not.toContainText("delete pdb");
  await room.type("k rollout restart deploy/ledger");
  await expect(room.result).toContainText("Done");
});
