"""Where replacements go."""

from build import (
    HOST,
    ZONE,
    apart_from,
    beside,
    daemonset,
    deployment,
    init_container,
    network_volume,
    node,
    nodes,
    pdb,
    pod,
    prefers,
    priority_class,
    runtime_class,
    sized,
    spread,
    statefulset,
    volume,
    zoned,
)
from case import Drain
from cases.common import BRIEF, DS, FIRST, FRONT, FRONT_PODS

CLAIMS = {
    "volumeClaimTemplates": [
        {
            "metadata": {"name": "data"},
            "spec": {
                "accessModes": ["ReadWriteOnce"],
                "storageClassName": "",
                "resources": {"requests": {"storage": "10Gi"}},
            },
        }
    ]
}
HIGH = priority_class("high", 1000)
SIDECAR, WARM_UP = init_container("proxy", "1", restartPolicy="Always"), init_container("warm", "1500m")
# Only node-3 can take `large`, and only if `small`, which is evicted first, went to node-4.
SMALL, LARGE, BOTH = deployment("small", [1], cpu="1"), deployment("large", [2], cpu="3500m"), f"node-1 node-2 {DS}"

CASES = {
    "no-room": Drain(
        "The drain succeeds, and a replacement stays Pending for lack of CPU.",
        [*nodes(2), deployment("web", [1, 1, 1, 2, 2], cpu="1")],
        FIRST,
    ),
    "no-room-deadlock": Drain(
        "The first replacement has no room, so the budget never frees the second pod.",
        [*nodes(2), deployment("web", [1, 1, 2, 2], cpu="2"), pdb("web", maxUnavailable=1)],
        BRIEF,
    ),
    "anti-affinity": Drain(
        "Three replicas that must be apart, on three nodes.",
        [*nodes(3), deployment("web", [1, 2, 3], affinity=apart_from("web")), pdb("web", maxUnavailable=1)],
        FIRST,
    ),
    "anti-affinity-two-nodes": Drain(
        "The first node drains; the second waits for a replacement that cannot land.",
        [*nodes(3), deployment("web", [1, 2, 3], affinity=apart_from("web")), pdb("web", maxUnavailable=1)],
        f"node-1 node-2 {DS} --timeout=13s",
    ),
    "spread-counts-cordoned-zone": Drain(
        "A cordoned zone still counts towards skew.",
        [*zoned("a", "b", "c"), deployment("web", [1, 2, 3], topologySpreadConstraints=spread("web"))],
        FIRST,
    ),
    "spread-honours-taints": Drain(
        "With nodeTaintsPolicy Honor it does not.",
        [
            *zoned("a", "b", "c"),
            deployment("web", [1, 2, 3], topologySpreadConstraints=spread("web", nodeTaintsPolicy="Honor")),
        ],
        FIRST,
    ),
    "zonal-volume": Drain(
        "The volume's zone has no other node.",
        [*zoned("a", "b", "c"), *volume("data-db-0", ZONE, "a"), statefulset("db", [1], spec=CLAIMS)],
        FIRST,
    ),
    "sts-ordered": Drain(
        "db-0 has no room, so db-1 is never even created.",
        [node("node-1", cpu="8"), node("node-2", cpu="2"), statefulset("db", [1, 1], cpu="3")],
        FIRST,
    ),
    "taints-and-selectors": Drain(
        "One other node is tainted and one lacks the label.",
        [
            node("node-1", labels={"pool": "web"}),
            node(
                "node-2", labels={"pool": "web"}, taints=[{"key": "dedicated", "value": "ml", "effect": "NoSchedule"}]
            ),
            node("node-3"),
            deployment("web", [1], nodeSelector={"pool": "web"}),
            deployment("api", [1]),
        ],
        FIRST,
    ),
    "host-port": Drain(
        "Every other node already has the port.", [*nodes(2), deployment("ingress", [1, 2], host_port=443)], FIRST
    ),
    "gpu": Drain(
        "The only free GPU is on the drained node.",
        [*nodes(2, extra={"nvidia.com/gpu": "1"}), deployment("model", [1, 2], limits={"nvidia.com/gpu": "1"})],
        FIRST,
    ),
    "init-container-request": Drain(
        "An init container's request decides the fit.",
        [node("node-1"), node("node-2", cpu="2"), deployment("web", [1], initContainers=[init_container("warm", "3")])],
        FIRST,
    ),
    "tolerates-cordon": Drain(
        "A pod that tolerates everything comes straight back to the drained node.",
        [node("node-1"), deployment("operator", replicas=1, tolerations=[{"operator": "Exists"}])],
        FIRST,
    ),
    "single-node": Drain(
        "With one node, the drain succeeds and everything stays Pending.",
        [node("node-1"), daemonset("kube-proxy"), deployment("web", [1, 1])],
        FIRST,
    ),
    "preemption": Drain(
        "A high-priority replacement pushes a pod off a node that nobody drained.",
        [*nodes(2), HIGH, deployment("batch", [2], cpu="3"), deployment("api", [1], cpu="3", priorityClassName="high")],
        FIRST,
    ),
    # Other pods
    "zone-anti-affinity-waits": Drain(
        "The replacement cannot enter its zone until the old pod has gone, which holds the next node.",
        [
            *zoned("a", "a", "b", "b"),
            deployment("web", [1, 3], affinity=apart_from("web", ZONE)),
            pdb("web", maxUnavailable=1),
        ],
        f"node-1 node-3 {DS}",
        startup=3,
        shutdown=8,
    ),
    "existing-anti-affinity": Drain(
        "The replacement has no rule of its own; another pod's rule keeps it out.",
        [*nodes(2), deployment("web", [1]), deployment("db", [2], affinity=apart_from("web"))],
        FIRST,
    ),
    "pod-affinity": Drain(
        "The only node with the pod that it needs is full.",
        [*nodes(3), deployment("cache", [2], cpu="3500m"), deployment("web", [1], cpu="1", affinity=beside("cache"))],
        FIRST,
    ),
    "pod-affinity-follows": Drain(
        "A replacement follows the pod that it needs, once that has been replaced too.",
        [*nodes(3), statefulset("cache", [1]), deployment("web", [1], affinity=beside("cache"))],
        FIRST,
    ),
    "pod-affinity-to-itself": Drain(
        "Replicas that must be together are drawn to the old pods on the drained node, and land only at the scheduler's five-minute retry.",
        [*nodes(2), deployment("web", [1, 1], affinity=beside("web"))],
        FIRST,
        back_off=335,
    ),
    "spread-min-domains": Drain(
        "With fewer zones than minDomains the smallest count is zero, though the cordoned zone is left out.",
        [
            *zoned("a", "b", "c"),
            deployment(
                "web", [1, 2, 3], topologySpreadConstraints=spread("web", nodeTaintsPolicy="Honor", minDomains=3)
            ),
        ],
        FIRST,
    ),
    "spread-match-label-keys": Drain(
        "matchLabelKeys leaves another ReplicaSet's pods out of the count.",
        [
            *zoned("a", "b"),
            deployment("api", [2, 2], labels=FRONT),
            deployment(
                "web",
                [1],
                labels=FRONT,
                topologySpreadConstraints=spread("web", labelSelector=FRONT_PODS, matchLabelKeys=["pod-template-hash"]),
            ),
        ],
        FIRST,
    ),
    "spread-missing-label": Drain(
        "A node without the zone label is no domain, and takes no pod.",
        [*zoned("a", "b", None), deployment("web", [1, 2], topologySpreadConstraints=spread("web"))],
        FIRST,
    ),
    "host-network-port": Drain(
        "With hostNetwork a container port is a host port, though the template does not say so.",
        [*nodes(2), deployment("ingress", [1, 2], hostNetwork=True, container={"ports": [{"containerPort": 443}]})],
        FIRST,
    ),
    # Requests
    "sidecar-request": Drain(
        "A sidecar adds to the init containers after it, and not to those before it.",
        [
            *sized("8", "2"),
            deployment("after", [1], initContainers=[SIDECAR, WARM_UP]),
            deployment("before", [1], initContainers=[WARM_UP, SIDECAR]),
        ],
        FIRST,
    ),
    "runtime-overhead": Drain(
        "Overhead, which the pod has and its template does not, decides the fit.",
        [
            *sized("4", "2"),
            runtime_class("sandbox", cpu="500m"),
            deployment("web", [1], cpu="1800m", runtimeClassName="sandbox"),
        ],
        FIRST,
    ),
    "pod-level-request": Drain(
        "A pod-level request replaces the containers'.",
        [*sized("4", "2"), deployment("web", [1], resources={"requests": {"cpu": "3"}})],
        FIRST,
    ),
    "too-many-pods": Drain(
        "DaemonSet pods take pod slots; finished pods do not.",
        [
            node("node-1"),
            node("node-2", pods="3"),
            daemonset("kube-proxy"),
            pod("migration", 2, tag="done", restartPolicy="Never"),
            deployment("web", [1, 1, 1, 2]),
        ],
        FIRST,
    ),
    # Volumes
    "volume-zone-label": Drain(
        "An old volume has only a zone label, and no node affinity.",
        [*zoned("a", "b"), *network_volume("data", labels={ZONE: "a"}), deployment("db", [1], claim="data")],
        FIRST,
    ),
    "read-write-once-pod": Drain(
        "The replacement waits for the old pod to release the claim, which holds the next node.",
        [
            *nodes(3),
            *network_volume("data", "ReadWriteOncePod"),
            deployment("db", [1], claim="data", labels=FRONT),
            deployment("web", [2], labels=FRONT),
            pdb("front", FRONT_PODS, maxUnavailable=1),
        ],
        BOTH,
        startup=3,
        shutdown=8,
    ),
    # Preemption
    "preemption-spares-budget": Drain(
        "Of three like victims, the one without a budget is taken.",
        [
            *nodes(4),
            HIGH,
            deployment("db", [2, 4], cpu="3"),
            pdb("db", maxUnavailable=0),
            deployment("batch", [3], cpu="3"),
            deployment("api", [1], cpu="3", priorityClassName="high"),
        ],
        FIRST,
    ),
    "preemption-breaks-budget": Drain(
        "With no other victim, a budget of zero does not stop preemption.",
        [
            *nodes(2),
            HIGH,
            deployment("db", [2], cpu="3"),
            pdb("db", maxUnavailable=0),
            deployment("api", [1], cpu="3", priorityClassName="high"),
        ],
        FIRST,
    ),
    "preemption-never": Drain(
        "A high priority with preemptionPolicy Never waits.",
        [
            *nodes(2),
            priority_class("polite", 1000, preemptionPolicy="Never"),
            deployment("batch", [2], cpu="3"),
            deployment("api", [1], cpu="3", priorityClassName="polite"),
        ],
        FIRST,
    ),
    "preemption-chain": Drain(
        "The victim's replacement preempts in turn, two nodes away from the drain.",
        [
            *nodes(2, labels=FRONT),
            node("node-3"),
            HIGH,
            priority_class("middle", 500),
            deployment("batch", [3], cpu="3"),
            deployment("web", [2], cpu="3", priorityClassName="middle"),
            deployment("api", [1], cpu="3", priorityClassName="high", nodeSelector=FRONT),
        ],
        FIRST,
    ),
    # Scoring
    "scoring-least-allocated": Drain(
        "The small pod takes the emptiest node, which the large pod needed.",
        [*sized("4", "4", "4", "2"), SMALL, LARGE],
        BOTH,
    ),
    "scoring-preferred-affinity": Drain(
        "A preference of weight 1 outweighs free room, so both fit.",
        [*sized("4", "4", "4", "2"), deployment("small", [1], cpu="1", affinity=prefers(HOST, "node-4")), LARGE],
        BOTH,
    ),
    "scoring-prefer-no-schedule": Drain(
        "A PreferNoSchedule taint turns the small pod away, and still admits the large one.",
        [
            *nodes(2),
            node("node-3", taints=[{"key": "spare", "effect": "PreferNoSchedule"}]),
            node("node-4", cpu="2"),
            SMALL,
            LARGE,
        ],
        BOTH,
    ),
    "scoring-default-spread": Drain(
        "Replicas avoid each other by default, which outweighs free room and leaves space for the large pod.",
        [
            *sized("4", "8", "8", "1500m"),
            deployment("small", [1, 3, 3, 3], cpu="500m"),
            deployment("large", [2], cpu="6250m"),
        ],
        BOTH,
    ),
}
