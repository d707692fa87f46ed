import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/journey.ts";
import { list, node, twoNodes } from "./support/objects.ts";

/** A support bundle's folder, with a compressed file, a log, and files that hold no objects. */
function bundle(): string {
  const folder = test.info().outputPath("bundle");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "nodes.json"), list(node("node-1"), node("node-2")));
  writeFileSync(join(folder, "pods.json.gz"), gzipSync(list(...twoNodes().filter((object) => object.kind === "Pod"))));
  writeFileSync(join(folder, "web.log"), "error: this is no error of kubectl's\n");
  writeFileSync(join(folder, "groups.json"), JSON.stringify(["apps", "batch"], null, 2));
  writeFileSync(join(folder, "version.json"), JSON.stringify({ major: "1" }));
  return folder;
}

function packed(name: string, module: "tarfile" | "zipfile"): string {
  const archive = test.info().outputPath(name);
  execFileSync("python3", ["-m", module, "-c", archive, "bundle"], { cwd: join(bundle(), "..") });
  return archive;
}

const forms = {
  folder: bundle,
  "tar.gz": () => packed("bundle.tar.gz", "tarfile"),
  zip: () => packed("bundle.zip", "zipfile"),
};

for (const [form, make] of Object.entries(forms))
  test(`a bundle is read as a ${form}, with no warning`, async ({ app, drain, page }) => {
    await app.drop([make()], page.getByRole("textbox", { name: "kubectl output" }));
    await expect(drain.cluster).toContainText("2 nodes · 4 pods");
    await expect(drain.cluster).not.toContainText("incomplete");
    await expect(page.getByText("no Kubernetes objects")).toBeHidden();
    await app.button("What was read").click();
    await expect(page.getByText("Passed over 2 files that have no Kubernetes objects")).toBeVisible();
  });

test("an archive past the limit is refused, and one that is cut off is incomplete", async ({ app, drain, page }) => {
  const spaces = gzipSync(Buffer.alloc(8 << 20, " "));
  await app.choose({ "huge.json.gz": Buffer.concat(Array.from({ length: 1000 }, () => spaces)) });
  await expect(page.getByText("more than 250 times its size")).toBeVisible();

  await app.choose({ "cut.json.gz": gzipSync(list(...twoNodes())).subarray(0, -20) });
  await expect(page.getByText("This archive is cut off or corrupt").first()).toBeVisible();
  await expect(drain.cluster).toContainText("incomplete");
});
