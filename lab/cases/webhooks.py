"""Admission webhooks, which answer only while their own pods are up. Record these under lab/isolated."""

from build import deployment, job, node, nodes, pdb, service, sized, statefulset, webhook
from case import Drain
from cases.common import DS, FIRST, PATIENT, policy

TWO = f"node-1 node-2 {DS}"
MESH = {"mesh": "on"}

CASES = {
    "webhook-locks-itself-out": Drain(
        "The only pod behind a fail-closed webhook is evicted, and its own replacement needs that webhook.",
        [
            *nodes(3),
            statefulset("policy", [1], namespace="guard"),
            service("policy", namespace="guard"),
            deployment("web", [2]),
        ],
        f"{TWO} --timeout=18s",
        then=[webhook("policy", "guard")],
        back_off=10,
    ),
    "webhook-spares-itself": Drain(
        "Its own namespace is spared, so others are refused only until it is back.",
        [*nodes(4), *policy([1], cpu="3"), deployment("web", [2, 3], cpu="1500m")],
        TWO,
        startup=8,
        then=[webhook("policy", "guard", spares=["guard"])],
        back_off=20,
    ),
    "webhook-fails-open": Drain(
        "With failurePolicy Ignore nothing is refused.",
        [*nodes(3), *policy([1]), deployment("web", [2])],
        TWO,
        then=[webhook("policy", "guard", policy="Ignore")],
    ),
    "webhook-with-budget": Drain(
        "Two replicas and a budget keep the webhook up.",
        [*nodes(3), *policy([1, 1]), pdb("policy", namespace="guard", minAvailable=1), deployment("web", [1])],
        FIRST,
        then=[webhook("policy", "guard")],
    ),
    "webhook-on-evictions": Drain(
        "A fail-closed webhook on evictions has nowhere to run, so the next node cannot be drained.",
        [
            node("node-1", labels={"pool": "system"}),
            node("node-2"),
            node("node-3"),
            *policy([1], nodeSelector={"pool": "system"}),
            deployment("web", [2]),
        ],
        f"{TWO} --timeout=18s",
        then=[webhook("policy", "guard", resource="pods/eviction")],
    ),
    "webhook-injects": Drain(
        "The running pod has an injected container that its template lacks; so will its replacement, which then fits nowhere.",
        [*sized("4", "1"), *policy([2]), deployment("web", [1])],
        PATIENT,
        then=[webhook("policy", "guard", path="/inject", spares=["guard"]), "delete pod -n shop -l app=web"],
    ),
    "webhook-adds-label": Drain(
        "A budget and a Service select a label that only admission adds, so the replacements must have it too.",
        [
            node("node-1"),
            node("node-2", cordoned=True),
            *policy([2]),
            deployment("web", [1, 1]),
            pdb("web", {"matchLabels": MESH}, minAvailable=1),
            service("web", MESH),
        ],
        PATIENT,
        then=[
            webhook("policy", "guard", path="/label", spares=["guard"]),
            "delete pod -n shop -l app=web",
            "uncordon node-2",
        ],
    ),
    "webhook-down-for-a-job": Drain(
        "The Job's back-off ends while the webhook is Pending, so its pod is refused, and not left Pending.",
        [*sized("8", "2"), *policy([1], cpu="3"), job("batch", [1], cpu="3")],
        PATIENT,
        then=[webhook("policy", "guard", spares=["guard"])],
        back_off=12,
    ),
}
