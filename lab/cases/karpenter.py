"""What the `karpenter-` recordings are of. Recording them takes a Karpenter program, so they are not among `CASES`."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from build import Object, daemonset, deployment, pdb, pod

KEEP = {"annotations": {"karpenter.sh/do-not-disrupt": "true"}}


@dataclass(frozen=True)
class Karpenter:
    """One NodePool with `nodes` nodes of 4 CPUs. Either kubectl drains the first, or a new label drifts them all."""

    operation: Literal["drain", "drift"]
    nodes: int
    objects: Sequence[Object]
    _: KW_ONLY
    # Merged into the NodePool's spec.
    pool: Object = field(default_factory=dict)


FULL = [deployment("web", [1, 2], cpu="3")]
AT_LIMIT = {"limits": {"cpu": "9"}}

RECORDED = {
    "karpenter-adds-a-node": Karpenter("drain", 2, FULL),
    "karpenter-at-its-limit": Karpenter("drain", 2, FULL, pool=AT_LIMIT),
    "karpenter-drift": Karpenter(
        "drift", 3, [daemonset("agent"), deployment("web", [1, 2, 3], cpu="3"), pdb("web", maxUnavailable=1)]
    ),
    "karpenter-drift-single-replica": Karpenter("drift", 1, [deployment("web", [1], empty_dir=True), pod("debug", 1)]),
    "karpenter-drift-do-not-disrupt": Karpenter(
        "drift", 2, [deployment("batch", [1], meta=KEEP, cpu="3"), deployment("web", [2], cpu="3")]
    ),
    "karpenter-drift-budget-at-zero": Karpenter(
        "drift", 2, [deployment("db", [1], cpu="3"), pdb("db", minAvailable=1), deployment("web", [2], cpu="3")]
    ),
    "karpenter-drift-forced": Karpenter(
        "drift",
        1,
        [deployment("db", [1], terminationGracePeriodSeconds=10), pdb("db", minAvailable=1)],
        pool={"template": {"spec": {"terminationGracePeriod": "40s"}}},
    ),
    "karpenter-drift-frozen": Karpenter("drift", 2, FULL, pool={"disruption": {"budgets": [{"nodes": "0"}]}}),
    "karpenter-drift-at-its-limit": Karpenter("drift", 2, FULL, pool=AT_LIMIT),
}
