import { readFileSync } from "node:fs";
import { expect, test } from "./support/journey.ts";
import { Classroom } from "./support/learn.ts";
import { unpack } from "./support/storage.ts";

const LESSON = readFileSync("core/tests/fixtures/lesson-v1.yaml", "utf8");
const SECRET = "hunter2-planted";
const MARKUP = "<img src=x onerror=console.error(1)>";

test("a trainer's file opens, and its link brings the class the lesson as text", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.tab("Learn");
  await app.choose({ "lesson.yaml": LESSON.replace("count: 2", "count: 3") });
  await expect(page.getByRole("alert")).toContainText("step 1 (Taint the node): after its own commands");

  const text = LESSON.replace(/(title|text|says|explanation|goal|ask): /g, `$&${MARKUP} `)
    .replace("image: nginx", `image: nginx, env: [{name: TOKEN, value: ${SECRET}}]`)
    .replaceAll("\n", "\r\n");
  await app.choose({ "lesson.yaml": Buffer.from(`\ufeff${text}`, "utf16le") });
  await expect(room.guide).toBeVisible();
  const { link, file } = await app.share();
  expect(unpack(link) + file).not.toContain(SECRET);
  await app.button("Share").click();
  await expect(page.getByRole("region", { name: "Included", exact: true })).toContainText("Your lesson");

  await app.open(link);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(MARKUP);
  await room.speed("Instant");
  await room.choices.last().click();
  await app.button(/^Run kubectl taint/).click();
  await expect(room.result).toContainText(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the sandbox runs over one's own cluster, and stores nothing that is typed", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.tab("Learn");
  await app.button("Open the sandbox").click();
  await app.example("shop");
  await room.speed("Instant");
  await page.getByRole("heading", { name: "Editor" }).click();
  const main = `{name: a, image: a, env: [{name: TOKEN, value: ${SECRET}}]}`;
  await page
    .getByRole("textbox", { name: "manifest.yaml" })
    .fill(`apiVersion: v1\nkind: Pod\nmetadata: {name: mine}\nspec: {containers: [${main}]}`);
  await app.button("Run kubectl apply -f manifest.yaml").click();
  await room.type(`kubectl label pod mine token=${SECRET}`, "kubectl get pods -o wide");
  await expect(room.transcript).toContainText(/pod\/mine labeled.*Running.*worker-/);

  const { link, file } = await app.share();
  await app.button("Share").click();
  await expect(page.getByRole("region", { name: "Never included" })).toContainText("at the prompt or in the editor");
  await page.getByRole("switch", { name: "Keep this in my browser" }).check();
  const storage = () =>
    page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state, location.href]));
  await expect.poll(storage).toContain("worker-a1");
  expect(unpack(link) + file + (await storage())).not.toContain(SECRET);
});

test("a lesson opens from its file or link in the lesson box, and from the box for a cluster", async ({
  app,
  page,
}) => {
  const room = new Classroom(page);
  await app.paste(LESSON.replace("kubectl taint node node-1 repair=yes:NoExecute", "kubectl tiant node node-1"));
  await expect(page.getByRole("alert")).toContainText('unknown command "tiant"');
  await app.tab("Drain");
  await app.paste(LESSON.replace(/text: .*/, 'text: "One.\\n\\nTwo:\\n- this\\n- that"'));
  await expect(room.guide.getByText("One.", { exact: true })).toBeVisible();
  await expect(room.guide.locator(".prose-list li")).toHaveText(["this", "that"]);

  const { link, file } = await app.share();
  for (const [text, title] of [
    [link, "Emptying a node with a taint"],
    [file, "Emptying a node with a taint"],
    [`${app.url}#learn/budgets`, "Disruption budgets"],
  ]) {
    await app.button("Lessons").click();
    await app.paste(text, page.getByRole("textbox", { name: "Lesson file" }));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
});

test("a fix does not rewrite the sandbox's past", async ({ app, page }) => {
  const room = new Classroom(page);
  await app.example("deadlock");
  await app.tab("Learn");
  await app.button("Open the sandbox").click();
  await room.type("kubectl get nodes");
  await app.tab("Drain");
  await app
    .button(/^Apply: Add 1 spare node/)
    .first()
    .click();
  await app.tab("Learn");
  await expect(room.transcript).toContainText("kubectl get nodes");
  await expect(room.transcript).not.toContainText("spare-1");
  await app.button("Start again with the change").click();
  await room.type("kubectl get nodes");
  await expect(room.transcript).toContainText("spare-1");
});
