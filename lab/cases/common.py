"""Arguments and fragments that several groups of cases use."""

from collections.abc import Sequence
from typing import Any

from build import Object, deployment, service

DS = "--ignore-daemonsets"
FIRST = f"node-1 {DS}"
# A drain that never finishes needs a timeout, or it could not be recorded.
BRIEF = f"{FIRST} --timeout=13s"
# The same with time for one more retry.
PATIENT = f"{FIRST} --timeout=18s"

# A label that pods of different owners share, and its selector.
FRONT = {"tier": "front"}
FRONT_PODS = {"matchLabels": FRONT}

PARALLEL = {"podManagementPolicy": "Parallel"}
ENFORCE = "label namespace shop pod-security.kubernetes.io/enforce="


def policy(on: Sequence[int], **pod: Any) -> list[Object]:
    """The pods and the Service behind `webhook("policy", "guard")`."""
    return [deployment("policy", on, namespace="guard", **pod), service("policy", namespace="guard")]
