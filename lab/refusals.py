#!/usr/bin/env python3
"""Applies faulty manifests to a real API server, and writes what kubectl says to refusals.json. Needs KUBE_BIN."""

import json
from pathlib import Path

from build import Object
from cluster import Cluster, wait_until

LABELS = {"app": "web"}
SELECTOR = {"matchLabels": LABELS}
MAIN = {"name": "main", "image": "web:1"}


def named(api_version: str, kind: str, **fields: object) -> Object:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": "web"}, **fields}


def deployment(**spec: object) -> Object:
    template = {"metadata": {"labels": LABELS}, "spec": {"containers": [MAIN], **spec}}
    return named("apps/v1", "Deployment", spec={"selector": SELECTOR, "template": template})


def container(**fields: object) -> Object:
    return deployment(containers=[{**MAIN, **fields}])


def apart(**term: object) -> Object:
    return deployment(affinity={"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}})


def spread(**constraint: object) -> Object:
    return deployment(topologySpreadConstraints=[{"labelSelector": SELECTOR, **constraint}])


def autoscaler(least: int, most: int) -> Object:
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    return named(
        "autoscaling/v2",
        "HorizontalPodAutoscaler",
        spec={"scaleTargetRef": target, "minReplicas": least, "maxReplicas": most},
    )


def priority(**fields: object) -> Object:
    return named("scheduling.k8s.io/v1", "PriorityClass", **fields)


def claim(mode: str, storage_class: str) -> Object:
    spec = {"accessModes": [mode], "storageClassName": storage_class, "resources": {"requests": {"storage": "1Gi"}}}
    return named("v1", "PersistentVolumeClaim", spec=spec)


def pod(**spec: object) -> Object:
    return named("v1", "Pod", spec={"containers": [MAIN], **spec})


# Each has the object that is there already, if any, and the one that is applied.
CASES: dict[str, tuple[Object | None, Object]] = {
    "request-over-limit": (None, container(resources={"requests": {"cpu": "2"}, "limits": {"cpu": "1"}})),
    "no-image": (None, deployment(containers=[{"name": "main"}])),
    "twin-containers": (None, deployment(containers=[MAIN, MAIN])),
    "mount-of-no-volume": (None, container(volumeMounts=[{"name": "data", "mountPath": "/data"}])),
    "number-in-env": (None, container(env=[{"name": "PORT", "value": 80}])),
    "boolean-in-env": (None, container(env=[{"name": "DEBUG", "value": True}])),
    "exists-with-value": (None, deployment(tolerations=[{"key": "spot", "operator": "Exists", "value": "yes"}])),
    "equal-without-key": (None, deployment(tolerations=[{"effect": "NoSchedule"}])),
    "seconds-without-no-execute": (
        None,
        deployment(tolerations=[{"key": "spot", "effect": "NoSchedule", "tolerationSeconds": 5}]),
    ),
    "affinity-without-key": (None, apart(labelSelector=SELECTOR)),
    "flat-affinity-selector": (None, apart(labelSelector=LABELS, topologyKey="zone")),
    "no-skew": (None, spread(topologyKey="zone", whenUnsatisfiable="DoNotSchedule")),
    "spread-without-key": (None, spread(maxSkew=1, whenUnsatisfiable="DoNotSchedule")),
    "flat-budget-selector": (
        None,
        named("policy/v1", "PodDisruptionBudget", spec={"selector": LABELS, "minAvailable": 1}),
    ),
    "autoscaler-to-zero": (None, autoscaler(0, 3)),
    "autoscaler-upside-down": (None, autoscaler(3, 2)),
    "priority-value": (priority(value=1), priority(value=2)),
    "priority-policy": (priority(value=1), priority(value=1, preemptionPolicy="Never")),
    "claim-mode": (claim("ReadWriteOnce", "fast"), claim("ReadWriteMany", "fast")),
    "claim-class": (claim("ReadWriteOnce", "fast"), claim("ReadWriteOnce", "slow")),
    "pod-selector": (pod(), pod(nodeSelector={"disk": "ssd"})),
}


def refusal(cluster: Cluster, old: Object | None, new: Object) -> str:
    if old:
        cluster.kubectl("apply", "-f", "-", stdin=json.dumps(old))
    done = cluster.kubectl("apply", "--dry-run=server", "-f", "-", stdin=json.dumps(new), check=False)
    if old:
        cluster.kubectl("delete", "-f", "-", stdin=json.dumps(old))
    if done.returncode == 0:
        raise RuntimeError(f"the API server accepts {json.dumps(new)}")
    return done.stdout.strip()


def main() -> None:
    with Cluster() as cluster:
        wait_until(lambda: cluster.items("/api/v1/namespaces/default/serviceaccounts"), "no service account")
        rows = [
            {"case": name, "said": refusal(cluster, old, new), "old": old, "new": new}
            for name, (old, new) in CASES.items()
        ]
    Path(__file__).with_suffix(".json").write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n")


if __name__ == "__main__":
    main()
