import { execFileSync } from "node:child_process";
import { expect, test } from "./support/journey.ts";
import { list, node, pod } from "./support/objects.ts";

const MARKUP = "<img src=x onerror=console.error(1)>";

test("markup and shell syntax in names stay text, in the page and in the copied command", async ({
  app,
  drain,
  page,
}) => {
  await app.paste(list(node("$(id)"), node(MARKUP), pod(MARKUP, "$(id)", { owner: null })));
  await drain.pick("$(id)");
  await expect(drain.pod(MARKUP)).toContainText("Blocks");
  await expect(drain.findings).toContainText(MARKUP);
  await drain.show("kubectl output");
  await expect(page.getByRole("log")).toContainText(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);

  await drain.node(MARKUP).getByRole("checkbox").check();
  await app.button("Copy drain command").click();
  await expect.poll(() => app.clipboard()).toContain("drain");
  const script = `kubectl() { printf '%s\\n' "$@"; }; ${await app.clipboard()}`;
  expect(execFileSync("sh", ["-c", script], { encoding: "utf8" })).toBe(
    `drain\n$(id)\n${MARKUP}\n--ignore-daemonsets\n`,
  );
});
