import { expect, type Locator, type Page } from "@playwright/test";

/** The Learn tab's classroom. */
export class Classroom {
  readonly prompt: Locator;
  readonly transcript: Locator;
  readonly guide: Locator;
  /** The reveal, which is empty until the step is passed. */
  readonly result: Locator;
  readonly choices: Locator;

  constructor(private readonly page: Page) {
    this.prompt = page.getByRole("textbox", { name: "Command" });
    this.transcript = page.getByRole("log", { name: "Transcript" });
    this.guide = page.getByRole("region", { name: "Lesson", exact: true });
    this.result = page.getByRole("status", { name: "Result" });
    this.choices = page.getByRole("group", { name: "What will happen?" }).getByRole("button");
  }

  async speed(name: "Pause" | "1×" | "10×" | "Instant"): Promise<void> {
    await this.page.getByRole("group", { name: "Speed" }).getByRole("button", { name, exact: true }).click();
  }

  /** Enters each line, or presses Ctrl-C for `^C`, and waits for the sandbox to take it. */
  async type(...lines: string[]): Promise<void> {
    for (const line of lines) {
      await this.prompt.fill(line === "^C" ? "" : line);
      await this.prompt.press(line === "^C" ? "Control+c" : "Enter");
      await this.ready();
    }
  }

  async ready(): Promise<void> {
    await expect(this.transcript).toHaveAttribute("aria-busy", "false");
  }
}
