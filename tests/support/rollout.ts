import type { Locator, Page } from "@playwright/test";

/** The Rollout tab, as a journey uses it. */
export class RolloutTab {
  constructor(readonly page: Page) {}

  /** Presses one of a row of buttons, such as "Numbers" under "Start from". */
  async press(group: string, name: string): Promise<void> {
    await this.page.getByRole("group", { name: group, exact: true }).getByRole("button", { name, exact: true }).click();
  }

  field(name: string): Locator {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  slider(name: string): Locator {
    return this.page.getByRole("slider", { name, exact: true });
  }

  figure(label: string): Locator {
    return this.page.locator(".figures > div", { hasText: label }).locator("dd");
  }

  finding(id: string): Locator {
    return this.page.locator(`[data-finding="${id}"]`);
  }

  card(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  async view(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }
}

/** A DaemonSet's manifest. `spec` and `container` are lines of YAML to add. */
export function daemonSet({ image = "registry.example/agent:1.0", spec = "", container = "" } = {}): string {
  return `apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: ops
spec:
  ${spec}
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers:
        - name: agent
          image: ${image}
          ${container}
`;
}
