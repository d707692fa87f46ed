"""Short builders for the objects of a case. `on` pins where a workload's first pods run."""

from collections.abc import Sequence
from typing import Any

Object = dict[str, Any]

ZONE, HOST = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
NAMESPACE = "shop"
# Keys that steer the lab's set-up, and are not sent to the API server.
LAB_ONLY = ("on", "dead", "cordoned")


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
        **(container or {}),
        "resources": {"requests": {"cpu": cpu, "memory": memory}, "limits": limits or {}},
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
    return _bound(claim, mode, labels or {}, {"csi": {"driver": "disk.example", "volumeHandle": claim}})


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
