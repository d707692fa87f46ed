import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";
import { list, node, pod, twoNodes } from "./support/objects.ts";

test("a paste gives an answer, with nothing to press", async ({ app, drain }) => {
  await app.paste(list(...twoNodes()));
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
  await expect(app.answer).toContainText("node-1");
  await expect(drain.pod("web-1")).toContainText("Evicted");
  await expect(drain.pod("web-1")).toContainText("node-2");
  await expect(drain.pod("agent-1")).toContainText("Skipped");
});

test("a paste needs no click in the box", async ({ app, drain, page }) => {
  await app.paste(list(...twoNodes()), page.getByRole("button", { name: "Copy command" }));
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
});

test("a large paste never reaches the text box", async ({ app, drain, page }) => {
  await page.evaluate(() => document.addEventListener("input", () => console.error("the text box got the paste")));
  await app.paste(readFileSync("public/examples/shop.yaml", "utf8"));
  await expect(drain.cluster).toContainText("6 nodes · 58 pods");
});

test("a second paste adds to the first", async ({ app, drain }) => {
  await app.paste(list(...twoNodes()));
  await app.button("Add more").click();
  await app.paste(list(node("node-3"), pod("web-3", "node-3")));
  await expect(drain.cluster).toContainText("3 nodes · 5 pods");
  await expect(drain.node("node-3")).toBeVisible();
});

test("the command to run can be copied", async ({ app }) => {
  await app.button("Copy command").click();
  await expect.poll(() => app.clipboard()).toMatch(/^kubectl get pods,nodes,pdb,.* -A -o yaml$/);
});
