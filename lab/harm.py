"""What an operation did to each workload, Service and Job, and which new pods the API server refused."""

import time
from collections.abc import Callable

from build import Object
from cluster import Cluster, Kubelets, is_ready, uid


class Harm:
    """Make it just before the operation, and ask for the result once the cluster has settled."""

    def __init__(self, cluster: Cluster, kubelets: Kubelets) -> None:
        self.cluster, self.kubelets = cluster, kubelets
        self.pods, self.began = cluster.pods(), time.monotonic()
        self.events_before = {uid(event) for event in cluster.items("/api/v1/events")}

    def result(self) -> Object:
        workloads = sorted({workload_of(pod) for pod in self.pods if is_replica(pod)})
        services = [service for service in self.cluster.items("/api/v1/services") if service["spec"].get("selector")]
        return {
            "workloads": {name: self._counts(lambda pod: workload_of(pod) == name) for name in workloads},
            "services": {key(service): self._counts(lambda pod: selects(service, pod)) for service in services},
            "failedJobs": [key(job) for job in self.cluster.items("/apis/batch/v1/jobs") if cannot_complete(job)],
            "refusals": {
                "{namespace}/{kind}/{name}".format(**event["involvedObject"]): event["message"]
                for event in self.cluster.items("/api/v1/events")
                if event["reason"] == "FailedCreate" and uid(event) not in self.events_before
            },
        }

    def _counts(self, belongs: Callable[[Object], bool]) -> Object:
        """Ready pods before, at the lowest point and at the end, and each change in between."""
        pods = {uid(pod): pod for pod in self.pods if belongs(pod)}
        steps = [(0.0, sum(map(serves, pods.values())))]
        for at, change, pod in self.kubelets.events:
            if at >= self.began and belongs(pod):
                pods[uid(pod)] = pod
                if change == "DELETED":
                    del pods[uid(pod)]
                if (ready := sum(map(serves, pods.values()))) != steps[-1][1]:
                    steps.append((round(at - self.began, 1), ready))
        return {
            "before": steps[0][1],
            "lowest": min(ready for _, ready in steps),
            "end": steps[-1][1],
            "steps": " ".join(f"{at}s:{ready}" for at, ready in steps[1:]),
        }


def key(item: Object) -> str:
    return "{namespace}/{name}".format(**item["metadata"])


def is_replica(pod: Object) -> bool:
    """Whether its owner means to keep a number of such pods up."""
    return any(owner["kind"] not in ("DaemonSet", "Job") for owner in pod["metadata"].get("ownerReferences", []))


def workload_of(pod: Object) -> str:
    """The lab's pods carry their workload's name as the label `app`."""
    return f"{pod['metadata']['namespace']}/{pod['metadata']['labels']['app']}"


def serves(pod: Object) -> bool:
    return is_ready(pod) and "deletionTimestamp" not in pod["metadata"]


def selects(service: Object, pod: Object) -> bool:
    meta = pod["metadata"]
    is_near = meta["namespace"] == service["metadata"]["namespace"]
    return bool(is_near and service["spec"]["selector"].items() <= meta["labels"].items())


def cannot_complete(job: Object) -> bool:
    """A Job with a failed index fails once its other indexes have ended."""
    status = job["status"]
    has_failed = any(c["type"] in ("Failed", "FailureTarget") for c in status.get("conditions", []))
    return has_failed or bool(status.get("failedIndexes"))
