import { expect, test } from "./support/journey.ts";
import { budget, list, node, pod } from "./support/objects.ts";

/** A4 inside margins of 1 cm, in CSS pixels. */
const PAPER = { width: 718, height: 1047 };

test("a cluster with a hanging drain opens on that node, and says what to look up", async ({ app, drain, page }) => {
  const taint = { key: "node.kubernetes.io/unschedulable", effect: "NoSchedule", timeAdded: "2027-01-02T22:00:00Z" };
  const waiting = { reason: "ImagePullBackOff", message: "token=hunter2" };
  await app.paste(
    list(
      node("node-1"),
      { ...node("node-2"), spec: { unschedulable: true } },
      { ...node("node-3"), spec: { unschedulable: true, taints: [taint] } },
      pod("web-1", "node-3", { spec: { volumes: [{ name: "tmp", emptyDir: {} }] } }),
      {
        ...pod("web-2", "node-1", { metadata: { creationTimestamp: "2027-01-02T22:09:00Z" } }),
        status: { phase: "Pending", containerStatuses: [{ name: "main", state: { waiting } }] },
      },
      budget("web", { maxUnavailable: 1 }),
    ),
  );
  await expect(drain.command).toHaveValue(/drain node-3 .*--delete-emptydir-data/);
  await expect(page.getByText("node-3 has been cordoned for at least 9 min")).toBeVisible();
  await expect(page.getByText("cannot pull the image registry.example/app:1")).toContainText("describe pod web-2");
  expect((await app.share()).file).not.toContain("hunter2");
});

test("a window needs a unit, which may be a word", async ({ app, page }) => {
  await app.example("cloud");
  await app.tab("Maintenance");
  const window = page.getByRole("textbox", { name: "Window" });
  await window.fill("30");
  await expect(page.getByText("Add a unit: 30 min or 30 h.")).toBeVisible();
  await window.fill("30 minutes");
  await expect(app.answer).toContainText("window of 30 min");
});

test("the record is the same on the screen and on the first printed page, with whole names", async ({ app, page }) => {
  await app.example("cloud");
  await app.tab("Maintenance");
  await page.getByRole("textbox", { name: "Window" }).fill("4h");
  await app.button("Show the record").click();
  const [record, start] = [
    page.getByRole("region", { name: "Change record" }),
    page.getByLabel("Start", { exact: true }),
  ];
  await start.fill("2027-01-02 22:00");
  await expect(record.getByRole("alert")).toContainText("a time zone");
  await start.fill("2027-01-02 22:00 UTC");
  await expect(record).toContainText("The window closes Sunday 2027-01-03 02:00 UTC");
  const shown = await record.locator("dd, li, pre").allTextContents();
  expect(shown.join()).toContain("--timeout=10m");

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize(PAPER);
  const printout = page.getByRole("article");
  await expect(printout).toContainText("Appendix");
  expect((await printout.locator("dd, li, pre").allTextContents()).slice(0, shown.length)).toEqual(shown);
  const signature = (await printout.locator(".signature").boundingBox())!;
  expect(signature.y + signature.height - (await printout.boundingBox())!.y).toBeLessThan(PAPER.height);
  await expect(printout).not.toContainText("…");
  const cut = await printout
    .locator("td, dd, pre, .clip, .node-name")
    .evaluateAll(
      (parts, width) =>
        parts
          .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > width + 1)
          .map((part) => part.textContent),
      PAPER.width,
    );
  expect(cut).toEqual([]);
});
