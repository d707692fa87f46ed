import { execFileSync } from "node:child_process";
import { expect, test } from "./support/journey.ts";

/** What each kubectl of a script would be given, by a shell that has no real one. */
function calls(script: string): string[] {
  const input = `kubectl() { echo "$KUBECONFIG $*"; }\n${script}`;
  const env = { PATH: process.env.PATH, HOME: "/home/me", CTX: "staging" };
  return execFileSync("bash", { input, env, encoding: "utf8" }).trim().split("\n");
}

test("every command aims where the drain line does, and its variables still expand", async ({ app, drain, page }) => {
  const expectAimed = async (button: string) => {
    // Copy is disabled while a slow answer is on its way.
    await expect(page.locator(".results")).toHaveAttribute("aria-busy", "false");
    await app.button(button).first().click();
    await expect(app.button(button).first()).toHaveText("Copied");
    for (const call of calls(await app.clipboard()))
      expect(call, button).toMatch(/^\/home\/me\/\.kube\/prod .*--context=staging/);
  };
  await app.example("deadlock");
  await drain.command.fill("KUBECONFIG=~/.kube/prod kubectl --context $CTX drain node-1 --ignore-daemonsets");
  await expectAimed("Copy drain command");
  const fix = page.locator("[data-fix=looser-budget]").first();
  await fix.getByText("Commands").click();
  await expectAimed("Copy the fix's commands");
  await fix.getByRole("button", { name: /^Apply/ }).click();
  await page.getByText("Commands, and how to revert them").click();
  await expectAimed("Copy the commands for these changes");
  await app.button("Export").click();
  const { preparation } = JSON.parse(await app.download(app.button("Save JSON report")));
  expect(calls(preparation[0].revert[0])[0]).toContain("--context=staging");
  await page.keyboard.press("Escape");

  await app.tab("Rollout");
  await expectAimed("Copy status command");
  await app.tab("Maintenance");
  await app.button("Shell runbook").click();
  await expect(page.getByText("leaves out")).toContainText('KUBECONFIG=~/.kube/prod --context="$CTX"');

  await drain.field("kubectl context").fill("prod");
  await app.tab("Drain");
  await expect(drain.command).toHaveValue(/--context=prod$/);
  await drain.command.fill("kubectl drain node-1 --context staging");
  await app.tab("Maintenance");
  await app.button("Shell runbook").click();
  await expect(drain.field("kubectl context")).toHaveValue("staging");
});
