import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

/** The page, as a journey uses it. It notes every console error, and every request made after loading. */
export class App {
  readonly faults: string[] = [];
  /** The sentence at the top of the tab on show. */
  readonly answer: Locator;
  private loaded = false;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.answer = page.getByRole("region", { name: "Answer" }).getByRole("heading", { level: 1 });
    page.on("console", (message) => message.type() === "error" && this.faults.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => this.faults.push(`uncaught: ${error.message}`));
    page.on("request", (request) => {
      if (this.loaded && !/^(blob|data):/.test(request.url())) this.faults.push(`request: ${request.url()}`);
    });
  }

  /** Loads the page afresh. */
  async open(url = this.url): Promise<void> {
    this.loaded = false;
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await expect(this.page.getByRole("navigation", { name: "Tools" })).toBeAttached();
    this.loaded = true;
  }

  async tab(title: string): Promise<void> {
    await this.page.getByRole("navigation", { name: "Tools" }).getByRole("button", { name: title }).click();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Pastes through the real clipboard, by default into the box for a cluster. */
  async paste(text: string, into = this.page.getByRole("textbox", { name: "kubectl output" })): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await into.focus();
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Opens one of the first screen's examples. */
  async example(id: "shop" | "deadlock" | "edge" | "webhook" | "cloud"): Promise<void> {
    await this.page.locator(`[data-example="${id}"]`).click();
    await expect(this.page.getByRole("region", { name: "Cluster", exact: true })).toBeVisible();
  }

  /** Waits for the answer to be in this state. */
  async expectState(state: "pass" | "warn" | "fail" | "unchecked"): Promise<void> {
    await expect(this.page.getByRole("region", { name: "Answer" })).toContainClass(`is-${state}`);
  }

  /** Chooses files, by name and text, with the first file picker on show. */
  async choose(files: Record<string, string | Buffer>): Promise<void> {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Choose files").first().click(),
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })),
    );
  }

  /** Drops files or folders from the disk on the middle of an element, as a file manager would. */
  async drop(paths: string[], on: Locator): Promise<void> {
    const { x, y, width, height } = (await on.boundingBox())!;
    const browser = await this.page.context().newCDPSession(this.page);
    const drag = { x: x + width / 2, y: y + height / 2, data: { items: [], files: paths, dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, ...drag });
  }

  /** The link and the file that the Share dialog gives. */
  async share(): Promise<{ link: string; file: string }> {
    await this.button("Share").click();
    await this.button("Copy link").click();
    await expect(this.button("Copy link")).toHaveText("Copied");
    const shared = { link: await this.clipboard(), file: await this.download(this.button("Save scenario file")) };
    await this.page.keyboard.press("Escape");
    return shared;
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Clicks, and returns the text of the file that the click saves. */
  async download(button: Locator): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await download.path(), "utf8");
  }
}
