#!/usr/bin/env python3
"""Exports a runbook, lets the cluster or the night go otherwise than planned, and checks what the runbook does."""

import argparse
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from build import deployment, nodes, pdb, pod
from night import SHUTDOWN, STARTUP, Night, Outcome, add, cordoned, remove
from runbooks import AGENT, WEB
from stage import create, staged

# What is looked at, what it should be, and what it is.
Check = tuple[str, object, object]
FLAGS = ["--ignore-daemonsets", "--wait"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the built drainplan")
    parser.add_argument("names", nargs="*", metavar="CASE", help=f"default: all of {', '.join(CASES)}")
    args = parser.parse_args()
    names, wrong = args.names or list(CASES), 0
    for name in names:
        with staged([*nodes(3, labels={"pool": "blue"}), AGENT, *WEB], STARTUP, SHUTDOWN) as (cluster, kubelets):
            night = Night(str(args.program.resolve()), cluster, kubelets)
            faults = [
                f"  {what}: expected {right}, but saw {seen}"
                for what, right, seen in CASES[name](night)
                if right != seen
            ]
        print(
            f"{'WRONG' if faults else 'right'} {name}", *faults, *([night.log] if faults else []), sep="\n", flush=True
        )
        wrong += bool(faults)
    print(f"{len(names) - wrong} of {len(names)} runbooks did the right thing")
    sys.exit(bool(wrong))


def ends(night: Night, outcome: Outcome, status: int, maintained: str, left: str, *said: str) -> Iterator[Check]:
    yield "exit status", status, outcome.status
    yield "maintained", maintained.split(), outcome.maintained
    yield "cordoned", left.split(), cordoned(night.cluster)
    for words in said:
        yield f"it says {words!r}", True, words in outcome.output


def killed(night: Night) -> Iterator[Check]:
    """Once in a drain, and once when a node has rebooted and the runbook has not yet heard of it."""
    night.export(["--all", *FLAGS])
    yield from ends(night, night.run(kill_at="node/node-2 cordoned"), -signal.SIGKILL, "node-1", "node-2")
    yield from ends(night, night.run(kill_at="LAB maintain node-2"), -signal.SIGKILL, "node-2", "node-2", "Resuming")
    yield from ends(night, night.run(), 0, "node-3", "", "Finished 3 of 3", " rebooted\n")


def replaced_node(night: Night) -> Iterator[Check]:
    night.export(["-l", "pool=blue", *FLAGS])
    by_selector = night.runbook
    night.export(["node-2", "node-3", *FLAGS])
    add(night.cluster, ["node-4"], {"pool": "blue"})
    add(night.cluster, ["node-5"], {"pool": "green"})
    night.cluster.kubectl("drain", "node-2", "--ignore-daemonsets")
    remove(night.cluster, night.kubelets, ["node-2"])
    night.kubelets.settle(STARTUP + 2)
    yield from ends(night, night.run(STATE_DIR="by-name"), 0, "node-3", "", "node-2 has gone")
    night.runbook = by_selector
    yield from ends(night, night.run(), 1, "", "", "gone: node-2\n  new:  node-4\n")
    yield from ends(night, night.run(TAKE_NODES="current"), 0, "node-1 node-3 node-4", "", "Finished 3 of 4")


def new_blocker(night: Night) -> Iterator[Check]:
    night.export(["node-2", *FLAGS])
    selector = {"matchExpressions": [{"key": "app", "operator": "In", "values": ["late", "later"]}]}
    budget = pdb("late", maxUnavailable=0)
    create(
        night.cluster,
        [
            deployment("late", replicas=1, nodeName="node-2"),
            {**budget, "spec": {**budget["spec"], "selector": selector}},
        ],
    )
    night.kubelets.settle(STARTUP + 2)
    yield from ends(night, night.run(), 1, "", "", "shop/late-", "not started, since it would not drain")
    alone = night.run(DRAINPLAN="none", SLOW_MARGIN="3", STALL_TIMEOUT="2")
    yield from ends(night, alone, 1, "", "node-2", "  pod shop/late-", "PDB shop/late allows 0 disruptions")
    yield "it blames another PDB", False, "PDB shop/web" in alone.output
    night.cluster.kubectl("delete", "pdb", "late", "--namespace=shop")
    night.cluster.kubectl("delete", "deployment", "late", "--namespace=shop")
    night.cluster.kubectl("delete", "replicasets,pods", "--selector=app=late", "--namespace=shop")
    yield from ends(night, night.run(), 0, "node-2", "", "Finished 1 of 1")


def out_of_window(night: Night) -> Iterator[Check]:
    """Both nodes fit by the plan, but the first reboot takes longer than it said."""
    night.export(["node-2", "node-3", "--window=40s", "--cordon-first", *FLAGS])
    yield "the plan fits", True, night.plan["seconds"] <= 40
    night.downtime = 35
    yield from ends(night, night.run(), 1, "node-2", "", "node-3 needs about", "not started")
    night.downtime = 1
    yield from ends(night, night.run(), 1, "", "", "the window has 0 s left")
    yield from ends(night, night.run(WINDOW_SECONDS="600"), 0, "node-3", "", "Finished 2 of 2")


def operators_pod(night: Night) -> Iterator[Check]:
    """The owner is a custom resource that no operator looks after, so its pod never comes back."""
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}
    spec = {
        "group": "lab.example",
        "scope": "Namespaced",
        "names": {"kind": "Database", "plural": "databases"},
        "versions": [version],
    }
    definition = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"}
    night.export(["node-2", "node-3", *FLAGS])
    create(night.cluster, [{**definition, "metadata": {"name": "databases.lab.example"}, "spec": spec}])
    night.cluster.kubectl("wait", "--for=condition=Established", "crd/databases.lab.example")
    owner = {"apiVersion": "lab.example/v1", "kind": "Database"}
    reference = {**owner, "name": "db", "uid": "1", "controller": True}
    member = pod("db-1", 2)
    member["metadata"]["ownerReferences"] = [reference]
    create(night.cluster, [{**owner, "metadata": {"name": "db", "namespace": "shop"}}, member])
    night.kubelets.settle(STARTUP + 2)
    yield from ends(
        night, night.run(RECOVERY_TIMEOUT="6"), 1, "node-2", "", "Not recovered after 6 s: Database/shop/db -"
    )
    night.cluster.kubectl("delete", "database", "db", "--namespace=shop")
    yield from ends(night, night.run(), 0, "node-3", "", "Finished 2 of 2")


CASES: dict[str, Callable[[Night], Iterator[Check]]] = {
    "killed": killed,
    "replaced-node": replaced_node,
    "new-blocker": new_blocker,
    "out-of-window": out_of_window,
    "operators-pod": operators_pod,
}

if __name__ == "__main__":
    main()
