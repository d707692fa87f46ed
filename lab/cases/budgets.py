"""Disruption budgets."""

from build import NAMESPACE, daemonset, deployment, job, node, nodes, pdb, pod, statefulset
from case import Drain
from cases.common import BRIEF, DS, FIRST, FRONT, FRONT_PODS

CASES = {
    "pdb-one-at-a-time": Drain(
        "Three pods on one node share a budget of one; each waits for the last one's replacement.",
        [*nodes(3), deployment("web", [1, 1, 1, 2]), pdb("web", maxUnavailable=1)],
        FIRST,
    ),
    "pdb-slow-startup": Drain(
        "A slow replacement makes kubectl retry several times.",
        [*nodes(3), deployment("web", [1, 1, 2]), pdb("web", minAvailable=2)],
        FIRST,
        startup=12,
    ),
    "pdb-single-replica": Drain(
        "One replica with minAvailable 1 can never be evicted; other pods still go.",
        [*nodes(2), deployment("api", [1]), pdb("api", minAvailable=1), deployment("web", [1, 2])],
        BRIEF,
    ),
    "pdb-percent-min": Drain(
        "minAvailable 80% of 4 rounds up to 4.",
        [*nodes(3), deployment("web", [1, 2, 2, 3]), pdb("web", minAvailable="80%")],
        BRIEF,
    ),
    "pdb-percent-max": Drain(
        "maxUnavailable 10% of 1 rounds up to 1.",
        [*nodes(2), deployment("web", [1]), pdb("web", maxUnavailable="10%")],
        BRIEF,
    ),
    "pdb-two-budgets": Drain(
        "A pod under two budgets cannot be evicted, however generous they are.",
        [
            *nodes(3),
            deployment("web", [1, 2, 3]),
            pdb("web", maxUnavailable=1),
            pdb("web-too", {"matchLabels": {"app": "web"}}, maxUnavailable=2),
        ],
        BRIEF,
    ),
    "pdb-crashloop": Drain(
        "Crash-looping pods are held while their budget is short.",
        [*nodes(2), deployment("web", [1, 2], tag="broken"), pdb("web", maxUnavailable=1)],
        BRIEF,
    ),
    "pdb-crashloop-always-allow": Drain(
        "AlwaysAllow lets the same pods go.",
        [
            *nodes(2),
            deployment("web", [1, 2], tag="broken"),
            pdb("web", maxUnavailable=1, unhealthyPodEvictionPolicy="AlwaysAllow"),
        ],
        BRIEF,
    ),
    "pdb-pending-pod": Drain(
        "A pod in phase Pending is evicted without asking its budget.",
        [*nodes(2), deployment("web", [1], tag="unpullable"), pdb("web", minAvailable=1)],
        BRIEF,
    ),
    "pdb-empty-selector": Drain(
        "An empty selector covers the whole namespace.",
        [*nodes(2), deployment("web", [1, 2]), pdb("all", {}, maxUnavailable=0)],
        BRIEF,
    ),
    "pdb-no-selector": Drain(
        "A missing selector covers nothing.",
        [*nodes(2), deployment("web", [1, 2]), pdb("none", None, maxUnavailable=0)],
        BRIEF,
    ),
    "pdb-job-max-unavailable": Drain(
        "maxUnavailable needs a controller with a scale; a Job has none.",
        [*nodes(2), job("batch", [1, 2]), pdb("batch", maxUnavailable=1)],
        BRIEF,
    ),
    "pdb-disable-eviction": Drain(
        "--disable-eviction deletes past the budget.",
        [*nodes(2), deployment("api", [1]), pdb("api", minAvailable=1)],
        f"node-1 {DS} --disable-eviction",
    ),
    "pdb-statefulset": Drain(
        "A StatefulSet pod is recreated only once the old one is gone.",
        [*nodes(3), statefulset("db", [1, 1, 2]), pdb("db", maxUnavailable=1)],
        FIRST,
        shutdown=6,
    ),
    "pdb-unready-budget-met": Drain(
        "An unready pod goes while its budget has the healthy pods that it needs, though it allows no disruption.",
        [
            *nodes(3),
            deployment("web", [2, 3], labels=FRONT),
            deployment("canary", [1], tag="broken", labels=FRONT),
            pdb("front", FRONT_PODS, minAvailable=2),
        ],
        BRIEF,
    ),
    "pdb-unready-needs-none": Drain(
        "A budget that needs no healthy pod still holds its one crash-looping pod.",
        [*nodes(2), deployment("web", [1], tag="broken"), pdb("web", maxUnavailable=1)],
        BRIEF,
    ),
    "pdb-two-workloads": Drain(
        "One budget over two Deployments lets one pod of either go at a time.",
        [
            *nodes(3),
            deployment("web", [1, 2], labels=FRONT),
            deployment("api", [1, 3], labels=FRONT),
            pdb("front", FRONT_PODS, maxUnavailable=1),
        ],
        FIRST,
        startup=7,
    ),
    "pdb-bare-pod-counts": Drain(
        "A bare pod counts as healthy but not as expected, so maxUnavailable 0 lets a replica go.",
        [
            *nodes(2),
            deployment("web", [1], labels=FRONT),
            pod("debug", 2, labels=FRONT),
            pdb("front", FRONT_PODS, maxUnavailable=0),
        ],
        BRIEF,
    ),
    "pdb-only-bare-pods": Drain(
        "With only bare pods nothing is expected, so nothing is allowed, even with --force.",
        [
            *nodes(2),
            pod("left", 1, labels=FRONT),
            pod("right", 2, labels=FRONT),
            pdb("front", FRONT_PODS, maxUnavailable=1),
        ],
        f"{BRIEF} --force",
    ),
    "pdb-daemonset-min-available": Drain(
        "An integer minAvailable looks at no owner, so DaemonSet pods count towards it.",
        [
            *nodes(3),
            daemonset("proxy", namespace=NAMESPACE, labels=FRONT),
            deployment("web", [1, 1], labels=FRONT),
            pdb("front", FRONT_PODS, minAvailable=4),
        ],
        FIRST,
    ),
    "pdb-finished-job-pod": Drain(
        "A finished Job pod with the same label breaks a budget that had worked.",
        [
            *nodes(3),
            pdb("front", FRONT_PODS, maxUnavailable=1),
            deployment("web", [1, 2, 3], labels=FRONT),
            job("migrate", [2], tag="done", labels=FRONT),
        ],
        BRIEF,
    ),
    "pdb-ignores-min-ready": Drain(
        "A budget counts a replacement once it is ready, without waiting for minReadySeconds.",
        [*nodes(2), deployment("web", [1, 1, 2], spec={"minReadySeconds": 10}), pdb("web", maxUnavailable=1)],
        FIRST,
    ),
    "pdb-spent-by-dead-node": Drain(
        "A replica on a dead node has used up the budget, so a healthy node cannot drain.",
        [*nodes(2), node("node-3", dead=True), deployment("web", [1, 2, 3]), pdb("web", maxUnavailable=1)],
        BRIEF,
    ),
}
