"""What a Service loses is not what a workload loses."""

from build import deployment, nodes, pdb, service, statefulset
from case import Drain
from cases.common import PATIENT

WEB = {"tier": "web"}
FIRST_MEMBER = {"app": "db", "statefulset.kubernetes.io/pod-name": "db-0"}

CASES = {
    "service-over-two-workloads": Drain(
        "The canary loses its only pod, and the Service stays up.",
        [
            *nodes(3),
            deployment("stable", [2, 3], labels=WEB),
            deployment("canary", [1], labels=WEB),
            service("web", WEB),
        ],
        PATIENT,
    ),
    "service-on-one-member": Drain(
        "The StatefulSet keeps two of three, and the Service that selects its first member has none.",
        [*nodes(3), statefulset("db", [1, 2, 3]), pdb("db", maxUnavailable=1), service("db-writer", FIRST_MEMBER)],
        PATIENT,
    ),
}
