import { randomBytes } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "./support/journey.ts";
import { list, node, pod, twoNodes } from "./support/objects.ts";

test("a link and a file restore the input, the assumptions, the drain and the view", async ({ app, drain, page }) => {
  await app.example("shop");
  await drain.command.fill("kubectl drain worker-b2 --ignore-daemonsets --delete-emptydir-data --timeout=10m");
  await drain.unfold("Assumptions");
  await drain.field("Pods stop in").fill("17s");
  await drain.show("Workloads");
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const answer = await app.answer.innerText();
  const { link, file } = await app.share();

  const ways = [
    () => app.open(link),
    () => app.open().then(() => app.choose({ "scenario.json": file })),
    () => app.open().then(() => app.paste(link)),
  ];
  for (const open of ways) {
    await open();
    await expect(app.answer).toHaveText(answer);
    await expect(drain.command).toHaveValue(/worker-b2 .*--timeout=10m/);
    await expect(page.getByRole("tab", { name: "Workloads" })).toHaveAttribute("aria-selected", "true");
    await drain.unfold("Assumptions");
    await expect(drain.field("Pods stop in")).toHaveValue("17s");
  }
});

test("the dialog says what is included", async ({ app, page }) => {
  await app.paste(list(...twoNodes()));
  await app.button("Share").click();
  await expect(page.getByRole("region", { name: "Included", exact: true })).toContainText("4 Pod");
  await expect(page.getByRole("region", { name: "Never included" })).toContainText("Environment values");
});

test("a link that was cut off, or is from a newer version, says so", async ({ app, page }) => {
  await app.example("edge");
  const { link } = await app.share();
  await app.open(link.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await app.open(link.replace("scenario=1.", "scenario=99."));
  await expect(page.getByRole("alert")).toContainText("newer version");
});

test("a scenario that is too large for a link offers the file", async ({ app, page }) => {
  const pods = Array.from({ length: 400 }, () => pod(randomBytes(100).toString("hex"), "node-2"));
  await app.choose({ "cluster.json": list(node("node-1"), node("node-2"), ...pods) });
  await app.button("Share").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
  expect(await app.download(app.button("Save scenario file"))).toContain('"kind":"Scenario"');
});

test("markup in a link stays text", async ({ app, drain, page }) => {
  const markup = "<img src=x onerror=console.error(1)>";
  await app.paste(list(...twoNodes()));
  const [start, packed] = (await app.share()).link.split("scenario=1.");
  const altered = inflateSync(Buffer.from(packed, "base64url")).toString().replaceAll("web-1", markup);
  await app.open(`${start}scenario=1.${deflateSync(altered).toString("base64url")}`);
  await expect(drain.pod(markup)).toContainText("Evicted");
  await expect(page.locator("img")).toHaveCount(0);
});

test("the report is exported as Markdown and as JSON", async ({ app }) => {
  await app.example("deadlock");
  await app.button("Export").click();
  expect(await app.download(app.button("Save Markdown report"))).toContain("kubectl drain node-1");
  const report = JSON.parse(await app.download(app.button("Save JSON report")));
  expect(report).toMatchObject({ schemaVersion: 1, nodes: [{ name: "node-1", outcome: "stuck" }] });
});
