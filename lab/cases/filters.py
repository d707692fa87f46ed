"""Which pods kubectl selects, and on which nodes."""

from build import ZONE, daemonset, deployment, job, node, nodes, owned_by, pdb, pod
from case import Drain
from cases.common import BRIEF, DS, FIRST

MIRROR = {"annotations": {"kubernetes.io/config.mirror": "5f2c", "kubernetes.io/config.source": "file"}}
MIXED = [
    *nodes(3),
    daemonset("kube-proxy"),
    daemonset("log-agent", empty_dir=True),
    deployment("web", [1, 2, 3]),
    deployment("cache", [1], empty_dir=True),
    pod("debug", 1),
    pod("etcd-node-1", 1, "kube-system", meta=MIRROR),
    pod("migration", 1, tag="done", empty_dir=True, restartPolicy="Never"),
    job("report", [1]),
]

CASES = {
    "no-flags": Drain("Every kind of blocker at once: the node is cordoned and nothing is evicted.", MIXED, "node-1"),
    "ignore-daemonsets-only": Drain("One flag lifts one blocker; the other two still refuse the drain.", MIXED, FIRST),
    "all-flags": Drain(
        "All three flags: DaemonSet and mirror pods stay, the rest go.",
        MIXED,
        f"node-1 {DS} --force --delete-emptydir-data",
    ),
    "pod-selector": Drain("Blockers outside the selector do not count.", MIXED, "node-1 --pod-selector=app=web"),
    "pod-selector-negative": Drain(
        "A != selector also matches pods that lack the key.",
        [
            *nodes(2),
            deployment("web", [1]),
            deployment("upgrader", [1], labels={"upgrade.cattle.io/plan": "control-plan"}),
        ],
        "node-1 --pod-selector=upgrade.cattle.io/plan!=control-plan",
    ),
    "bare-pod-with-emptydir": Drain(
        "A pod with two problems is reported for the first only.",
        [*nodes(2), pod("debug", 1, empty_dir=True)],
        "node-1",
    ),
    "operator-owned": Drain(
        "Any controller owner makes a pod managed; an owner that is not a controller does not.",
        [
            *nodes(2),
            pod("pg-1", 1, meta=owned_by("db.example/v1", "Cluster", "pg")),
            pod("helper", 1, meta=owned_by("db.example/v1", "Cluster", "pg", False)),
        ],
        "node-1",
    ),
    "orphaned-daemonset-pod": Drain(
        "A pod whose DaemonSet is gone is not covered by --ignore-daemonsets.",
        [
            *nodes(2),
            daemonset("kube-proxy"),
            pod("agent-x", 1, "kube-system", meta=owned_by("apps/v1", "DaemonSet", "gone")),
        ],
        BRIEF,
    ),
    "already-cordoned": Drain(
        "A pod placed by nodeName runs on a cordoned node and needs --force.",
        [node("node-1", cordoned=True), node("node-2"), pod("manual", 1)],
        f"node-1 {DS} --force",
    ),
    "empty-node": Drain(
        "Only DaemonSet pods: drained at once, with a warning.", [*nodes(2), daemonset("kube-proxy")], FIRST
    ),
    "several-nodes": Drain(
        "All named nodes are cordoned first, and a refusal does not stop the next.",
        [*nodes(4), daemonset("kube-proxy"), deployment("web", [1, 2, 3]), pod("debug", 2)],
        f"node-1 node-2 node-3 {DS}",
    ),
    "node-selector": Drain(
        "Draining a zone by label.",
        [
            node("node-1"),
            node("node-2"),
            node("node-3", zone="b"),
            deployment("web", [1, 2, 3]),
            pdb("web", maxUnavailable=1),
        ],
        f"-l {ZONE}=a {DS}",
    ),
    "several-failed-nodes": Drain(
        "One node is refused and two time out, each after a timeout of its own; the one between them drains.",
        [
            *nodes(5),
            pod("debug", 1),
            deployment("api", [2, 4]),
            pdb("api", maxUnavailable=0),
            deployment("web", [1, 2, 3]),
        ],
        f"node-1 node-2 node-3 node-4 {DS} --timeout=7s",
    ),
}
