"""When each controller replaces an evicted pod."""

from build import deployment, job, nodes, pdb, replication_controller, sized, statefulset
from case import Drain
from cases.common import DS, FIRST, FRONT, FRONT_PODS, PARALLEL

IGNORE_EVICTION = {
    "backoffLimit": 0,
    "podFailurePolicy": {
        "rules": [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}]}]
    },
}
SHARED_BUDGET = [deployment("web", [2], labels=FRONT), pdb("front", FRONT_PODS, minAvailable=1)]

CASES = {
    "job-backoff-limit-zero": Drain(
        "One eviction fails the Job; its other pod is deleted, which makes room for a Deployment's.",
        [*sized("8", "4"), job("batch", [1, 2], {"backoffLimit": 0}, cpu="3"), deployment("web", [1], cpu="2")],
        FIRST,
        back_off=10,
    ),
    "job-back-off-then-pending": Drain(
        "The Job's replacement comes after kubectl has returned, and has no room.",
        [*sized("4", "2"), job("batch", [1], cpu="3")],
        FIRST,
        back_off=10,
    ),
    "job-failure-policy": Drain(
        "A policy that ignores disruptions keeps a Job with backoffLimit 0 alive.",
        [*sized("4", "2"), job("batch", [1], IGNORE_EVICTION, cpu="3")],
        FIRST,
        back_off=10,
    ),
    "job-failure-policy-delete": Drain(
        "A plain delete is not marked as a disruption, so the same Job fails.",
        [*sized("4", "2"), job("batch", [1], IGNORE_EVICTION, cpu="3")],
        f"{FIRST} --disable-eviction",
        back_off=10,
    ),
    "job-min-available": Drain(
        "The next node waits out the Job's back-off, counted from the eviction.",
        [*nodes(3), job("batch", [1], labels=FRONT), *SHARED_BUDGET],
        f"node-1 node-2 {DS}",
        startup=4,
        shutdown=6,
    ),
    "job-replace-when-failed": Drain(
        "With podReplacementPolicy Failed the back-off counts from the pod's exit.",
        [*nodes(3), job("batch", [1], {"podReplacementPolicy": "Failed"}, labels=FRONT), *SHARED_BUDGET],
        f"node-1 node-2 {DS}",
        startup=4,
        shutdown=6,
    ),
    "job-parallel-holds-pod": Drain(
        "While a Job with another ready pod backs off, its status cannot be written, so the evicted pod keeps its finalizer until the back-off from its exit ends.",
        [*nodes(2), job("batch", [1, 1]), pdb("batch", minAvailable=1)],
        FIRST,
        shutdown=6,
    ),
    "replication-controller": Drain(
        "A ReplicationController has a scale and replaces at once; its second replacement has no room.",
        [*nodes(2), replication_controller("web", [1, 1, 2], cpu="2"), pdb("web", maxUnavailable=1)],
        FIRST,
    ),
    "sts-ordered-budget": Drain(
        "Two evicted replicas come back one after the other, so the second node waits twice.",
        [*nodes(3), statefulset("db", [1, 1, 2, 2]), pdb("db", maxUnavailable=2)],
        f"node-1 node-2 {DS}",
        startup=7,
    ),
    "sts-parallel-budget": Drain(
        "With Parallel they come back together.",
        [*nodes(3), statefulset("db", [1, 1, 2, 2], spec=PARALLEL), pdb("db", maxUnavailable=2)],
        f"node-1 node-2 {DS}",
        startup=7,
    ),
    "sts-parallel-no-room": Drain(
        "With Parallel a replica without room does not hold back the next.",
        [*sized("8", "2"), statefulset("db", [1, 1], spec=PARALLEL, cpu="3")],
        FIRST,
    ),
    "node-name-in-template": Drain(
        "Replacements that name the node skip the scheduler, come back to it and satisfy the budget.",
        [*nodes(2), deployment("web", replicas=2, nodeName="node-1"), pdb("web", maxUnavailable=1)],
        FIRST,
    ),
}
