import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/journey.ts";
import { list, node, pod, twoNodes } from "./support/objects.ts";

/** A support bundle: objects in nested folders, among other things. */
function bundle(): string {
  const folder = test.info().outputPath("bundle");
  mkdirSync(join(folder, "pods"), { recursive: true });
  writeFileSync(join(folder, "nodes.json"), list(node("node-1"), node("node-2")));
  writeFileSync(join(folder, "pods", "all.json"), list(...twoNodes().filter((object) => object.kind === "Pod")));
  writeFileSync(join(folder, "LICENSE"), "Not a cluster.");
  return folder;
}

test("a dropped folder is read, without its other files", async ({ app, drain, page }) => {
  await app.drop([bundle()], page.getByRole("textbox", { name: "kubectl output" }));
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
  await expect(page.getByText("LICENSE")).toHaveCount(0);
});

test("a chosen folder is read", async ({ app, drain, page }) => {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Choose a folder").click()]);
  await chooser.setFiles(bundle());
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
});

test("a file saved by PowerShell is read", async ({ app, drain }) => {
  await app.choose({ "cluster.json": Buffer.from(`\ufeff${list(...twoNodes()).replaceAll("\n", "\r\n")}`, "utf16le") });
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
});

test("a file dropped anywhere is opened, and a second one can be added", async ({ app, drain, page }) => {
  const folder = bundle();
  await app.drop([join(folder, "pods", "all.json")], page.getByRole("heading", { level: 1 }));
  await expect(drain.cluster).toContainText("4 pods");

  writeFileSync(join(folder, "more.json"), list(pod("web-3", "node-2")));
  await app.drop([join(folder, "more.json")], app.answer);
  await app.button("Add to this cluster").click();
  await expect(drain.cluster).toContainText("5 pods");
});

test("a long reading shows its progress, and can be cancelled", async ({ app, drain, page }) => {
  const file = test.info().outputPath("huge.json");
  const part = list(...Array.from({ length: 2000 }, (_, n) => pod(`web-${n}`, "node-1")));
  writeFileSync(file, `${part}\n`.repeat(150));
  await app.drop([file], page.getByRole("textbox", { name: "kubectl output" }));
  await expect(page.getByText(/[1-9]\d* of \d+ MB/)).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);

  await app.paste(list(...twoNodes()));
  await expect(drain.cluster).toContainText("2 nodes · 4 pods");
});
