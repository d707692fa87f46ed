import { expect, test } from "./support/journey.ts";

test("a webhook's outage is traced to the pods that wait for it, and the Services show who notices", async ({
  app,
  drain,
  page,
}) => {
  await app.example("webhook");
  await app.expectState("warn");
  await expect(app.answer).toContainText("for 43 s no pod can be created in 3 namespaces");
  await expect(drain.findings).toContainText('no endpoints available for service "admission"');

  await drain.show("Workloads");
  const row = (name: string) =>
    page.getByRole("table", { name: "Services" }).getByRole("row").filter({ hasText: name });
  await expect(row("policy/admission")).toContainText(/webhook validate\.policy\.example.*Down for 43 s/);
  await expect(row("tickets/site")).toContainText(/tickets\.example.*Stays up/);

  await drain.show("Timeline");
  await page
    .getByRole("option", { name: /^refused by webhook validate\.policy\.example/ })
    .first()
    .click();
  await expect(page.getByText(/Its replacement is refused for .* failed calling webhook/)).toBeVisible();

  await drain.unfold("Assumptions");
  await drain.field("Pods start in").fill("5s");
  await expect(app.answer).toContainText("for 5 s no pod can be created");
});
