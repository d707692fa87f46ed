"""Short builders for the objects of a case. `on` pins where a workload's first pods run."""

from collections.abc import Sequence
from typing import Any

Object = dict[str, Any]

ZONE, HOST = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
NAMESPACE = "shop"
# Keys that steer the lab's set-up, and are not sent to the API server.
LAB_ONLY = ("on", "dead", "cordoned")
DRIVER = "disk.example"
WEBHOOK_PORT = 8443
# What a webhook does to a pod, by its path. At any other path it changes nothing.
WEBHOOK_PATCHES: dict[str, Object] = {
    "/inject": {
        "op": "add",
        "path": "/spec/containers/-",
        "value": {"name": "proxy", "image": "registry.example/proxy:1.0", "resources": {"requests": {"cpu": "1500m"}}},
    },
    "/label": {"op": "add", "path": "/metadata/labels/mesh", "value": "on"},
}


def manifest(item: Object) -> Object:
    return {key: value for key, value in item.items() if key not in LAB_ONLY}


def node(
    name: str,
    cpu: str = "4",
    memory: str = "16Gi",
    pods: str = "110",
    zone: str | None = "a",
    labels: Object | None = None,
    taints: Sequence[Object] = (),
    extra: Object | None = None,
    cordoned: bool = False,
    dead: bool = False,
) -> Object:
    room = {"cpu": cpu, "memory": memory, "pods": pods, "ephemeral-storage": "100Gi", **(extra or {})}
    labels = {HOST: name, **({ZONE: zone} if zone else {}), "kubernetes.io/os": "linux", **(labels or {})}
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "cordoned": cordoned,
        "dead": dead,
        "metadata": {"name": name, "labels": labels},
        "spec": {"taints": list(taints)},
        "status": {"capacity": room, "allocatable": room},
    }


def nodes(count: int, **settings: Any) -> list[Object]:
    return [node(f"node-{n}", **settings) for n in range(1, count + 1)]


def sized(*cpus: str) -> list[Object]:
    return [node(f"node-{n}", cpu=cpu) for n, cpu in enumerate(cpus, 1)]


def zoned(*zones: str | None) -> list[Object]:
    return [node(f"node-{n}", zone=zone) for n, zone in enumerate(zones, 1)]


def image(name: str, tag: str) -> str:
    return f"registry.example/{name}:{tag}"


def template(
    name: str,
    tag: str = "1.0",
    cpu: str = "100m",
    memory: str = "128Mi",
    labels: Object | None = None,
    meta: Object | None = None,
    empty_dir: bool = False,
    host_port: int | None = None,
    limits: Object | None = None,
    claim: str | None = None,
    container: Object | None = None,
    **spec: Any,
) -> Object:
    main = {
        "name": "main",
        "image": image(name, tag),
        "resources": {"requests": {"cpu": cpu, "memory": memory}, "limits": limits or {}},
        **(container or {}),
    }
    if host_port:
        main["ports"] = [{"containerPort": host_port, "hostPort": host_port}]
    if empty_dir:
        spec["volumes"] = [{"name": "scratch", "emptyDir": {}}]
    if claim:
        spec["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]
    return {
        "metadata": {"labels": {"app": name, **(labels or {})}, **(meta or {})},
        "spec": {"containers": [main], **spec},
    }


def init_container(name: str, cpu: str, **fields: Any) -> Object:
    return {"name": name, "image": image(name, "1.0"), "resources": {"requests": {"cpu": cpu}}, **fields}


def _object(api: str, kind: str, name: str, spec: Object, on: Sequence[int] = (), namespace: str = NAMESPACE) -> Object:
    return {
        "apiVersion": api,
        "kind": kind,
        "metadata": {"name": name, "namespace": namespace},
        "spec": spec,
        "on": [f"node-{n}" for n in on],
    }


def _workload(kind: str, name: str, on: Sequence[int], spec: Object, pod: Object) -> Object:
    namespace = pod.pop("namespace", NAMESPACE)
    spec = {"selector": {"matchLabels": {"app": name}}, "template": template(name, **pod), **spec}
    return _object("apps/v1", kind, name, spec, on, namespace)


def deployment(
    name: str, on: Sequence[int] = (), replicas: int | None = None, spec: Object | None = None, **pod: Any
) -> Object:
    return _workload("Deployment", name, on, {"replicas": replicas or len(on), **(spec or {})}, pod)


def statefulset(
    name: str, on: Sequence[int] = (), replicas: int | None = None, spec: Object | None = None, **pod: Any
) -> Object:
    return _workload(
        "StatefulSet", name, on, {"replicas": replicas or len(on), "serviceName": name, **(spec or {})}, pod
    )


def daemonset(name: str, spec: Object | None = None, **pod: Any) -> Object:
    return _workload("DaemonSet", name, (), spec or {}, {"namespace": "kube-system", **pod})


def replication_controller(name: str, on: Sequence[int], **pod: Any) -> Object:
    return _object("v1", "ReplicationController", name, {"replicas": len(on), "template": template(name, **pod)}, on)


def job(name: str, on: Sequence[int], spec: Object | None = None, **pod: Any) -> Object:
    spec = {"parallelism": len(on), "template": template(name, restartPolicy="Never", **pod), **(spec or {})}
    return _object("batch/v1", "Job", name, spec, on)


def pod(name: str, on: int, namespace: str = NAMESPACE, **settings: Any) -> Object:
    made = template(name, nodeName=f"node-{on}", **settings)
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "namespace": namespace, **made["metadata"]},
        "spec": made["spec"],
    }


def owned_by(api: str, kind: str, name: str, controller: bool = True) -> Object:
    """Pod metadata naming an owner that the cluster does not hold, as an operator's pods would in a paste."""
    return {
        "ownerReferences": [
            {
                "apiVersion": api,
                "kind": kind,
                "name": name,
                "controller": controller,
                "uid": "00000000-0000-4000-8000-000000000001",
            }
        ]
    }


def pdb(name: str, selector: Object | str | None = "same", namespace: str = NAMESPACE, **spec: Any) -> Object:
    if selector is not None:
        spec["selector"] = {"matchLabels": {"app": name}} if selector == "same" else selector
    return _object("policy/v1", "PodDisruptionBudget", name, spec, namespace=namespace)


def priority_class(name: str, value: int, **fields: Any) -> Object:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {"name": name},
        "value": value,
        **fields,
    }


def runtime_class(name: str, **overhead: str) -> Object:
    return {
        "apiVersion": "node.k8s.io/v1",
        "kind": "RuntimeClass",
        "metadata": {"name": name},
        "handler": name,
        "overhead": {"podFixed": overhead},
    }


def _bound(claim: str, mode: str, labels: Object, source: Object) -> list[Object]:
    common, size = {"accessModes": [mode], "storageClassName": ""}, {"storage": "10Gi"}
    return [
        {
            "apiVersion": "v1",
            "kind": "PersistentVolume",
            "metadata": {"name": f"pv-{claim}", "labels": labels},
            "spec": {**common, **source, "capacity": size, "claimRef": {"namespace": NAMESPACE, "name": claim}},
        },
        _object(
            "v1",
            "PersistentVolumeClaim",
            claim,
            {**common, "volumeName": f"pv-{claim}", "resources": {"requests": size}},
        ),
    ]


def volume(claim: str, key: str, value: str) -> list[Object]:
    """A bound claim whose volume can be reached only from nodes labelled key=value."""
    affinity = {"required": {"nodeSelectorTerms": [_term(key, value)]}}
    return _bound(claim, "ReadWriteOnce", {}, {"local": {"path": "/mnt/disk"}, "nodeAffinity": affinity})


def network_volume(claim: str, mode: str = "ReadWriteOnce", labels: Object | None = None) -> list[Object]:
    """A bound claim whose volume has no node affinity."""
    return _bound(claim, mode, labels or {}, {"csi": {"driver": DRIVER, "volumeHandle": claim}})


def volume_on_named_node(claim: str, node: str) -> list[Object]:
    """A bound claim whose local volume names its node by `matchFields`."""
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node]}]}
    source = {"local": {"path": "/mnt/disk"}, "nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}}
    return _bound(claim, "ReadWriteOnce", {}, source)


def free_volume(name: str, node: str, storage_class: str, size: str = "10Gi") -> Object:
    """A local volume that no claim has yet."""
    spec = {
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": storage_class,
        "capacity": {"storage": size},
        "local": {"path": f"/mnt/{name}"},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [_term(HOST, node)]}},
    }
    return {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": spec}


def storage_class(name: str, provisioner: str = DRIVER, **fields: Any) -> Object:
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {"name": name},
        "provisioner": provisioner,
        "volumeBindingMode": "WaitForFirstConsumer",
        **fields,
    }


def ephemeral(storage_class: str, size: str = "5Gi") -> list[Object]:
    """A pod's `volumes`, with one that gets a new claim for each pod."""
    claim = {
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": storage_class,
        "resources": {"requests": {"storage": size}},
    }
    return [{"name": "scratch", "ephemeral": {"volumeClaimTemplate": {"spec": claim}}}]


def attach_limit(node: str, count: int) -> Object:
    driver = {"name": DRIVER, "nodeID": node, "allocatable": {"count": count}}
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "CSINode",
        "metadata": {"name": node},
        "spec": {"drivers": [driver]},
    }


def service(name: str, selector: Object | None = None, namespace: str = NAMESPACE) -> Object:
    spec = {"selector": selector or {"app": name}, "ports": [{"port": 443, "targetPort": WEBHOOK_PORT}]}
    return _object("v1", "Service", name, spec, namespace=namespace)


def service_account(name: str) -> Object:
    return {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name, "namespace": NAMESPACE}}


def quota(hard: Object, **spec: Any) -> Object:
    return _object("v1", "ResourceQuota", "team", {"hard": hard, **spec})


def limit_range(name: str, **limit: Object) -> Object:
    return _object("v1", "LimitRange", name, {"limits": [{"type": "Container", **limit}]})


def webhook(
    name: str,
    namespace: str,
    path: str = "/allow",
    resource: str = "pods",
    policy: str = "Fail",
    spares: Sequence[str] = (),
) -> Object:
    """A webhook behind the Service `name`, on every namespace but those in `spares`."""
    spared = [{"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": list(spares)}] if spares else []
    hook = {
        "name": f"{name}.lab.example",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "failurePolicy": policy,
        "clientConfig": {"service": {"name": name, "namespace": namespace, "path": path}},
        "namespaceSelector": {"matchExpressions": spared},
        "rules": [{"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": [resource]}],
    }
    return {
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": f"{'Mutating' if path in WEBHOOK_PATCHES else 'Validating'}WebhookConfiguration",
        "metadata": {"name": name},
        "webhooks": [hook],
    }


def _term(key: str, value: str) -> Object:
    return {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}


def prefers(key: str, value: str) -> Object:
    return {
        "nodeAffinity": {
            "preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 1, "preference": _term(key, value)}]
        }
    }


def _pod_rule(app: str, key: str) -> Object:
    return {
        "requiredDuringSchedulingIgnoredDuringExecution": [
            {"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}}
        ]
    }


def apart_from(app: str, key: str = HOST) -> Object:
    return {"podAntiAffinity": _pod_rule(app, key)}


def apart_by_terms(*terms: tuple[str, str], **fields: Any) -> Object:
    """Each term is an app and a topology key."""
    required = [{"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}, **fields} for app, key in terms]
    return {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": required}}


def beside(app: str, key: str = HOST) -> Object:
    return {"podAffinity": _pod_rule(app, key)}


def spread(app: str, key: str = ZONE, **rule: Any) -> list[Object]:
    return [
        {
            "maxSkew": 1,
            "topologyKey": key,
            "whenUnsatisfiable": "DoNotSchedule",
            "labelSelector": {"matchLabels": {"app": app}},
            **rule,
        }
    ]


def rolling(field: str, **knobs: int | str) -> Object:
    return {field: {"type": "RollingUpdate", "rollingUpdate": knobs}}
