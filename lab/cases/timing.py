"""How long a drain takes: grace periods, dead nodes and the rate limit."""

from build import deployment, node, nodes, pdb, statefulset
from case import Drain
from cases.common import BRIEF, DS, FIRST

CASES = {
    "grace-period": Drain(
        "--grace-period cuts a slow shutdown short.",
        [*nodes(2), deployment("web", [1, 2])],
        f"node-1 {DS} --grace-period=4",
        shutdown=60,
    ),
    "slow-shutdown": Drain(
        "The pod's own grace period bounds its shutdown.",
        [*nodes(2), deployment("web", [1, 2], terminationGracePeriodSeconds=10)],
        FIRST,
        shutdown=60,
    ),
    "crowded-node": Drain(
        "kubectl sends at most 5 requests a second, so 50 quick pods still take a while.",
        [*nodes(2, cpu="16"), deployment("web", [1] * 50)],
        FIRST,
    ),
    "finalizer": Drain(
        "The eviction is accepted, but the pod never goes away.",
        [*nodes(2), deployment("web", [1, 2], meta={"finalizers": ["example.com/hold"]})],
        BRIEF,
    ),
    "dead-node": Drain(
        "No kubelet confirms the deletion.",
        [node("node-1", dead=True), node("node-2"), node("node-3"), deployment("web", [1, 2])],
        BRIEF,
    ),
    "dead-node-skip-wait": Drain(
        "--skip-wait-for-delete-timeout counts from the deletion timestamp, which lies a grace period ahead.",
        [
            node("node-1", dead=True),
            node("node-2"),
            node("node-3"),
            deployment("web", [1, 2], terminationGracePeriodSeconds=5),
        ],
        f"node-1 {DS} --skip-wait-for-delete-timeout=3 --timeout=30s",
    ),
    "dead-node-grace-zero": Drain(
        "--grace-period=0 needs no kubelet, so even a StatefulSet pod is replaced.",
        [node("node-1", dead=True), node("node-2", cpu="2"), node("node-3", cpu="2"), statefulset("db", [1], cpu="3")],
        f"{BRIEF} --grace-period=0",
    ),
    "grace-period-longer": Drain(
        "--grace-period also lengthens a pod's own period.",
        [*nodes(2), deployment("web", [1, 2], terminationGracePeriodSeconds=2)],
        f"{FIRST} --grace-period=9",
        shutdown=12,
    ),
    "already-terminating": Drain(
        "A pod that is already terminating passes a budget of zero, and is waited for.",
        [*nodes(2), statefulset("db", [1]), pdb("db", minAvailable=1)],
        FIRST,
        shutdown=16,
        terminating="db",
    ),
    "disable-eviction-timeout": Drain(
        "A slow shutdown outlasts the timeout of plain deletes.",
        [*nodes(2), deployment("web", [1, 2])],
        f"{FIRST} --disable-eviction --timeout=5s",
        shutdown=10,
    ),
    "disable-eviction-crowded": Drain(
        "Plain deletes and the polls after them share one rate limit.",
        [*nodes(2, cpu="16"), deployment("web", [1] * 40)],
        f"{FIRST} --disable-eviction",
    ),
    "crowded-blocked": Drain(
        "Fifty blocked pods retry more slowly than every 5 s, and overrun the timeout.",
        [*nodes(2, cpu="16"), deployment("web", [1] * 50), pdb("web", maxUnavailable=0)],
        BRIEF,
    ),
    "crowded-budget": Drain(
        "Forty pods pass a budget of 10% under the rate limit.",
        [*nodes(2, cpu="16"), deployment("web", [1] * 40), pdb("web", maxUnavailable="10%")],
        FIRST,
    ),
}
