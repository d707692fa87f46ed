import { inflateSync } from "node:zlib";
import { expect, test } from "./support/journey.ts";
import { list, pod, twoNodes } from "./support/objects.ts";

const SECRET = "hunter2-planted";
const ENCODED = Buffer.from(SECRET).toString("base64");

test("a planted secret is in no link, file, export or storage", async ({ app, page }) => {
  const main = {
    name: "main",
    image: "app:1",
    env: [{ name: "TOKEN", value: SECRET }],
    command: ["run", SECRET],
    args: [SECRET],
  };
  const annotations = {
    "example.com/token": SECRET,
    "kubectl.kubernetes.io/last-applied-configuration": `{"a":"${SECRET}"}`,
  };
  const leaky = pod("leaky", "node-1", { metadata: { annotations }, spec: { containers: [main] } });
  const secret = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "token", namespace: "shop" },
    data: { a: ENCODED },
    stringData: { b: SECRET },
  };
  await app.paste(list(...twoNodes(), leaky, secret));

  const { link, file } = await app.share();
  const linked = inflateSync(Buffer.from(link.split("scenario=1.")[1], "base64url")).toString();
  await app.button("Share").click();
  await page.getByRole("switch", { name: "Keep this in my browser" }).check();
  await page.keyboard.press("Escape");
  const storage = () =>
    page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie, history.state, location.href]));
  await expect.poll(storage).toContain("leaky");
  const stored = [linked, file, await storage()];
  stored.forEach((text) => expect(text).toContain("leaky"));

  const template = { metadata: { labels: { app: "leaky" }, annotations }, spec: { containers: [main] } };
  const change = {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "leaky" },
    spec: { selector: { matchLabels: { app: "leaky" } }, template },
  };
  await app.tab("Review");
  await app.paste(list(change, secret), page.getByRole("textbox", { name: "New manifests" }));
  await expect(page.getByRole("region", { name: "What changes" })).toContainText("leaky");
  stored.push((await app.share()).file);
  for (const tab of ["Drain", "Rollout", "Maintenance", "Review"]) {
    await app.tab(tab);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await app.button("Export").click();
    const saves = await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Save / })
      .all();
    expect(saves.length, tab).toBeGreaterThan(1);
    for (const save of saves) stored.push(await app.download(save));
    await page.keyboard.press("Escape");
  }

  for (const text of [...stored, await storage()]) {
    expect(text).not.toContain(SECRET);
    expect(text).not.toContain(ENCODED);
  }
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
