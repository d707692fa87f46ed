"""The kubelets' other job: registering as Ready, and renewing a lease until the node dies."""

import http.client
import threading
import time
from contextlib import suppress
from datetime import datetime, timezone

from build import Object
from cluster import Cluster, Kubelets, is_ready, now

LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
RENEWAL_SECONDS = 10


class Machines:
    """Tends every node that is not in `kubelets.dead`, whoever made it, until the cluster stops."""

    def __init__(self, cluster: Cluster, kubelets: Kubelets) -> None:
        self.cluster, self.kubelets = cluster, kubelets
        self._renewed: dict[str, float] = {}
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        with suppress(OSError, http.client.HTTPException):  # the cluster was stopped
            while True:
                for node in self.cluster.items("/api/v1/nodes"):
                    if node["metadata"]["name"] not in self.kubelets.dead:
                        self._register(node)
                        self._renew(node["metadata"]["name"])
                time.sleep(1)

    def _register(self, node: Object) -> None:
        if not is_ready(node):
            times = {"lastHeartbeatTime": now(), "lastTransitionTime": now()}
            ready = {"type": "Ready", "status": "True", "reason": "KubeletReady", **times}
            status = {"conditions": [ready], "capacity": node["status"]["allocatable"]}
            self.cluster.call("PATCH", f"/api/v1/nodes/{node['metadata']['name']}/status", {"status": status})

    def _renew(self, name: str) -> None:
        if name not in self._renewed:
            lease = {"metadata": {"name": name}, "spec": {"holderIdentity": name, "leaseDurationSeconds": 40}}
            self.cluster.call("POST", LEASES, lease)
        elif time.monotonic() - self._renewed[name] < RENEWAL_SECONDS:
            return
        moment = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        self.cluster.call("PATCH", f"{LEASES}/{name}", {"spec": {"renewTime": moment}})
        self._renewed[name] = time.monotonic()
