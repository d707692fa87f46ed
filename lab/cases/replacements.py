"""A replacement is made from the template, and differs from the pod that it replaces."""

import json

from build import (
    HOST,
    ZONE,
    apart_by_terms,
    deployment,
    limit_range,
    nodes,
    pdb,
    quota,
    rolling,
    sized,
    spread,
    statefulset,
    zoned,
)
from case import Drain, Rollout
from cases.common import DS, ENFORCE, PARALLEL, PATIENT

BY_REVISION = ["controller-revision-hash"]
ON_DELETE = {"updateStrategy": {"type": "OnDelete"}}
HOST_NETWORK = json.dumps({"spec": {"template": {"spec": {"hostNetwork": True}}}})


def resize(pod: str, cpu: str) -> str:
    patch = {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": cpu}}}]}}
    return f"patch pod {pod} -n shop --subresource resize -p '{json.dumps(patch)}'"


CASES: dict[str, Drain | Rollout] = {
    "label-keys-spread": Drain(
        "matchLabelKeys on a StatefulSet's revision still spreads it.",
        [
            *zoned(*"abc"),
            statefulset("db", [1, 2, 3], topologySpreadConstraints=spread("db", matchLabelKeys=BY_REVISION)),
        ],
        PATIENT,
    ),
    "label-keys-apart": Drain(
        "And still keeps its pods apart.",
        [
            *nodes(4),
            statefulset(
                "db", [1, 2, 3], affinity=apart_by_terms(("db", HOST), matchLabelKeys=BY_REVISION), spec=PARALLEL
            ),
        ],
        f"node-1 node-2 {DS}",
    ),
    "label-keys-rollout": Rollout(
        "New pods are spread among themselves, so the third must go to the cordoned zone.",
        [
            *zoned(*"abc"),
            deployment(
                "web",
                [1, 2, 3],
                topologySpreadConstraints=spread("web", matchLabelKeys=["pod-template-hash"]),
                spec=rolling("strategy", maxSurge=3, maxUnavailable=0),
            ),
        ],
        then=["cordon node-3"],
    ),
    "two-anti-affinity-terms": Drain(
        "The old pod matches one of two terms, so its going does not wake the replacement, which waits five minutes.",
        [
            *zoned(*"aabb"),
            deployment("web", [1, 3], affinity=apart_by_terms(("web", ZONE), ("cache", HOST))),
            pdb("web", maxUnavailable=1),
        ],
        f"node-1 node-3 {DS} --timeout=28s",
        shutdown=4,
        back_off=330,
    ),
    "pending-template-rides-along": Drain(
        "An OnDelete StatefulSet has a bad template waiting, and the eviction applies it.",
        [*nodes(3), statefulset("db", [1, 2], spec=ON_DELETE)],
        PATIENT,
        then=["set resources statefulset/db -n shop --requests=cpu=8"],
    ),
    "pending-template-refused": Drain(
        "The waiting template uses the host's network, which Pod Security refuses; the budget then holds the other pod.",
        [*nodes(3), statefulset("db", [1, 2], spec=ON_DELETE), pdb("db", maxUnavailable=1)],
        f"node-1 node-2 {DS} --timeout=13s",
        then=[ENFORCE + "baseline", f"patch statefulset db -n shop -p '{HOST_NETWORK}'"],
    ),
    "resized-in-place": Drain(
        "A shrunk pod's replacement has the template's size, and a pod whose shrinking is not carried out still holds its room.",
        [
            *sized("8", "4"),
            statefulset("db", [1], cpu="3"),
            deployment("web", [1], cpu="2"),
            statefulset("cache", [2], cpu="3", tag="unresizable"),
        ],
        PATIENT,
        then=[resize("db-0", "500m"), resize("cache-0", "500m")],
    ),
    "resized-under-quota": Drain(
        "The quota has room for the shrunk pod, and not for a replacement of the template's size.",
        [*nodes(2), statefulset("db", [1, 2], cpu="2")],
        PATIENT,
        then=[resize("db-0", "500m"), resize("db-1", "500m"), quota({"requests.cpu": "2"})],
    ),
    "limit-range-changed": Drain(
        "The running pod has an earlier LimitRange's default, and its replacement gets the present one, which fits nowhere.",
        [
            *sized("4", "2"),
            limit_range("defaults", defaultRequest={"cpu": "1"}),
            deployment("web", [1], container={"resources": {}}),
        ],
        PATIENT,
        then=["delete limitrange defaults -n shop", limit_range("defaults", defaultRequest={"cpu": "3"})],
    ),
}
