import { readFile } from "node:fs/promises";
import { expect, test } from "./support/journey.ts";

const input = (name: string) => readFile(`cli/tests/findings/inputs/${name}.yaml`, "utf8");

test("a switchover is on the timeline with a time to change, and a lone instance hangs", async ({
  app,
  drain,
  page,
}) => {
  await app.paste(await input("operators"));
  await drain.pick("a");
  await expect(drain.findings).toContainText(
    "switches shop/orders-db over from orders-db-1 to orders-db-2, in about 30 s",
  );
  await drain.show("Timeline");
  await expect(page.getByRole("option", { name: /^CloudNativePG switches shop\/orders-db over/ })).toBeVisible();

  const assumed = page.getByRole("region", { name: "Assumed" });
  await assumed.getByRole("button").first().click();
  await expect(assumed).toContainText("none of it has been run against the real ones");
  await assumed.getByRole("textbox", { name: "Takes" }).fill("5m");
  await expect(drain.findings).toContainText("in about 5 min");

  await drain.pick("b");
  await app.expectState("fail");
  await expect(app.answer).toContainText("login-db has one instance");
});

test("another operator's budget can be assumed to let go", async ({ app, drain, page }) => {
  await app.paste(await input("pods"));
  await drain.command.fill("kubectl drain a --force --pod-selector case=operator");
  await expect(app.answer).toContainText("depends on an operator");
  await app.button("Assume that it lets go after 2 min").click();
  await page.getByRole("region", { name: "Assumed" }).getByRole("button").first().click();
  await drain.field("Lets go after").pressSequentially("90s");
  await expect(drain.findings).toContainText("lets queue-0 go, as you said to assume, in about 1 min 30 s");
});
