"""Exports a plan's runbook and runs it on the lab, imitating the reboots and the new nodes."""

import json
import os
import re
import secrets
import signal
import subprocess
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

from build import Object, node
from cluster import Cluster, Kubelets, is_ready, now, pod_path
from stage import create, set_health, snapshot

STARTUP, SHUTDOWN, DOWNTIME = 2, 1, 4
TIMES = [
    f"--startup={STARTUP}s",
    f"--shutdown={SHUTDOWN}s",
    f"--maintenance={DOWNTIME}s",
    f"--node-arrival={DOWNTIME}s",
]
# Stands in the runbook's marked place, and hands the work to this program.
STEPS = 'maintain() { echo "LAB maintain $*"; read -r; }\nadd_nodes() { echo "LAB add $1"; read -r; }\n'


class Outcome(NamedTuple):
    status: int
    maintained: list[str]
    output: str


class Night:
    def __init__(self, program: str, cluster: Cluster, kubelets: Kubelets) -> None:
        self.program, self.cluster, self.kubelets = program, cluster, kubelets
        self.downtime = DOWNTIME
        self.plan: Object = {}
        self.runbook = self.log = ""
        for each in cluster.items("/api/v1/nodes"):
            boot(cluster, each["metadata"]["name"])

    def export(self, flags: Sequence[str]) -> None:
        command = [self.program, "plan", *flags, *TIMES, "--context=lab", "--complete", "-f", "-", "-o"]
        dump = snapshot(self.cluster)
        report, runbook = (
            subprocess.run([*command, form], input=dump, text=True, stdout=subprocess.PIPE).stdout
            for form in ("json", "runbook")
        )
        self.plan = json.loads(report)
        self.runbook = re.sub(r"(?s)# =+ YOUR MAINTENANCE STEP.*END OF YOUR STEP =+\n", lambda _: STEPS, runbook)

    def run(self, kill_at: str | None = None, **settings: str) -> Outcome:
        """With no terminal. `kill_at` is a line at which the runbook and its children are killed, once its work is done."""
        cluster = self.cluster
        (cluster.dir / "runbook.sh").write_text(self.runbook)
        lab = {
            "PATH": f"{cluster.bin}:{os.environ['PATH']}",
            "KUBECONFIG": str(cluster.kubeconfig),
            "HOME": str(cluster.dir),
        }
        models = [n["name"] for n in self.plan["nodes"]]
        maintained: list[str] = []
        output = ""
        with subprocess.Popen(
            ["bash", "runbook.sh"],
            cwd=cluster.dir,
            env={**lab, "DRAINPLAN": self.program, **settings},
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as script:
            assert script.stdin and script.stdout
            for line in script.stdout:
                output += line
                match line.split():
                    case ["LAB", "maintain", *names]:
                        maintained += names
                        if self.plan["options"]["procedure"]["work"] == "reboot":
                            reboot(cluster, names, self.downtime)
                        else:
                            remove(cluster, self.kubelets, names)
                    case ["LAB", "add", count]:
                        add(cluster, [f"{models.pop(0)}-new" for _ in range(int(count))])
                if line.strip() == kill_at:
                    os.killpg(script.pid, signal.SIGKILL)
                elif line.startswith("LAB "):
                    print(file=script.stdin, flush=True)
        self.log += output
        return Outcome(script.returncode, maintained, output)


def cordoned(cluster: Cluster) -> list[str]:
    return [n["metadata"]["name"] for n in cluster.items("/api/v1/nodes") if n["spec"].get("unschedulable")]


def boot(cluster: Cluster, name: str) -> None:
    cluster.call("PATCH", f"/api/v1/nodes/{name}/status", {"status": {"nodeInfo": {"bootID": secrets.token_hex(8)}}})


def reboot(cluster: Cluster, names: Sequence[str], downtime: float) -> None:
    pods = [p for p in cluster.pods() if p["spec"].get("nodeName") in names and is_ready(p)]
    for name in names:
        set_health(cluster, name, "Unknown")
    set_ready(cluster, pods, "False")
    time.sleep(downtime)
    for name in names:
        boot(cluster, name)
        set_health(cluster, name, "True")
    threading.Timer(STARTUP, set_ready, (cluster, pods, "True")).start()


def set_ready(cluster: Cluster, pods: Sequence[Object], status: str) -> None:
    for each in pods:
        conditions = [
            {**c, "status": status, "lastTransitionTime": now()} if c["type"] == "Ready" else c
            for c in each["status"]["conditions"]
        ]
        cluster.call("PATCH", pod_path(each) + "/status", {"status": {"conditions": conditions}})


def remove(cluster: Cluster, kubelets: Kubelets, names: Sequence[str]) -> None:
    kubelets.dead.update(names)
    cluster.kubectl("delete", "node", *names)


def add(cluster: Cluster, names: Sequence[str], labels: Object | None = None) -> None:
    time.sleep(DOWNTIME)
    create(cluster, [node(name, labels=labels) for name in names])
    for name in names:
        set_health(cluster, name, "True")
