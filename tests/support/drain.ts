import { expect, type Locator, type Page } from "@playwright/test";

/** The parts of the Drain tab. */
export class DrainTab {
  readonly command: Locator;
  readonly cluster: Locator;
  readonly unchecked: Locator;
  readonly findings: Locator;

  constructor(private readonly page: Page) {
    this.command = page.getByRole("textbox", { name: "kubectl drain command" });
    this.cluster = page.getByRole("region", { name: "Cluster", exact: true });
    this.unchecked = page.getByRole("region", { name: "Not checked" });
    this.findings = page.getByRole("region", { name: "Findings" });
  }

  /** A node's row, with its verdict. */
  node(name: string): Locator {
    return this.page.locator(`[data-node=${JSON.stringify(name)}]`);
  }

  async pick(name: string): Promise<void> {
    await this.node(name).getByRole("button").click();
    await expect(this.node(name).getByRole("checkbox")).toBeChecked();
  }

  flag(name: string): Locator {
    return this.page.getByRole("switch", { name, exact: true });
  }

  field(name: string): Locator {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  /** The rows of the pod table that hold this text. */
  pod(text: string): Locator {
    return this.page
      .getByRole("table", { name: "Pods" })
      .getByRole("rowgroup")
      .getByRole("row")
      .filter({ hasText: text });
  }

  async show(view: string): Promise<void> {
    await this.page.getByRole("tab", { name: view, exact: true }).click();
  }

  /** Unfolds a part of the sidebar. */
  async unfold(title: string): Promise<void> {
    await this.page.locator("summary").filter({ hasText: title }).click();
  }
}
