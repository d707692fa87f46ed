"""A pod that runs today need not be admitted again tomorrow."""

from build import deployment, limit_range, nodes, pdb, priority_class, quota, service_account, sized
from case import Drain, Rollout
from cases.common import ENFORCE, FIRST, PATIENT

HARDENED = {
    "allowPrivilegeEscalation": False,
    "capabilities": {"drop": ["ALL"]},
    "runAsNonRoot": True,
    "seccompProfile": {"type": "RuntimeDefault"},
}

CASES: dict[str, Drain | Rollout] = {
    "quota-roomy": Drain(
        "A quota with room changes nothing.",
        [*nodes(2), deployment("web", [1, 2])],
        PATIENT,
        then=[quota({"requests.cpu": "1", "pods": "5"})],
    ),
    "quota-full": Drain(
        "A full quota counts the terminating pod, so its replacement waits until it has gone.",
        [*nodes(2), deployment("web", [1, 2])],
        FIRST,
        shutdown=8,
        then=[quota({"pods": "2"})],
        back_off=15,
    ),
    "quota-lowered": Drain(
        "A quota lowered below what runs refuses the replacement, and the budget then holds the second pod.",
        [*nodes(2), deployment("web", [1, 1, 2], cpu="500m"), pdb("web", maxUnavailable=1)],
        PATIENT,
        then=[quota({"requests.cpu": "1"})],
    ),
    "quota-needs-limits": Drain(
        "A quota on limits refuses a pod that sets none.",
        [*nodes(2), deployment("web", [1])],
        PATIENT,
        then=[quota({"limits.memory": "100Gi"})],
    ),
    "quota-other-scope": Drain(
        "A quota scoped to BestEffort pods does not count these.",
        [*nodes(2), deployment("web", [1, 2])],
        PATIENT,
        then=[quota({"pods": "0"}, scopes=["BestEffort"])],
    ),
    "quota-rollout-stalls": Rollout(
        "A full quota refuses the surge pod, and no old pod may go first.",
        [*nodes(2), deployment("web", replicas=2)],
        then=[quota({"pods": "2"})],
        back_off=10,
    ),
    "limit-range-default": Drain(
        "A later LimitRange gives the replacement a request that fits nowhere.",
        [*sized("4", "2"), deployment("web", [1], container={"resources": {}})],
        PATIENT,
        then=[limit_range("defaults", defaultRequest={"cpu": "3"})],
    ),
    "limit-range-max": Drain(
        "A later LimitRange refuses the replacement.",
        [*nodes(2), deployment("web", [1], memory="2Gi", limits={"memory": "2Gi"})],
        PATIENT,
        then=[limit_range("caps", max={"memory": "1Gi"})],
    ),
    "pod-security-restricted": Drain(
        "The namespace was tightened after its pods started: the hardened one comes back, the other does not.",
        [*nodes(2), deployment("web", [1]), deployment("hardened", [1], container={"securityContext": HARDENED})],
        PATIENT,
        then=[ENFORCE + "restricted"],
    ),
    "pod-security-baseline": Drain(
        "Baseline admits an ordinary pod and refuses a host port.",
        [*nodes(2), deployment("web", [1]), deployment("ingress", [1], host_port=8080)],
        PATIENT,
        then=[ENFORCE + "baseline"],
    ),
    "service-account-gone": Drain(
        "The pod outlived its ServiceAccount.",
        [*nodes(2), service_account("runner"), deployment("web", [1], serviceAccountName="runner")],
        PATIENT,
        then=["delete serviceaccount runner -n shop"],
    ),
    "priority-class-gone": Drain(
        "The pod outlived its PriorityClass.",
        [*nodes(2), priority_class("gold", 100), deployment("web", [1], priorityClassName="gold")],
        PATIENT,
        then=["delete priorityclass gold"],
    ),
}
