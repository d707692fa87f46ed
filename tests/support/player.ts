import type { Locator, Page } from "@playwright/test";
import { budget, list, node, pod } from "./objects.ts";

/** The pictures of a run, and the dock under them. */
export class Player {
  readonly timeline: Locator;
  readonly playhead: Locator;
  readonly clock: Locator;
  readonly selection: Locator;

  constructor(private readonly page: Page) {
    this.timeline = page.getByRole("listbox", { name: "Timeline" });
    this.playhead = page.getByRole("slider", { name: "Playhead" });
    this.clock = page.getByRole("timer");
    this.selection = page.getByRole("region", { name: "Selection" });
  }

  /** Something that can be selected in the picture on show. */
  option(name: string | RegExp): Locator {
    return this.page.getByRole("listbox").getByRole("option", { name, exact: true });
  }
}

/** Two of `web`'s three replicas are on node-1, and its budget lets them go one at a time. */
export function budgeted(): string {
  const spec = {
    containers: [{ name: "main", image: "registry.example/app:1", resources: { requests: { cpu: "1" } } }],
  };
  const pods = ["node-1", "node-1", "node-2"].map((on, n) => pod(`web-${n + 1}`, on, { spec }));
  return list(node("node-1"), node("node-2"), ...pods, budget("web", { minAvailable: 2 }));
}
