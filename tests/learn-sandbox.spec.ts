import { expect, test } from "./support/journey.ts";
import { Classroom } from "./support/learn.ts";

test("mistyped commands get kubectl's errors, and the sandbox goes on", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.open(`${app.url}#learn/cordon`);
  for (const [line, error] of [
    ["kubectl drian node-1", 'error: unknown command "drian" for "kubectl"'],
    ["kubectl drain node-1 --forse", "error: unknown flag: --forse"],
    ["kubectl cordon node1", 'Error from server (NotFound): nodes "node1" not found'],
    ["kubectl get pdos", `doesn't have a resource type "pdos"`],
    ["kubectl logs web", "The sandbox has: get, describe"],
    ["kubectl scale deploy web --replicas=2000000000", "at most 1000 replicas"],
    ["<img src=x>", "The sandbox has no <img"],
  ]) {
    await room.type(line);
    await expect(room.transcript).toContainText(error);
  }
  await room.type("kubectl cordon node-1");
  await expect(room.transcript).toContainText("node/node-1 cordoned");
});

test("the prompt completes, recalls, keeps what is typed ahead, and lets the keyboard out", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.open(`${app.url}#learn/budgets`);
  await room.speed("Pause");
  for (const [keys, line] of [
    ["ku", "kubectl "],
    ["dr", "kubectl drain "],
    ["", "kubectl drain node-"],
  ]) {
    await room.prompt.pressSequentially(keys);
    await room.prompt.press("Tab");
    await expect(room.prompt).toHaveValue(line);
  }
  await expect(page.getByRole("region", { name: "Terminal" }).getByRole("status")).toHaveText("node-1 node-2");
  for (const keys of [["Shift+Tab"], ["Escape", "Tab"]]) {
    await room.prompt.focus();
    for (const key of keys) await page.keyboard.press(key);
    await expect(room.prompt).not.toBeFocused();
  }

  await room.prompt.clear();
  await app.paste("kubectl drain \\\r\n  node-1\r\nkubectl get nodes\r\n", room.prompt);
  await room.prompt.press("Enter");
  await expect(page.getByText("Waiting for the prompt: kubectl get nodes")).toBeVisible();
  await room.speed("Instant");
  await expect(room.transcript).toContainText(/node-1 drained.*SchedulingDisabled/);
  await room.prompt.press("ArrowUp");
  await expect(room.prompt).toHaveValue("kubectl get nodes");
  await room.prompt.press("ArrowDown");
  await room.prompt.press("Tab");
  await expect(room.prompt).not.toBeFocused();

  await app.tab("Rollout");
  await app.tab("Learn");
  await expect(room.transcript).toContainText("node-1 drained");
});

test("the flowchart lights up for the chosen pod, and follows the drain's flags", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.open(`${app.url}#learn/cascade`);
  const lit = page.getByRole("list", { name: "Flowchart" }).locator(".lit");
  await page.getByRole("group", { name: "Pod to follow" }).getByRole("button", { name: "debug" }).click();
  await expect(lit.last()).toContainText(/emptyDir.*blocks the drain/);
  await room.type("kubectl drain node-1 --delete-emptydir-data");
  await expect(lit.last()).toContainText(/controller.*blocks the drain/);
  await page.getByRole("switch", { name: "--force" }).check();
  await expect(lit).toHaveCount(5);
  await page.getByRole("listbox").getByRole("option", { name: /proxy/ }).click();
  await expect(lit.last()).toContainText(/mirror.*left in place/);
});

test("a lesson's link opens its step, Back returns, and an unknown one says so", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.open(`${app.url}#learn/cordon/3`);
  await expect(room.transcript).toContainText("deployment.apps/web scaled");
  await app.button("Step 4: Uncordon it").click();
  await app.button("Copy the lesson's link").click();
  await expect.poll(() => app.clipboard()).toBe(`${app.url}#learn/cordon/4`);
  await page.goBack();
  await expect(room.guide.getByRole("heading", { level: 2 })).toHaveText("Drain it");
  await app.open(`${app.url}#learn/cordn`);
  await expect(page.getByRole("alert")).toContainText("There is no lesson cordn");
});
