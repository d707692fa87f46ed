"""Writes a cluster at rest as `kubectl get -o yaml` would print it, less the fields that drainplan does not read."""

import json
import random
import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime, timedelta
from typing import Any

import yaml

from build import HOST, ZONE, Object

NOW = datetime(2026, 3, 10, 9, 30)
KINDS = (
    "Pod",
    "Node",
    "PodDisruptionBudget",
    "Deployment",
    "ReplicaSet",
    "StatefulSet",
    "DaemonSet",
    "Job",
    "HorizontalPodAutoscaler",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "PriorityClass",
    "Namespace",
    "Service",
    "Ingress",
    "ServiceAccount",
    "ValidatingWebhookConfiguration",
)
PRIORITIES = {"system-cluster-critical": 2_000_000_000, "system-node-critical": 2_000_001_000}
MESH_VOLUMES: list[Object] = [
    {"name": "workload-socket", "emptyDir": {}},
    {"name": "istio-envoy", "emptyDir": {"medium": "Memory"}},
    {"name": "istio-data", "emptyDir": {}},
]


@dataclass(frozen=True)
class App:
    """A pod template. `path` is NAMESPACE/NAME, `cpu` is in millicores and `memory` in MiB; zero leaves the request out."""

    path: str
    image: str
    cpu: int
    memory: int
    _: KW_ONLY
    startup: int = 5
    probe: int | None = 8080
    mesh: bool = False
    labels: Object = field(default_factory=dict)
    container: Object = field(default_factory=dict)
    spec: Object = field(default_factory=dict)

    @property
    def namespace(self) -> str:
        return self.path.partition("/")[0]

    @property
    def name(self) -> str:
        return self.path.partition("/")[2]

    @property
    def selector(self) -> Object:
        return self.labels or {"app": self.name}

    def template(self, labels: Object | None = None) -> Object:
        requests = (
            {"resources": {"requests": {"cpu": cores(self.cpu), "memory": size(self.memory)}}} if self.cpu else {}
        )
        probe = {"readinessProbe": {"periodSeconds": 5, "tcpSocket": {"port": self.probe}}} if self.probe else {}
        container = {"name": self.name, "image": self.image, **requests, **probe, **self.container}
        return {
            "metadata": {"labels": {**self.selector, **(labels or {})}},
            "spec": {"containers": [container], "terminationGracePeriodSeconds": 30, **self.spec},
        }


class Dump:
    """Statuses, names and times follow from what is added, and are the same on every run."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)
        self._items: list[Object] = []
        self._nodes: dict[str, Object] = {}
        self._free: Counter[tuple[str, str]] = Counter()
        self._replicas: dict[str, int] = {}
        for name, value in PRIORITIES.items():
            self._add(
                "scheduling.k8s.io/v1", "PriorityClass", name, value=value, preemptionPolicy="PreemptLowerPriority"
            )

    def yaml(self) -> str:
        items = sorted(
            self._items,
            key=lambda i: (KINDS.index(i["kind"]), i["metadata"].get("namespace", ""), i["metadata"]["name"]),
        )
        # Through JSON, so that shared parts are written out instead of becoming YAML anchors.
        return yaml.safe_dump(json.loads(json.dumps({"apiVersion": "v1", "items": items, "kind": "List"})), width=200)

    def node(self, name: str, cpu: int, memory: int, labels: Object) -> None:
        self._free.update({(name, "cpu"): cpu, (name, "memory"): memory})
        status = {
            "allocatable": {"cpu": cores(cpu), "memory": f"{memory * 1024}Ki", "pods": "110"},
            "nodeInfo": {"kubeletVersion": "v1.34.3"},
            "conditions": [
                {"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": stamp(NOW)}
            ],
        }
        self._nodes[name] = self._add(
            "v1", "Node", name, {"labels": {HOST: name, "kubernetes.io/os": "linux", **labels}}, spec={}, status=status
        )

    def deployment(self, app: App, on: Sequence[str]) -> None:
        count, digest = len(on), {"pod-template-hash": self._suffix(10)}
        status = {"observedGeneration": 1, "replicas": count, "readyReplicas": count, "availableReplicas": count}
        revision = {"annotations": {"deployment.kubernetes.io/revision": "1"}}
        strategy = {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}
        parent = self._workload(
            "Deployment", app, {"replicas": count, "strategy": strategy}, {**status, "updatedReplicas": count}, revision
        )
        labels = {**app.selector, **digest}
        owner = self._add(
            "apps/v1",
            "ReplicaSet",
            f"{app.path}-{digest['pod-template-hash']}",
            {"generation": 1, "labels": labels, **revision, **owned_by(parent)},
            status=status,
            spec={"replicas": count, "selector": {"matchLabels": labels}, "template": app.template(digest)},
        )
        for node in on:
            self._pod(app, self._generated(owner), node, owned_by(owner), digest)

    def statefulset(self, app: App, on: Sequence[str], storage: str, storage_class: str) -> None:
        count, revision = len(on), f"{app.name}-{self._suffix(10)}"
        claim = {
            "accessModes": ["ReadWriteOnce"],
            "resources": {"requests": {"storage": storage}},
            "storageClassName": storage_class,
        }
        spec = {
            "replicas": count,
            "serviceName": app.name,
            "podManagementPolicy": "OrderedReady",
            "updateStrategy": {"type": "RollingUpdate", "rollingUpdate": {"partition": 0}},
            "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim}],
        }
        counts = dict.fromkeys(
            ("replicas", "readyReplicas", "availableReplicas", "currentReplicas", "updatedReplicas"), count
        )
        owner = self._workload(
            "StatefulSet", app, spec, {**counts, "currentRevision": revision, "updateRevision": revision}
        )
        for ordinal, node in enumerate(on):
            name = f"{app.name}-{ordinal}"
            self._volume(app.namespace, f"data-{name}", claim, node)
            pod = self._pod(
                app,
                name,
                node,
                owned_by(owner),
                {"controller-revision-hash": revision, "statefulset.kubernetes.io/pod-name": name},
            )
            pod["spec"]["volumes"] = [
                {"name": "data", "persistentVolumeClaim": {"claimName": f"data-{name}"}},
                *pod["spec"].get("volumes", []),
            ]

    def daemonset(self, app: App, max_unavailable: int | str = 1) -> None:
        counts = dict.fromkeys(
            (
                "desiredNumberScheduled",
                "currentNumberScheduled",
                "updatedNumberScheduled",
                "numberReady",
                "numberAvailable",
            ),
            len(self._nodes),
        )
        strategy = {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 0, "maxUnavailable": max_unavailable}}
        owner = self._workload(
            "DaemonSet",
            app,
            {"updateStrategy": strategy},
            {**counts, "numberMisscheduled": 0},
            {"annotations": {"deprecated.daemonset.template.generation": "1"}},
        )
        labels = {"controller-revision-hash": self._suffix(10), "pod-template-generation": "1"}
        for node in self._nodes:
            pod = self._pod(app, self._generated(owner), node, owned_by(owner), labels)
            pod["spec"].setdefault(
                "tolerations",
                [{"key": "node.kubernetes.io/unschedulable", "operator": "Exists", "effect": "NoSchedule"}],
            )

    def job(self, app: App, on: str, backoff_limit: int, done: bool = False) -> None:
        labels = {"batch.kubernetes.io/job-name": app.name}
        template = app.template(labels)
        template["spec"]["restartPolicy"] = "Never"
        status = (
            {"succeeded": 1, "conditions": [{"type": "Complete", "status": "True"}]}
            if done
            else {"active": 1, "ready": 1}
        )
        owner = self._add(
            "batch/v1",
            "Job",
            app.path,
            status=status,
            spec={
                "backoffLimit": backoff_limit,
                "completions": 1,
                "parallelism": 1,
                "selector": {"matchLabels": labels},
                "template": template,
            },
        )
        meta = {**owned_by(owner), **({} if done else {"finalizers": ["batch.kubernetes.io/job-tracking"]})}
        pod = self._pod(app, self._generated(owner), on, meta, labels, minutes_old=2900 if done else 25, done=done)
        pod["spec"]["restartPolicy"] = "Never"

    def bare_pod(self, app: App, on: str) -> None:
        self._pod(app, app.name, on, {}, {}, minutes_old=1130)

    def mirror_pod(self, app: App, on: str) -> None:
        annotations = {
            "kubernetes.io/config.mirror": self._uid().replace("-", ""),
            "kubernetes.io/config.source": "file",
        }
        self._pod(app, f"{app.name}-{on}", on, {"annotations": annotations, **owned_by(self._nodes[on])}, {})

    def budget(self, app: App, **rule: int) -> None:
        count = self._replicas[app.path]
        desired = rule["minAvailable"] if "minAvailable" in rule else count - rule["maxUnavailable"]
        status = {
            "currentHealthy": count,
            "desiredHealthy": desired,
            "disruptionsAllowed": count - desired,
            "expectedPods": count,
        }
        self._add(
            "policy/v1",
            "PodDisruptionBudget",
            app.path,
            {"generation": 1},
            status={**status, "observedGeneration": 1},
            spec={"selector": {"matchLabels": app.selector}, **rule},
        )

    def namespace(self, name: str) -> None:
        listed = {"creationTimestamp": stamp(NOW)}
        self._add("v1", "Namespace", name, {**listed, "labels": {"kubernetes.io/metadata.name": name}})
        self._add("v1", "ServiceAccount", f"{name}/default", listed)

    def service(self, app: App, host: str | None = None) -> None:
        """With a `host`, an Ingress is in front of it."""
        ports = [{"name": "http", "port": 80, "targetPort": app.probe}]
        self._add("v1", "Service", app.path, spec={"type": "ClusterIP", "selector": app.selector, "ports": ports})
        if host:
            backend = {"service": {"name": app.name, "port": {"name": "http"}}}
            rule = {"host": host, "http": {"paths": [{"path": "/", "pathType": "Prefix", "backend": backend}]}}
            self._add("networking.k8s.io/v1", "Ingress", app.path, spec={"rules": [rule]})

    def webhook(self, name: str, app: App) -> None:
        """It fails closed on every new pod outside its own namespace and kube-system."""
        spared = {"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["kube-system", app.namespace]}
        webhook = {
            "name": name,
            "admissionReviewVersions": ["v1"],
            "clientConfig": {
                "service": {"namespace": app.namespace, "name": app.name, "path": "/validate", "port": 443}
            },
            "failurePolicy": "Fail",
            "namespaceSelector": {"matchExpressions": [spared]},
            "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}],
            "sideEffects": "None",
        }
        self._add("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", app.name, webhooks=[webhook])
        ports = [{"name": "https", "port": 443, "targetPort": app.probe}]
        self._add("v1", "Service", app.path, spec={"type": "ClusterIP", "selector": app.selector, "ports": ports})

    def autoscaler(self, app: App, least: int, most: int) -> None:
        count, target = self._replicas[app.path], {"apiVersion": "apps/v1", "kind": "Deployment", "name": app.name}
        self._add(
            "autoscaling/v2",
            "HorizontalPodAutoscaler",
            app.path,
            status={"currentReplicas": count, "desiredReplicas": count},
            spec={"minReplicas": least, "maxReplicas": most, "scaleTargetRef": target},
        )

    def _workload(self, kind: str, app: App, spec: Object, status: Object, meta: Object | None = None) -> Object:
        self._replicas[app.path] = spec.get("replicas", len(self._nodes))
        return self._add(
            "apps/v1",
            kind,
            app.path,
            {"generation": 1, **(meta or {})},
            status={"observedGeneration": 1, **status},
            spec={"selector": {"matchLabels": app.selector}, "template": app.template(), **spec},
        )

    def _pod(
        self, app: App, name: str, node: str, meta: Object, labels: Object, minutes_old: int = 4300, done: bool = False
    ) -> Object:
        template = app.template(labels)
        spec = {
            **template["spec"],
            "nodeName": node,
            "priority": PRIORITIES.get(app.spec.get("priorityClassName", ""), 0),
        }
        if app.mesh:
            inject_sidecar(spec)
        if not done:
            self._reserve(node, cpu=app.cpu + 100 * app.mesh, memory=app.memory + 128 * app.mesh)
        created = NOW - timedelta(minutes=minutes_old, seconds=self._random.randrange(180))
        ready = created + timedelta(seconds=round(app.startup * self._random.uniform(0.85, 1.15)))
        status = {
            "phase": "Succeeded" if done else "Running",
            "conditions": [
                {"type": "Ready", "status": str(not done), "lastTransitionTime": stamp(ready)},
                {"type": "PodScheduled", "status": "True", "lastTransitionTime": stamp(created)},
            ],
            "containerStatuses": [{"name": app.name, "ready": not done, "restartCount": 0}],
        }
        meta = {"creationTimestamp": stamp(created), **template["metadata"], **meta}
        return self._add("v1", "Pod", f"{app.namespace}/{name}", meta, spec=spec, status=status)

    def _reserve(self, node: str, **requests: int) -> None:
        for resource, amount in requests.items():
            self._free[node, resource] -= amount
            if self._free[node, resource] < 0:
                raise ValueError(f"{node} has too little {resource} for its pods")

    def _volume(self, namespace: str, name: str, claim: Object, node: str) -> None:
        """A disk in the node's zone, or on the node itself where there are no zones."""
        labels, volume = self._nodes[node]["metadata"]["labels"], f"pvc-{self._uid()}"
        key = ZONE if ZONE in labels else HOST
        source = (
            {"csi": {"driver": "ebs.csi.aws.com", "volumeHandle": f"vol-0{self._random.getrandbits(64):016x}"}}
            if key == ZONE
            else {"local": {"path": f"/opt/local-path/{name}"}}
        )
        terms = [{"matchExpressions": [{"key": key, "operator": "In", "values": [labels[key]]}]}]
        self._add(
            "v1",
            "PersistentVolume",
            volume,
            status={"phase": "Bound"},
            spec={
                **source,
                "accessModes": claim["accessModes"],
                "capacity": claim["resources"]["requests"],
                "storageClassName": claim["storageClassName"],
                "claimRef": {"namespace": namespace, "name": name},
                "nodeAffinity": {"required": {"nodeSelectorTerms": terms}},
            },
        )
        self._add(
            "v1",
            "PersistentVolumeClaim",
            f"{namespace}/{name}",
            spec={**claim, "volumeName": volume},
            status={"phase": "Bound"},
        )

    def _add(self, api: str, kind: str, path: str, meta: Object | None = None, **body: Any) -> Object:
        namespace, _, name = path.rpartition("/")
        scope = {"namespace": namespace} if namespace else {}
        item = {
            "apiVersion": api,
            "kind": kind,
            "metadata": {"name": name, **scope, "uid": self._uid(), **(meta or {})},
            **body,
        }
        self._items.append(item)
        return item

    def _generated(self, owner: Object) -> str:
        return f"{owner['metadata']['name']}-{self._suffix(5)}"

    def _suffix(self, length: int) -> str:
        """The alphabets of Kubernetes' generated names and, at 10 characters, of its template hashes."""
        return "".join(self._random.choices("456789bcdf" if length == 10 else "bcdfghjklmnpqrstvwxz2456789", k=length))

    def _uid(self) -> str:
        return str(uuid.UUID(int=self._random.getrandbits(128), version=4))


def inject_sidecar(spec: Object) -> None:
    """As Istio's webhook does: on the pod, never on the template."""
    spec["initContainers"] = [
        {
            "name": "istio-proxy",
            "image": "istio/proxyv2:1.27.3",
            "restartPolicy": "Always",
            "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}},
        }
    ]
    spec["volumes"] = [*MESH_VOLUMES, *spec.get("volumes", [])]


def owned_by(owner: Object) -> Object:
    meta = owner["metadata"]
    return {
        "ownerReferences": [
            {
                "apiVersion": owner["apiVersion"],
                "kind": owner["kind"],
                "name": meta["name"],
                "uid": meta["uid"],
                "controller": True,
            }
        ]
    }


def cores(millis: int) -> str:
    return f"{millis}m" if millis % 1000 else str(millis // 1000)


def size(mebibytes: int) -> str:
    return f"{mebibytes}Mi" if mebibytes % 1024 else f"{mebibytes // 1024}Gi"


def stamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
