#!/usr/bin/env python3
"""Runs `--live` and `collect` against a real control plane: as its admin, as users with fewer rights, and as it fails."""

import argparse
import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from build import NAMESPACE, Object, daemonset, deployment, nodes, pdb
from cluster import Cluster, Kubelets
from stage import populate, snapshot

DRAIN = ["drain", "node-1", "--ignore-daemonsets", "--timeout=60s", "--now=2040-01-01T00:00:00Z", "-o", "json"]
WORKLOADS = [daemonset("agent"), deployment("web", [1, 2]), deployment("locked", [1]), pdb("locked", maxUnavailable=0)]
AUDIT_POLICY = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "rules": [{"level": "Metadata", "userGroups": [f"system:serviceaccounts:{NAMESPACE}"]}],
}

Run = subprocess.CompletedProcess[str]
Check = tuple[str, bool, Run]


class GuardedCluster(Cluster):
    """Enforces roles, and logs what the service accounts of the cases' namespace ask for."""

    def _spawn(self, program: str, *args: str) -> None:
        if program == "kube-apiserver":
            policy = self.dir / "audit.json"
            policy.write_text(json.dumps(AUDIT_POLICY))
            args += ("--authorization-mode=RBAC", f"--audit-policy-file={policy}", f"--audit-log-path={self.dir}/audit")
        super()._spawn(program, *args)
        if program == "kube-apiserver":
            self.server = self._children[-1]

    def user(self, name: str, binding: str, *role: str) -> Path:
        """The kubeconfig of a new service account with this binding."""
        self.kubectl("-n", NAMESPACE, "create", "serviceaccount", name)
        self.kubectl("-n", NAMESPACE, "create", binding, name, *role, f"--serviceaccount={NAMESPACE}:{name}")
        return self.config(name, self.kubectl("-n", NAMESPACE, "create", "token", name).stdout.strip())

    def config(self, name: str, token: str) -> Path:
        config = json.loads(self.kubeconfig.read_text())
        config["users"][0]["user"]["token"] = token
        path = self.dir / f"{name}.config"
        path.write_text(json.dumps(config))
        return path

    def requests(self) -> list[Object]:
        return [json.loads(line) for line in (self.dir / "audit").read_text().splitlines()]


class Program:
    def __init__(self, path: str, cluster: Cluster) -> None:
        self.path, self.cluster = path, cluster

    def __call__(self, *args: str, stdin: str = "") -> Run:
        """Whatever the flags say, kubectl is the lab's, and knows of no other cluster."""
        home = {"HOME": str(self.cluster.dir), "KUBECONFIG": str(self.cluster.kubeconfig)}
        environment = {"PATH": f"{self.cluster.bin}{os.pathsep}{os.defpath}", **home}
        return subprocess.run(
            [self.path, *args], input=stdin, env=environment, capture_output=True, text=True, check=False
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built drainplan")
    args = parser.parse_args()
    results = []
    with GuardedCluster() as cluster:
        kubelets = Kubelets(cluster)
        populate(cluster, nodes(3), WORKLOADS)
        cluster.kubectl("-n", NAMESPACE, "create", "secret", "generic", "key", "--from-literal=key=hunter2")
        cluster.kubectl("-n", NAMESPACE, "create", "configmap", "settings", "--from-literal=key=hunter2")
        kubelets.settle(4)
        program = Program(args.program, cluster)
        for checks in (as_admin, with_fewer_rights, saved_by_kubectl, failures):
            for name, holds, run in checks(program, cluster):
                print("holds  " if holds else "FAILS  ", name, flush=True)
                if not holds:
                    print(run.stdout[:2000], run.stderr, sep="\n", flush=True)
                results.append(holds)
    print(f"{sum(results)} of {len(results)} checks hold")
    sys.exit(0 if all(results) else 1)


def answer(run: Run) -> Object:
    """What a drain says of the cluster, without the command, which has the run's own flags in it."""
    report = json.loads(run.stdout or "{}")
    return {key: report.get(key) for key in ("state", "headline", "nodes", "pods", "unchecked")}


def as_admin(program: Program, cluster: GuardedCluster) -> Iterator[Check]:
    saved = answer(program(*DRAIN, "--complete", "-f", "-", stdin=snapshot(cluster)))
    live = program(*DRAIN, "--live")
    yield "--live gives the answer of the saved cluster", answer(live) == saved and live.returncode == 1, live
    real = cluster.kubectl("drain", "node-1", "--ignore-daemonsets", "--dry-run=server", "--timeout=2s", check=False)
    yield "the budget that it names stops kubectl too", real.returncode == 1 and "locked" in saved["headline"], live

    file = cluster.dir / "collected.json"
    admin = cluster.user("admin", "clusterrolebinding", "--clusterrole=cluster-admin")
    collected = program("collect", "-o", str(file), "--context=lab", f"--kubeconfig={admin}")
    yield "collect's file gives that answer too", answer(program(*DRAIN, "-f", str(file))) == saved, collected
    yield "collect's file has no secret value", "hunter2" not in file.read_text(), collected
    requests = cluster.requests()
    resources = {request["objectRef"]["resource"] for request in requests if "objectRef" in request}
    yield "the server saw only reads", {request["verb"] for request in requests} == {"get", "list"}, collected
    yield "the server saw no request for Secrets", "pods" in resources and "secrets" not in resources, collected


def with_fewer_rights(program: Program, cluster: GuardedCluster) -> Iterator[Check]:
    developer = f"--kubeconfig={cluster.user('developer', 'rolebinding', '--clusterrole=view')}"
    run = program(*DRAIN, "--live", developer)
    yield "a user of one namespace is asked which", run.returncode == 2 and "Name a namespace" in run.stderr, run
    run = program(*DRAIN, "--live", developer, "-n", NAMESPACE)
    yield "they get its pods, and its budget", run.returncode == 1 and "locked" in answer(run)["headline"], run
    yield "they are told what was forbidden", "not allowed to list nodes" in run.stderr, run
    run = program(*[word.replace("node-1", "node-2") for word in DRAIN], "--live", developer, "-n", NAMESPACE)
    yield "they get no all-clear", run.returncode == 0 and answer(run)["state"] == "unchecked", run

    viewer = f"--kubeconfig={cluster.user('viewer', 'clusterrolebinding', '--clusterrole=view')}"
    run = program(*DRAIN, "--live", viewer)
    yield "a viewer of all namespaces lacks the nodes", run.returncode == 1 and "list nodes" in run.stderr, run


def saved_by_kubectl(program: Program, cluster: GuardedCluster) -> Iterator[Check]:
    """Forms that only the real kubectl can vouch for."""
    pods = ["get", "pods", "-A"]
    clean = answer(program(*DRAIN, "-f", "-", stdin=cluster.kubectl(*pods, "-o", "json").stdout))
    watch = [*pods, "--watch", "--output-watch-events", "--request-timeout=2s"]
    for words in ([*pods, "-o", "kyaml"], [*watch, "-o", "json"], [*watch, "-o", "yaml"]):
        command = [f"{cluster.bin}/kubectl", f"--kubeconfig={cluster.kubeconfig}", f"--cache-dir={cluster.dir}", *words]
        text = subprocess.run(
            command, env={"KUBECTL_KYAML": "true"}, capture_output=True, text=True, check=False
        ).stdout
        run = program(*DRAIN, "-f", "-", stdin=text)
        yield f"kubectl {' '.join(words)} is read", answer(run) == clean and not run.stderr, run


def failures(program: Program, cluster: GuardedCluster) -> Iterator[Check]:
    def refused(name: str, cause: str, *flags: str) -> Check:
        run = program(*DRAIN, "--live", *flags)
        return name, run.returncode == 2 and cause in run.stderr, run

    yield refused("a token that is not accepted", "login has expired", f"--kubeconfig={cluster.config('old', 'old')}")
    yield refused("a context that does not exist", "leads to no cluster", "--context=other")
    cluster.server.send_signal(signal.SIGSTOP)
    yield refused("a server that hangs", "gave no answer for 3s", "--live-timeout=3s")
    cluster.server.kill()
    cluster.server.wait()
    yield refused("a server that is gone", "cannot reach")


if __name__ == "__main__":
    main()
