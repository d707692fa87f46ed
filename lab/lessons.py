#!/usr/bin/env python3
"""Types each lesson's commands into real kubectl, and writes what it printed to lab/lessons/ID.txt."""

import argparse
import os
import shlex
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import yaml

from build import Object
from cluster import Cluster, Kubelets, wait_until
from stage import create, lose_contact, set_health
from webhooks import served

OUT = Path(__file__).parent / "lessons"
LESSONS = [OUT / "tour.yaml", *sorted((OUT.parent.parent / "public/lessons").glob("*.yaml"))]
INTERRUPT = "^C"
# The lab has no operator to run.
UNRECORDED = ("operator",)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="lessons to record (default: all, and the tour)")
    lessons = {lesson["id"]: lesson for lesson in (yaml.safe_load(path.read_text()) for path in LESSONS)}
    lessons = {name: lesson for name, lesson in lessons.items() if name not in UNRECORDED}
    ids = parser.parse_args().ids or list(lessons)
    if unknown := [name for name in ids if name not in lessons]:
        parser.error(f"no such lesson: {', '.join(unknown)}")
    # A shell starts a background job with SIGINT ignored, which kubectl would inherit.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name in ids:
        transcript = "".join(text for steps in sittings(lessons[name]) for text in record(lessons[name], steps))
        (OUT / f"{name}.txt").write_text(transcript)
        print(name, flush=True)


def sittings(lesson: Object) -> list[list[Object]]:
    """The steps, in runs that each start from a fresh cluster."""
    runs: list[list[Object]] = []
    for step in lesson["steps"]:
        if step.get("fresh") or not runs:
            runs.append([])
        runs[-1].append(step)
    return runs


def record(lesson: Object, steps: list[Object]) -> Iterator[str]:
    with Cluster(collects_garbage=True) as cluster, ExitStack() as servers:
        terminal = Terminal(cluster)
        terminal.prepare(lesson, servers)
        yield from terminal.transcript(
            [it for step in steps for it in step.get("commands", []) + step.get("solution", [])]
        )


class PatientKubelets(Kubelets):
    """Also honours a preStop sleep, and can be switched on again."""

    def power_on(self, node: str) -> None:
        self.dead.discard(node)
        set_health(self.cluster, node, "True")
        for pod in self.cluster.items(f"/api/v1/pods?fieldSelector=spec.nodeName%3D{node}"):
            if pod["status"]["phase"] == "Running" and "deletionTimestamp" not in pod["metadata"]:
                self._start(pod, restarts=pod["status"]["containerStatuses"][0]["restartCount"] + 1)
            self._react(pod)

    def _react(self, pod: Object) -> None:
        hook = pod["spec"]["containers"][0].get("lifecycle", {}).get("preStop", {})
        self.shutdown = 1 + hook.get("sleep", {}).get("seconds", 0)
        super()._react(pod)


class Terminal:
    """Lets the cluster settle after each command, as the tests do with the sandbox."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster, self.kubelets = cluster, PatientKubelets(cluster)

    def prepare(self, lesson: Object, servers: ExitStack) -> None:
        objects = [item for item in yaml.safe_load_all(lesson["cluster"]) if item]
        nodes = [item for item in objects if item["kind"] == "Node"]
        for node in nodes:
            self.cluster.call(
                "POST",
                "/api/v1/nodes",
                {**node, "status": {"capacity": node["status"]["allocatable"], **node["status"]}},
            )
            set_health(self.cluster, node["metadata"]["name"], "True")
        wait_until(lambda: "not-ready" not in str(self.cluster.items("/api/v1/nodes")), "a node stayed tainted")
        wait_until(lambda: self.cluster.items("/api/v1/namespaces/default/serviceaccounts"), "no service account")
        create(
            self.cluster,
            [item for item in objects if item["kind"] != "Node" and "webhooks" not in item],
            "--save-config",
        )
        self.settle()
        create(self.cluster, [servers.enter_context(served(self.cluster, it)) for it in objects if "webhooks" in it])
        for name, text in lesson.get("files", {}).items():
            (self.cluster.dir / name).write_text(text)
        for command in lesson.get("setup", []):
            self.type(command, interrupted=False)
        self.kubelets.startup = 2

    def transcript(self, commands: list[str]) -> Iterator[str]:
        for command, following in zip(commands, [*commands[1:], ""]):
            if command != INTERRUPT:
                yield f"$ {command}\n{self.type(command, interrupted=following == INTERRUPT)}"

    def type(self, command: str, interrupted: bool) -> str:
        printed = ""
        match shlex.split(command):
            case ["power", "off", node]:
                lose_contact(self.cluster, self.kubelets, node)
            case ["power", "on", node]:
                self.kubelets.power_on(node)
                self.kubelets.settle(7)  # the node controller looks every five seconds
            case ["sleep", seconds]:
                time.sleep(float(seconds))
            case ["kubectl", *args] if {"|", "&&"} & set(args):
                printed = self.run(["bash", "-c", command], interrupted)
            case ["kubectl", *args]:
                printed = self.run([str(self.cluster.bin / "kubectl"), *args], interrupted)
                if args[0] in ("get", "describe") or args[0] != "drain" and printed.endswith("[exit 1]\n"):
                    return printed
            case _:
                raise ValueError(f"the lab cannot run: {command}")
        self.settle()
        return printed

    def run(self, words: list[str], interrupted: bool) -> str:
        cluster = self.cluster
        # Flags before the verb would turn off kubectl's suggestions for a mistyped one.
        settings = {
            "KUBECONFIG": str(cluster.kubeconfig),
            "KUBECACHEDIR": f"{cluster.dir}/cache",
            "HOME": str(cluster.dir),
            "PATH": f"{cluster.bin}{os.pathsep}{os.defpath}",
        }
        with subprocess.Popen(
            words,
            cwd=cluster.dir,
            env=settings,
            text=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            try:
                if interrupted:
                    self.kubelets.settle(9)
                    process.send_signal(signal.SIGINT)
                printed = process.communicate(timeout=120)[0]
            finally:
                process.kill()
        printed += "\n" if printed and not printed.endswith("\n") else ""
        return printed + {0: "", -signal.SIGINT: f"{INTERRUPT}\n"}.get(
            process.returncode, f"[exit {process.returncode}]\n"
        )

    def settle(self) -> None:
        self.kubelets.settle(self.kubelets.startup + 0.7)
        if self.has_pods_about_to_go():
            wait_until(lambda: not self.has_pods_about_to_go(), "a pod did not go", 120)
            self.settle()

    def has_pods_about_to_go(self) -> bool:
        nodes = {node["metadata"]["name"]: node for node in self.cluster.items("/api/v1/nodes")}
        held = {name for name in self.kubelets.dead & nodes.keys() if "out-of-service" not in str(nodes[name]["spec"])}
        bound = [(pod["spec"]["nodeName"], pod["metadata"]) for pod in self.cluster.pods() if "nodeName" in pod["spec"]]
        return any(node not in nodes or "deletionTimestamp" in meta and node not in held for node, meta in bound)


if __name__ == "__main__":
    main()
