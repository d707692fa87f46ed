"""Fills a fresh control plane with objects, and lets it settle."""

import json
import shlex
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from build import NAMESPACE, Object, manifest
from case import Step
from cluster import Cluster, Kubelets, now, pod_path, wait_until
from machines import Machines
from webhooks import served

KINDS = (
    "nodes,pods,pdb,deploy,rs,rc,sts,ds,jobs,pv,pvc,priorityclasses,ns,svc,sa,quota,limits,csinodes,storageclasses,"
    "runtimeclasses,validatingwebhookconfigurations,mutatingwebhookconfigurations"
)


@contextmanager
def staged(
    objects: Sequence[Object],
    startup: float = 2,
    shutdown: float = 1,
    then: Sequence[Step] = (),
    heartbeats: bool = False,
) -> Iterator[tuple[Cluster, Kubelets]]:
    """A running cluster that holds `objects`, whose pods from now on take `startup` and `shutdown` seconds.

    With `heartbeats`, a node that is added to `kubelets.dead` times out as a real one would.
    """
    nodes = [o for o in objects if o["kind"] == "Node"]
    rest = [o for o in objects if o["kind"] != "Node"]
    with Cluster(collects_garbage=heartbeats, heartbeats=heartbeats) as cluster, ExitStack() as servers:
        kubelets = Kubelets(cluster)
        if heartbeats:
            Machines(cluster, kubelets)
        populate(cluster, nodes, rest)
        kubelets.settle(4 + max((o.get("spec", {}).get("minReadySeconds", 0) for o in rest), default=0))
        for node in nodes:
            if node.get("dead"):
                lose_contact(cluster, kubelets, node["metadata"]["name"])
        for step in then:
            if isinstance(step, str):
                cluster.kubectl(*shlex.split(step))
            else:
                create(cluster, [servers.enter_context(served(cluster, step)) if "webhooks" in step else step])
            kubelets.settle(3)
        kubelets.startup, kubelets.shutdown = startup, shutdown
        yield cluster, kubelets


def snapshot(cluster: Cluster) -> str:
    return cluster.kubectl("get", KINDS, "-A", "-o", "yaml").stdout


def populate(cluster: Cluster, nodes: Sequence[Object], rest: Sequence[Object]) -> None:
    """Nodes start cordoned, so pinned pods can be bound before the scheduler sees room for them."""
    namespaces = {NAMESPACE, *(o["metadata"].get("namespace", NAMESPACE) for o in rest)} - {"default", "kube-system"}
    for namespace in namespaces:
        cluster.kubectl("create", "namespace", namespace)
    create(cluster, [{**n, "spec": {**n["spec"], "unschedulable": True}} for n in nodes])
    for node in nodes:
        set_health(cluster, node["metadata"]["name"], "True")
    for namespace in namespaces:
        wait_until(lambda: cluster.items(f"/api/v1/namespaces/{namespace}/serviceaccounts"), "no service account")
    create(cluster, rest)
    wait_until(
        lambda: all(
            c["status"]["phase"] == "Bound"
            for c in cluster.items("/api/v1/persistentvolumeclaims")
            if "volumeName" in c["spec"]
        ),
        "a claim was not bound",
    )
    for workload in rest:
        bind(cluster, workload)
    for node in nodes:
        cluster.call(
            "PATCH",
            f"/api/v1/nodes/{node['metadata']['name']}",
            {"spec": {"unschedulable": node.get("cordoned", False)}},
        )


def create(cluster: Cluster, items: Sequence[Object], *flags: str) -> None:
    if items:
        cluster.kubectl(
            "create",
            *flags,
            "-f",
            "-",
            stdin=json.dumps({"apiVersion": "v1", "kind": "List", "items": [manifest(i) for i in items]}),
        )


def pods_of(cluster: Cluster, app: str) -> list[Object]:
    return cluster.items(f"/api/v1/pods?labelSelector=app%3D{app}")


def bind(cluster: Cluster, workload: Object) -> None:
    name = workload["metadata"]["name"]

    def waiting() -> list[Object]:
        return [p for p in pods_of(cluster, name) if "nodeName" not in p["spec"]]

    for node in workload.get("on", ()):
        wait_until(waiting, f"no pod of {name} to place")
        pod = waiting()[0]
        cluster.call(
            "POST",
            pod_path(pod) + "/binding",
            {"metadata": {"name": pod["metadata"]["name"]}, "target": {"kind": "Node", "name": node}},
        )


def set_health(cluster: Cluster, node: str, status: str) -> None:
    condition = {
        "type": "Ready",
        "status": status,
        "lastHeartbeatTime": now(),
        "lastTransitionTime": now(),
        "reason": "KubeletReady" if status == "True" else "NodeStatusUnknown",
    }
    cluster.call("PATCH", f"/api/v1/nodes/{node}/status", {"status": {"conditions": [condition]}})


def lose_contact(cluster: Cluster, kubelets: Kubelets, node: str) -> None:
    """What the node controller does once heartbeats stop; the lab has no heartbeats to stop."""
    kubelets.dead.add(node)
    set_health(cluster, node, "Unknown")
    for pod in cluster.items(f"/api/v1/pods?fieldSelector=spec.nodeName%3D{node}"):
        conditions = [
            {**c, "status": "False", "lastTransitionTime": now()} if c["type"] == "Ready" else c
            for c in pod["status"]["conditions"]
        ]
        cluster.call("PATCH", pod_path(pod) + "/status", {"status": {"conditions": conditions}})
    kubelets.settle(8)
