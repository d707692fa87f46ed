#!/usr/bin/env python3
"""Saves a cluster with unhealthy pods, labelled workloads and Jobs, and what real kubectl then prints for everyday commands."""

from datetime import datetime, timedelta, timezone

from build import (
    NAMESPACE,
    Object,
    deployment,
    init_container,
    job,
    network_volume,
    node,
    pdb,
    pod,
    quota,
    service,
    statefulset,
)
from cluster import Cluster, pod_path
from lessons import OUT, Terminal
from stage import create, populate, snapshot

# Its kubelet is silent, so that its pods keep the statuses that they are given.
WARD = 3
LONG_AGO = (datetime.now(timezone.utc) - timedelta(days=3, minutes=30)).strftime("%Y-%m-%dT%H:%M:%SZ")
RUNNING: Object = {"running": {}}


def main() -> None:
    with Cluster(collects_garbage=True) as cluster:
        terminal = Terminal(cluster)
        terminal.kubelets.dead.add(f"node-{WARD}")
        ward = node(f"node-{WARD}", cpu="16", zone="b", taints=[{"key": "ward", "effect": "NoSchedule"}])
        nodes = [node("node-1", cpu="8"), node("node-2"), ward]
        populate(cluster, nodes, workloads())
        for it in nodes:
            version = {"status": {"nodeInfo": {"kubeletVersion": "v1.34.3"}}}
            cluster.call("PATCH", f"/api/v1/nodes/{it['metadata']['name']}/status", version)
        for item, status in patients():
            create(cluster, [item])
            cluster.call("PATCH", pod_path(item) + "/status", {"status": status})
        terminal.kubelets.settle(5)
        (OUT / "pasted-cluster.yaml").write_text(snapshot(cluster))
        terminal.kubelets.startup = 2
        commands = (OUT / "pasted-commands.txt").read_text().splitlines()
        (OUT / "pasted.txt").write_text("".join(terminal.transcript(commands)))


def labelled(item: Object, **labels: str) -> Object:
    return {**item, "metadata": {**item["metadata"], "labels": labels}}


def workloads() -> list[Object]:
    gated = pod("gated", 1, schedulingGates=[{"name": "example.com/approval"}])
    del gated["spec"]["nodeName"]
    return [
        # Each one's own labels are those of the other's pods.
        labelled(deployment("web", [1, 2], labels={"team": "back", "app.kubernetes.io/part-of": "shop"}), team="front"),
        labelled(deployment("cache", [2], labels={"team": "front"}), team="back", tier="back"),
        labelled(statefulset("db", [1], claim="data", tolerations=[{"key": "disk", "value": "ssd"}]), tier="back"),
        labelled(pdb("web", maxUnavailable=1), team="front"),
        job("report", [1], tag="done"),
        job("import", [1, 2], {"completions": 5}),
        job("workers", [1, 2]),
        job("cleanup", [2], {"backoffLimit": 0}, tag="failed"),
        job("later", [], {"parallelism": 1, "suspend": True}),
        *network_volume("data"),
        service("web"),
        quota({"pods": "40", "requests.cpu": "10", "requests.memory": "20Gi"}),
        gated,
    ]


def waiting(reason: str) -> Object:
    return {"waiting": {"reason": reason}}


def ended(reason: str, code: int) -> Object:
    return {"terminated": {"reason": reason, "exitCode": code, "finishedAt": LONG_AGO}}


def container(name: str, state: Object, ready: bool = False, restarts: int = 0, **more: object) -> Object:
    last = {"lastState": ended("OOMKilled", 137)} if restarts else {}
    return {
        "name": name,
        "image": name,
        "imageID": "",
        "state": state,
        "ready": ready,
        "restartCount": restarts,
        **last,
        **more,
    }


def patient(name: str, phase: str, main: list[Object], init: list[Object], **status: str) -> tuple[Object, Object]:
    labels = {"restarts": "yes"} if any(it["restartCount"] for it in main) else {}
    policy = "Never" if phase in ("Succeeded", "Failed") else "Always"
    item = pod(name, WARD, NAMESPACE, restartPolicy=policy, tolerations=[{"operator": "Exists"}])
    item["metadata"]["labels"] = labels
    item["spec"]["containers"] = [init_container(it["name"], "10m") for it in main] or item["spec"]["containers"]
    item["spec"]["initContainers"] = [
        init_container(it["name"], "10m", **({"restartPolicy": "Always"} if "started" in it else {})) for it in init
    ]
    for spec in item["spec"]["containers"] + item["spec"]["initContainers"]:
        spec["resources"]["requests"]["memory"] = "16Mi"
    is_ready = bool(main) and all(it["ready"] for it in main + [it for it in init if "started" in it])
    truths = {"Initialized": phase != "Pending", "Ready": is_ready, "PodScheduled": True}
    conditions = [{"type": kind, "status": str(value)} for kind, value in truths.items()]
    return item, {
        "phase": phase,
        "conditions": conditions,
        "containerStatuses": main,
        "initContainerStatuses": init,
        **status,
    }


def patients() -> list[tuple[Object, Object]]:
    up, held = container("app", RUNNING, ready=True), container("app", waiting("PodInitializing"))
    done = container("first", ended("Completed", 0), ready=True, restarts=2)
    return [
        patient("oom", "Running", [container("app", ended("OOMKilled", 137), restarts=12)], []),
        patient("oom-loop", "Running", [container("app", waiting("CrashLoopBackOff"), restarts=4)], []),
        patient("exits-at-once", "Running", [container("app", ended("Completed", 0), restarts=1)], []),
        patient("recovered", "Running", [container("app", RUNNING, ready=True, restarts=7)], [done]),
        patient("half-ready", "Running", [up, container("proxy", RUNNING)], []),
        patient("half-done", "Running", [up, container("batch", ended("Completed", 0))], []),
        patient("no-reason", "Failed", [container("app", ended("", 3))], []),
        patient("evicted", "Failed", [], [], reason="Evicted"),
        patient("init-second", "Pending", [held], [done, container("second", RUNNING)]),
        patient("init-crash", "Pending", [held], [container("first", waiting("CrashLoopBackOff"), restarts=5)]),
        patient("init-error", "Pending", [held], [container("first", ended("Error", 1))]),
        patient("init-pull", "Pending", [held], [container("first", waiting("ImagePullBackOff"))]),
        patient("init-done", "Pending", [held], [done]),
        patient("sidecar", "Running", [up], [container("mesh", RUNNING, ready=True, restarts=3, started=True)]),
        patient(
            "sidecar-down", "Running", [up], [container("mesh", waiting("CrashLoopBackOff"), restarts=6, started=False)]
        ),
    ]


if __name__ == "__main__":
    main()
