"""A real Kubernetes control plane on loopback, with a stand-in for the kubelets.

etcd, the API server, the controller manager, the scheduler and kubectl are the upstream
binaries. Only the kubelets are imitated: no container runs, and pods start and stop on a timer.
"""

import http.client
import itertools
import json
import os
import secrets
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import NamedTuple, Self

from build import Object


def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str, seconds: float = 90) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.2)


def is_ready(pod: Object) -> bool:
    return any(c["type"] == "Ready" and c["status"] == "True" for c in pod["status"].get("conditions", []))


def uid(item: Object) -> str:
    return str(item["metadata"]["uid"])


def is_isolated() -> bool:
    """Whether this runs under lab/isolated, where the addresses of pods are local."""
    return "LAB_ISOLATED" in os.environ


def pod_path(pod: Object) -> str:
    return "/api/v1/namespaces/{namespace}/pods/{name}".format(**pod["metadata"])


class Cluster:
    """Runs the binaries in $KUBE_BIN. Use as a context manager: every process started here is stopped on the way out."""

    def __init__(self, collects_garbage: bool = False, heartbeats: bool = False) -> None:
        """Without the garbage collector, a case can hold orphans. Without heartbeats, no node is ever timed out."""
        self._patience = () if heartbeats else ("--node-monitor-grace-period=24h",)
        self._controllers = "*" if collects_garbage else "*,-garbagecollector"
        self.bin = Path(os.environ["KUBE_BIN"])
        self._folder = tempfile.TemporaryDirectory(prefix="kube-lab-")
        self.dir = Path(self._folder.name)
        self.kubeconfig = self.dir / "config"
        self._port, self._token = free_port(), secrets.token_hex(16)
        self._children: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for child in reversed(self._children):
            child.kill()
            child.wait()
        self._folder.cleanup()

    def kubectl(self, *args: str, stdin: str | None = None, check: bool = True) -> subprocess.CompletedProcess[str]:
        """Runs kubectl against this cluster only; stderr is interleaved into stdout."""
        command = [str(self.bin / "kubectl"), f"--kubeconfig={self.kubeconfig}", f"--cache-dir={self.dir}/cache", *args]
        done = subprocess.run(
            command, input=stdin, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300
        )
        if check and done.returncode:
            raise RuntimeError(f"kubectl {' '.join(args)}: {done.stdout}")
        return done

    def pods(self) -> list[Object]:
        return self.items("/api/v1/pods")

    def items(self, path: str) -> list[Object]:
        return self.call("GET", path).get("items") or []

    def call(self, method: str, path: str, body: Object | None = None) -> Object:
        with self.open(method, path, body) as reply:
            answer: Object = json.load(reply)
            return answer

    def open(self, method: str, path: str, body: Object | None = None) -> http.client.HTTPResponse:
        trust = ssl.create_default_context(cafile=self.dir / "apiserver.crt")
        link = http.client.HTTPSConnection("127.0.0.1", self._port, context=trust)
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        link.request(
            method,
            path,
            json.dumps(body) if body else None,
            {"Authorization": f"Bearer {self._token}", "Content-Type": kind},
        )
        return link.getresponse()

    def _start(self) -> None:
        d = self.dir
        etcd, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        subprocess.run(["openssl", "genrsa", "-out", f"{d}/sa.key", "2048"], check=True, capture_output=True)
        (d / "tokens").write_text(f"{self._token},admin,admin,system:masters\n")
        # The data is thrown away, and waiting for the disk would only blur the timings.
        self._spawn(
            "etcd",
            f"--data-dir={d}/etcd",
            f"--listen-client-urls={etcd}",
            f"--advertise-client-urls={etcd}",
            f"--listen-peer-urls={peer}",
            "--unsafe-no-fsync",
        )
        self._spawn(
            "kube-apiserver",
            f"--etcd-servers={etcd}",
            f"--cert-dir={d}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            f"--secure-port={self._port}",
            f"--token-auth-file={d}/tokens",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.96.0.0/16",
            "--service-account-issuer=https://kubernetes.default.svc",
            "--allow-privileged",
            # With no kube-proxy, a webhook is reached at its pods' addresses.
            "--enable-aggregator-routing",
            f"--service-account-key-file={d}/sa.key",
            f"--service-account-signing-key-file={d}/sa.key",
        )
        wait_until(self._answers, "the API server did not start", 180)
        server = {"server": f"https://127.0.0.1:{self._port}", "certificate-authority": f"{d}/apiserver.crt"}
        self.kubeconfig.write_text(
            json.dumps(
                {
                    "apiVersion": "v1",
                    "kind": "Config",
                    "current-context": "lab",
                    "clusters": [{"name": "lab", "cluster": server}],
                    "users": [{"name": "lab", "user": {"token": self._token}}],
                    "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
                }
            )
        )
        common = (f"--kubeconfig={self.kubeconfig}", "--leader-elect=false", "--secure-port=0")
        self._spawn(
            "kube-controller-manager",
            *common,
            *self._patience,
            "--kube-api-qps=200",
            "--kube-api-burst=300",
            f"--controllers={self._controllers}",
        )
        self._spawn("kube-scheduler", *common)
        wait_until(lambda: self.items("/api/v1/serviceaccounts"), "the controllers did not start", 180)

    def _spawn(self, program: str, *args: str) -> None:
        with open(self.dir / f"{program}.log", "w") as log:
            self._children.append(subprocess.Popen([str(self.bin / program), *args], stdout=log, stderr=log))

    def _answers(self) -> bool:
        try:
            return "items" in self.call("GET", "/api/v1/namespaces")
        except (OSError, ValueError):
            return False


def pod_address(number: int) -> str:
    return "10.244.{}.{}".format(*divmod(number, 256))


def fate_of(pod: Object) -> str:
    return str(pod["spec"]["containers"][0]["image"].rpartition(":")[2])


def size(container: Object) -> Object:
    """What a container's status says once it has what its spec asks for."""
    return {"resources": container["resources"], "allocatedResources": container["resources"].get("requests", {})}


class PodEvent(NamedTuple):
    at: float
    change: str
    pod: Object


CRASH_LOOP = {"waiting": {"reason": "CrashLoopBackOff"}}
FATES: dict[str, tuple[str, Object]] = {
    "broken": ("Running", CRASH_LOOP),
    "unpullable": ("Pending", {"waiting": {"reason": "ImagePullBackOff"}}),
    "done": ("Succeeded", {"terminated": {"exitCode": 0, "reason": "Completed"}}),
    "failed": ("Failed", {"terminated": {"exitCode": 1, "reason": "Error"}}),
}


class Kubelets:
    """Starts a bound pod after `startup` seconds; removes a deleted one after min(`shutdown`, grace).

    The image tag picks another fate: broken (runs, never ready), unpullable (stays Pending), done (Succeeded),
    failed (Failed), crashing (unready `crash_after` seconds after each time that it is ready), unresizable (never
    carries out a resize).
    Nothing happens on a node named in `dead`.
    """

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self.startup = self.shutdown = self.crash_after = 0.0
        self.dead: set[str] = set()
        self.events: list[PodEvent] = []
        self._started: set[str] = set()
        self._stopping: set[str] = set()
        self._addresses: dict[str, str] = defaultdict(map(pod_address, itertools.count(2)).__next__)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def settle(self, quiet: float, limit: float = 90) -> None:
        """Returns once no pod has changed for `quiet` seconds."""
        began = time.monotonic()
        wait_until(
            lambda: time.monotonic() - max([began, *(e.at for e in self.events[-1:])]) > quiet,
            "the pods did not settle",
            limit,
        )
        if not self._watcher.is_alive():
            raise RuntimeError("the pod watch ended, so this run cannot be trusted")

    def _watch(self) -> None:
        with suppress(OSError, http.client.HTTPException):  # the cluster was stopped
            for line in self.cluster.open("GET", "/api/v1/pods?watch=1&resourceVersion=0&timeoutSeconds=86400"):
                event = json.loads(line)
                self.events.append(PodEvent(time.monotonic(), event["type"], event["object"]))
                if event["type"] != "DELETED":
                    self._react(event["object"])

    def _react(self, pod: Object) -> None:
        meta, node = pod["metadata"], pod["spec"].get("nodeName")
        if not node or node in self.dead or meta["uid"] in self._stopping:
            return
        if "deletionTimestamp" in meta:
            self._stopping.add(meta["uid"])
            self._after(min(self.shutdown, meta["deletionGracePeriodSeconds"]), lambda: self._stop(pod))
        elif meta["uid"] not in self._started:
            self._started.add(meta["uid"])
            self._after(self.startup, lambda: self._start(pod, restarts=0))
        elif fate_of(pod) != "unresizable":
            self._resize(pod)

    def _resize(self, pod: Object) -> None:
        pairs = list(zip(pod["status"].get("containerStatuses", []), pod["spec"]["containers"]))
        if any(status["resources"] != container["resources"] for status, container in pairs):
            statuses = [{**status, **size(container)} for status, container in pairs]
            self.cluster.call("PATCH", pod_path(pod) + "/status", {"status": {"containerStatuses": statuses}})

    def _after(self, delay: float, action: Callable[[], None]) -> None:
        def act() -> None:
            with suppress(OSError, http.client.HTTPException):  # the cluster was stopped
                action()

        timer = threading.Timer(delay, act)
        timer.daemon = True
        timer.start()

    def _start(self, pod: Object, restarts: int) -> None:
        if pod["metadata"]["uid"] in self._stopping:
            return
        fate = fate_of(pod)
        phase, state = FATES.get(fate, ("Running", {"running": {"startedAt": now()}}))
        self._report(pod, phase, state, 7 if fate == "broken" else restarts)
        if fate == "crashing":
            self._after(self.crash_after, lambda: self._crash(pod, restarts))

    def _crash(self, pod: Object, restarts: int) -> None:
        self._report(pod, "Running", CRASH_LOOP, restarts)
        back_off = min(10 * 2 ** (restarts - 1), 300) if restarts else 0
        self._after(back_off + self.startup, lambda: self._start(pod, restarts + 1))

    def _stop(self, pod: Object) -> None:
        # A Job that replaces only failed pods waits for this phase, and holds the pod by a finalizer until then.
        if pod["spec"]["restartPolicy"] == "Never" and pod["status"]["phase"] == "Running":
            self._report(pod, "Failed", {"terminated": {"exitCode": 143, "reason": "Error", "finishedAt": now()}}, 0)
        self.cluster.call(
            "DELETE", pod_path(pod), {"gracePeriodSeconds": 0, "preconditions": {"uid": pod["metadata"]["uid"]}}
        )

    def _report(self, pod: Object, phase: str, state: Object, restarts: int) -> None:
        ready = "running" in state
        truths = {"Initialized": True, "Ready": ready, "ContainersReady": ready, "PodScheduled": True}
        conditions = [
            {"type": kind, "status": str(value), "lastTransitionTime": now()} for kind, value in truths.items()
        ]
        address = self._addresses[uid(pod)]
        others = [c for c in pod["status"].get("conditions", []) if c["type"] not in truths]
        containers = [
            {
                "name": c["name"],
                "image": c["image"],
                "imageID": "",
                "ready": ready,
                "state": state,
                "restartCount": restarts,
                **size(c),
            }
            for c in pod["spec"]["containers"]
        ]
        self.cluster.call(
            "PATCH",
            pod_path(pod) + "/status",
            {
                "metadata": {"uid": pod["metadata"]["uid"]},
                "status": {
                    "phase": phase,
                    "startTime": pod["metadata"]["creationTimestamp"],
                    "conditions": conditions + others,
                    "containerStatuses": containers,
                    **({"podIP": address, "podIPs": [{"ip": address}]} if is_isolated() else {}),
                },
            },
        )
