#!/usr/bin/env python3
"""Prints a healthy synthetic cluster as `kubectl get` would.

Each node runs 30 pods: 3 of DaemonSets and 27 of Deployments with 9 replicas and a budget of one.
A third of the Deployments keep replicas on different hosts, and a third spread them over zones.
NODES is 12 or more; 5,000 gives 150,000 pods, the most that Kubernetes supports.
"""

import argparse
import json
import re
import sys
import textwrap
from collections.abc import Callable, Iterator

import yaml

from build import HOST, ZONE, Object

WHEN = "2026-01-12T08:30:00Z"
AGENTS, REPLICAS = ("cni", "kube-proxy", "log-agent"), 9
SELECTOR = {"matchLabels": {"app": "XappX"}}
RULES: list[Object] = [
    {},
    {
        "affinity": {
            "podAntiAffinity": {
                "requiredDuringSchedulingIgnoredDuringExecution": [{"labelSelector": SELECTOR, "topologyKey": HOST}]
            }
        }
    },
    {
        "topologySpreadConstraints": [
            {"labelSelector": SELECTOR, "maxSkew": 2, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}
        ]
    },
]
# What kubectl prints before, between and after the items.
FRAMES = {
    "yaml": ("apiVersion: v1\nitems:\n", "", 'kind: List\nmetadata:\n  resourceVersion: ""\n'),
    "json": ('{\n    "apiVersion": "v1",\n    "items": [\n', ",\n", '\n    ],\n    "kind": "List"\n}\n'),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nodes", type=int, metavar="NODES")
    parser.add_argument("form", nargs="?", choices=FRAMES, default="yaml")
    options = parser.parse_args()
    if options.nodes < 12:
        parser.error("NODES must be 12 or more")
    head, between, tail = FRAMES[options.form]
    for n, text in enumerate(items(options.nodes, options.form)):
        sys.stdout.write((between if n else head) + text)
    sys.stdout.write(tail)


def item(
    api: str, kind: str, name: str, spec: Object, status: Object, namespace: str | None = "XnsX", **meta: object
) -> Object:
    scope = {"namespace": namespace} if namespace else {}
    return {
        "apiVersion": api,
        "kind": kind,
        "spec": spec,
        "status": status,
        "metadata": {
            "name": name,
            **scope,
            "creationTimestamp": WHEN,
            "generation": 1,
            "resourceVersion": "48213377",
            "uid": f"{kind}-{name}",
            **meta,
        },
    }


def owner(kind: str, name: str) -> list[Object]:
    return [
        {
            "apiVersion": "apps/v1",
            "blockOwnerDeletion": True,
            "controller": True,
            "kind": kind,
            "name": name,
            "uid": f"{kind}-{name}",
        }
    ]


def pod_spec(rule: Object) -> Object:
    probe = {
        "failureThreshold": 3,
        "httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"},
        "periodSeconds": 10,
        "successThreshold": 1,
        "timeoutSeconds": 1,
    }
    return {
        **rule,
        "dnsPolicy": "ClusterFirst",
        "restartPolicy": "Always",
        "schedulerName": "default-scheduler",
        "priority": 0,
        "serviceAccountName": "default",
        "terminationGracePeriodSeconds": 30,
        "securityContext": {"runAsNonRoot": True},
        "containers": [
            {
                "name": "main",
                "image": "registry.example/XappX:1.4.2",
                "imagePullPolicy": "IfNotPresent",
                "env": [{"name": f"SETTING_{n}", "value": f"value-of-setting-{n}"} for n in range(14)],
                "livenessProbe": probe,
                "readinessProbe": dict(probe),
                "ports": [{"containerPort": 8080, "name": "http", "protocol": "TCP"}],
                "resources": {"limits": {"memory": "1Gi"}, "requests": {"cpu": "250m", "memory": "512Mi"}},
                "volumeMounts": [
                    {
                        "mountPath": "/var/run/secrets/kubernetes.io/serviceaccount",
                        "name": "api-access",
                        "readOnly": True,
                    }
                ],
            }
        ],
        "tolerations": [
            {"effect": "NoExecute", "key": f"node.kubernetes.io/{key}", "operator": "Exists", "tolerationSeconds": 300}
            for key in ("not-ready", "unreachable")
        ],
        "volumes": [
            {
                "name": "api-access",
                "projected": {
                    "defaultMode": 420,
                    "sources": [
                        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
                        {"configMap": {"items": [{"key": "ca.crt", "path": "ca.crt"}], "name": "kube-root-ca.crt"}},
                    ],
                },
            }
        ],
    }


def pod(kind: str, controller: str, rule: Object) -> Object:
    times = {
        "PodScheduled": WHEN,
        "Initialized": WHEN,
        "ContainersReady": "2026-01-12T08:30:20Z",
        "Ready": "2026-01-12T08:30:20Z",
    }
    status = {
        "phase": "Running",
        "qosClass": "Burstable",
        "startTime": WHEN,
        "conditions": [
            {"lastProbeTime": None, "lastTransitionTime": at, "status": "True", "type": name}
            for name, at in times.items()
        ],
        "containerStatuses": [
            {
                "containerID": "containerd://" + "3f" * 32,
                "image": "registry.example/XappX:1.4.2",
                "imageID": "registry.example/XappX@sha256:" + "a1" * 32,
                "lastState": {},
                "name": "main",
                "ready": True,
                "restartCount": 0,
                "started": True,
                "state": {"running": {"startedAt": WHEN}},
            }
        ],
    }
    return item(
        "v1",
        "Pod",
        "XpodX",
        {**pod_spec(rule), "nodeName": "XnodeX"},
        status,
        labels={"app": "XappX"},
        annotations={"checksum/config": "9c" * 32, "example.com/notes": "first line\n- kind: Pod\nlast line\n"},
        ownerReferences=owner(kind, controller),
    )


def workload(kind: str, name: str, rule: Object, spec: Object, status: Object, **meta: object) -> Object:
    template = {"metadata": {"labels": {"app": "XappX"}}, "spec": pod_spec(rule)}
    return item(
        "apps/v1",
        kind,
        name,
        {"selector": SELECTOR, "template": template, **spec},
        {"observedGeneration": 1, **status},
        "XnsX",
        **meta,
    )


def stamp(shape: Object, form: str) -> Callable[..., str]:
    """Renders a shape once and returns a function that fills in its XnameX holes."""
    shape = json.loads(json.dumps(shape))
    text = (
        yaml.safe_dump([shape])
        if form == "yaml"
        else textwrap.indent(json.dumps(shape, indent=4, sort_keys=True), " " * 8)
    )
    return re.sub(r"X([a-z]+)X", r"{\1}", text.replace("{", "{{").replace("}", "}}")).format


def items(count: int, form: str) -> Iterator[str]:
    room = {"cpu": "16", "memory": "64Gi", "pods": "110"}
    node = stamp(
        item(
            "v1",
            "Node",
            "XnodeX",
            {},
            {"allocatable": room, "capacity": room, "conditions": [{"type": "Ready", "status": "True"}]},
            namespace=None,
            labels={HOST: "XnodeX", ZONE: "XzoneX"},
        ),
        form,
    )
    agent_pod = stamp(pod("DaemonSet", "XappX", {}), form)
    agent = stamp(
        workload(
            "DaemonSet",
            "XappX",
            {},
            {"updateStrategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 0, "maxUnavailable": "10%"}}},
            {"desiredNumberScheduled": count, "numberReady": count},
        ),
        form,
    )
    scale, ready = {"replicas": REPLICAS}, {"replicas": REPLICAS, "readyReplicas": REPLICAS}
    budget = item(
        "policy/v1",
        "PodDisruptionBudget",
        "XappX",
        {"maxUnavailable": 1, "selector": SELECTOR},
        {
            "currentHealthy": REPLICAS,
            "desiredHealthy": REPLICAS - 1,
            "disruptionsAllowed": 1,
            "expectedPods": REPLICAS,
            "observedGeneration": 1,
        },
    )
    apps = [
        [
            stamp(shape, form)
            for shape in (
                pod("ReplicaSet", "XappX-6d8f7c9b54", rule),
                workload("Deployment", "XappX", rule, scale, ready),
                budget,
                workload(
                    "ReplicaSet", "XappX-6d8f7c9b54", rule, scale, ready, ownerReferences=owner("Deployment", "XappX")
                ),
            )
        ]
        for rule in RULES
    ]
    for n in range(count):
        yield node(node=f"node-{n}", zone=f"zone-{n % 3}")
        yield from (agent_pod(app=name, ns="kube-system", pod=f"{name}-{n}", node=f"node-{n}") for name in AGENTS)
    yield from (agent(app=name, ns="kube-system") for name in AGENTS)
    for a in range(count * 27 // REPLICAS):
        app_pod, *rest = apps[a % len(apps)]
        names = {"app": f"app-{a}", "ns": f"team-{a % 50}"}
        yield from (
            app_pod(**names, pod=f"app-{a}-6d8f7c9b54-{r}", node=f"node-{(a * REPLICAS + r) % count}")
            for r in range(REPLICAS)
        )
        yield from (shape(**names) for shape in rest)


if __name__ == "__main__":
    main()
