"""Attach limits, and volumes that are made or chosen for each new pod."""

from build import (
    ZONE,
    attach_limit,
    deployment,
    ephemeral,
    free_volume,
    network_volume,
    nodes,
    statefulset,
    storage_class,
    volume_on_named_node,
    zoned,
)
from case import Drain
from cases.common import PATIENT

ONLY_ZONE_A = [{"matchLabelExpressions": [{"key": ZONE, "values": ["a"]}]}]
LOCAL = storage_class("local", "kubernetes.io/no-provisioner")

CASES = {
    "attach-limit": Drain(
        "The other node has no slot for one more disk.",
        [
            *nodes(2),
            *network_volume("a"),
            *network_volume("b"),
            attach_limit("node-1", 1),
            attach_limit("node-2", 1),
            statefulset("left", [1], claim="a"),
            statefulset("right", [2], claim="b"),
        ],
        PATIENT,
    ),
    "attach-limit-counts-once": Drain(
        "A volume that the full node has already takes no slot; an ephemeral one, which is yet to be made, does.",
        [
            *nodes(2),
            *network_volume("shared", "ReadWriteMany"),
            attach_limit("node-1", 2),
            attach_limit("node-2", 1),
            storage_class("disk"),
            deployment("web", [1, 2], claim="shared"),
            deployment("cache", [1], volumes=ephemeral("disk")),
        ],
        PATIENT,
    ),
    "ephemeral-volume-topology": Drain(
        "The replacement needs a new volume, of a class that is only for the drained zone.",
        [
            *zoned("a", "b"),
            storage_class("disk", allowedTopologies=ONLY_ZONE_A),
            deployment("web", [1], volumes=ephemeral("disk")),
        ],
        PATIENT,
    ),
    "ephemeral-volume-static": Drain(
        "Two replacements need a local volume each, and only one is free and large enough.",
        [
            *nodes(2, cordoned=True),
            LOCAL,
            free_volume("disk-1", "node-1", "local"),
            free_volume("disk-2", "node-1", "local"),
            free_volume("disk-3", "node-2", "local"),
            free_volume("small", "node-2", "local", "1Gi"),
            deployment("web", replicas=2, volumes=ephemeral("local")),
        ],
        PATIENT,
        then=["uncordon node-1", "wait --for=condition=Ready pods --all -n shop", "uncordon node-2"],
    ),
    "volume-pinned-by-name": Drain(
        "The scheduler ignores a volume's matchFields, so the pod is placed on a node that lacks its data.",
        [*nodes(2), *volume_on_named_node("data", "node-1"), statefulset("db", [1], claim="data")],
        PATIENT,
    ),
}
