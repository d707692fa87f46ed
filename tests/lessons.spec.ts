import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "./support/journey.ts";
import { Classroom } from "./support/learn.ts";

interface Step {
  title: string;
  question?: { answer: number };
  commands?: string[];
  solution?: string[];
  mistake: string[];
}

const yaml: { load(text: string): { id: string; title: string; steps: Step[] } } = createRequire(import.meta.url)(
  "js-yaml",
);

for (const file of readdirSync("public/lessons")) {
  const { id, title, steps } = yaml.load(readFileSync(`public/lessons/${file}`, "utf8"));

  test(`${id}: each step is failed by a wrong answer and passed by the right one`, async ({ app, page }) => {
    const room = new Classroom(page);
    await page.evaluate((id) => (location.hash = `learn/${id}`), id);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await room.speed("Instant");
    for (const [index, step] of steps.entries()) {
      if (index > 0) await app.button("Next step").click();
      await expect(room.guide.getByRole("heading", { level: 2 })).toHaveText(step.title);
      if (step.question) await room.choices.nth(step.question.answer - 1).click();
      await room.type(...step.mistake);
      await expect(room.transcript).toContainText(step.mistake.at(-1)!);
      await expect(room.guide.getByRole("img", { name: "Not yet" }).first()).toBeVisible();
      await expect(room.result).toBeEmpty();

      await app.button("Reset").click();
      await room.type(...(step.commands ?? []), ...(step.solution ?? []));
      await expect(room.result).toContainText(step.question ? "You predicted it" : "Done");
    }
    await app.button("Lessons").click();
    await expect(page.getByRole("link", { name: title }).getByRole("img", { name: "Finished" })).toBeVisible();
  });
}
