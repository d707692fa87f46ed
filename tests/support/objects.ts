/** Small Kubernetes objects, as kubectl prints them in JSON. */

type Fields = Record<string, unknown>;

export const list = (...items: Fields[]): string => JSON.stringify({ apiVersion: "v1", items, kind: "List" }, null, 2);

export function node(name: string): Fields {
  const allocatable = { cpu: "4", memory: "16Gi", pods: "110" };
  return {
    apiVersion: "v1",
    kind: "Node",
    metadata: { name, labels: { "kubernetes.io/hostname": name } },
    status: { allocatable, conditions: [{ type: "Ready", status: "True" }] },
  };
}

interface PodOptions {
  namespace?: string;
  /** The controller, as `Kind/name`; null for a bare pod. */
  owner?: string | null;
  labels?: Record<string, string>;
  metadata?: Fields;
  spec?: Fields;
}

export function pod(name: string, nodeName: string, options: PodOptions = {}): Fields {
  const { namespace = "shop", owner = "ReplicaSet/web", metadata, spec } = options;
  const [kind, ownerName] = owner?.split("/") ?? [];
  const ownerReferences = owner ? [{ apiVersion: "apps/v1", kind, name: ownerName, uid: owner, controller: true }] : [];
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, namespace, labels: options.labels ?? { app: ownerName ?? "none" }, ownerReferences, ...metadata },
    spec: { nodeName, containers: [{ name: "main", image: "registry.example/app:1" }], ...spec },
    status: { phase: "Running", conditions: [{ type: "Ready", status: "True" }] },
  };
}

export function budget(app: string, spec: Fields): Fields {
  return {
    apiVersion: "policy/v1",
    kind: "PodDisruptionBudget",
    metadata: { name: app, namespace: "shop" },
    spec: { selector: { matchLabels: { app } }, ...spec },
  };
}

/** Two nodes, each with a replica of `web` and a DaemonSet's pod. */
export function twoNodes(): Fields[] {
  const agent = { namespace: "kube-system", owner: "DaemonSet/agent" };
  return [1, 2].flatMap((n) => [
    node(`node-${n}`),
    pod(`web-${n}`, `node-${n}`),
    pod(`agent-${n}`, `node-${n}`, agent),
  ]);
}
