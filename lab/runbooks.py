#!/usr/bin/env python3
"""Runs exported runbooks against a real control plane, and compares what they do with the plan."""

import argparse
import os
import re
import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

from build import ZONE, Object, apart_from, daemonset, deployment, nodes, pdb, pod, statefulset, volume, zoned
from cluster import is_ready
from night import SHUTDOWN, STARTUP, Night, cordoned
from stage import staged


class Case(NamedTuple):
    objects: Sequence[Object]
    flags: str


AGENT = daemonset("agent")
WEB = [deployment("web", [1, 1, 2, 3]), pdb("web", maxUnavailable=1)]
LOCKED = [deployment("locked", [2]), pdb("locked", maxUnavailable=0)]
CASES = {
    "rolling": Case([*nodes(3), AGENT, *WEB], "--ignore-daemonsets --timeout=60s"),
    "stops-midway": Case([*nodes(3), AGENT, *WEB, *LOCKED], "--ignore-daemonsets --timeout=12s --tries=2"),
    "zone-by-zone": Case(
        [
            *zoned("a", "b", "a", "b"),
            AGENT,
            deployment("web", [1, 2, 3, 4]),
            pdb("web", maxUnavailable=1),
            *volume("data", ZONE, "a"),
            statefulset("db", [1], claim="data"),
        ],
        "--ignore-daemonsets --timeout=60s --by-zone --at-once=2",
    ),
    "hostfile-goes-on": Case(
        [*nodes(4), AGENT, *WEB, pod("debug", 2)], "node-1 node-2 node-3 --profile=hostfile --timeout=60s"
    ),
    "gke-forces": Case([*nodes(3), AGENT, *WEB, *LOCKED], "node-1 node-2 --profile=gke --timeout=12s"),
    "palette-protects": Case(
        [*nodes(2), AGENT, deployment("spectro", [1]), deployment("web", [1, 2])], "--profile=palette"
    ),
    "no-recovery": Case(
        [*nodes(3), AGENT, deployment("apart", [1, 2], affinity=apart_from("apart"))],
        "--ignore-daemonsets --timeout=60s --work=remove --wait-limit=10s",
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built drainplan")
    parser.add_argument("names", nargs="*", metavar="CASE", help=f"default: all of {', '.join(CASES)}")
    args = parser.parse_args()
    agreed = [run_case(os.path.abspath(args.program), name, CASES[name]) for name in args.names or CASES]
    print(f"{sum(agreed)} of {len(agreed)} runbooks did what was predicted")
    sys.exit(0 if all(agreed) else 1)


def run_case(program: str, name: str, case: Case) -> bool:
    with staged(case.objects, STARTUP, SHUTDOWN) as (cluster, kubelets):
        flags = case.flags.split() + ([] if case.flags.startswith("node-") else ["--all"])
        night = Night(program, cluster, kubelets)
        night.export([*flags, "--wait"])
        plan, before, first_event, began = night.plan, cluster.pods(), len(kubelets.events), time.monotonic()
        status, maintained, output = night.run()
        took = time.monotonic() - began
        kubelets.settle(STARTUP + 2)
        left = {p["metadata"]["uid"] for p in cluster.pods()}
        said = re.search(r"Still cordoned: (.*)", output)
        seen = {
            "exit status": status,
            "maintained": maintained,
            "cordoned": cordoned(cluster),
            "said to be cordoned": said[1].split() if said else [],
            "evicted": sorted(
                p["metadata"]["name"]
                for p in before
                if p["metadata"]["uid"] not in left and p["metadata"]["namespace"] == "shop"
            ),
            "fewest and last ready": ready_counts(
                before, [event.pod | {"gone": event.change == "DELETED"} for event in kubelets.events[first_event:]]
            ),
        }
    differences = [
        f"  {key}: predicted {value}, but saw {seen[key]}"
        for key, value in predicted(plan).items()
        if seen[key] != value
    ]
    print(
        f"{'DIFFERS' if differences else 'agrees '} {name}: {plan['outcome']}, in {plan['seconds']:.0f} s by the plan and {took:.0f} s in the lab",
        flush=True,
    )
    if differences:
        print(*differences, output, sep="\n", flush=True)
    return not differences


def predicted(plan: Object) -> Object:
    left = sorted(n["name"] for n in plan["nodes"] if n["leftCordoned"])
    return {
        "exit status": int(plan["outcome"] != "complete"),
        "maintained": [n["name"] for n in plan["nodes"] if n["done"]],
        "cordoned": left,
        "said to be cordoned": left,
        "evicted": sorted(p["name"] for p in plan["pods"] if p["verdict"] == "evicted"),
        "fewest and last ready": {
            w["workload"]["name"].removeprefix("shop/"): (w["lowest"], w["after"]) for w in plan["workloads"]
        },
    }


def ready_counts(before: Sequence[Object], changes: Sequence[Object]) -> dict[str, tuple[int, int]]:
    """The fewest ready pods and the last count, for each workload that loses one."""
    state = {p["metadata"]["uid"]: p for p in before}

    def count(app: str) -> int:
        own = (p for p in state.values() if p["metadata"]["labels"]["app"] == app)
        return sum(is_ready(p) and "deletionTimestamp" not in p["metadata"] and not p.get("gone") for p in own)

    apps = {
        p["metadata"]["labels"]["app"]
        for p in before
        if p["metadata"]["namespace"] == "shop" and "ownerReferences" in p["metadata"]
    }
    history = {app: [count(app)] for app in apps}
    for change in changes:
        state[change["metadata"]["uid"]] = change
        for app in apps:
            history[app].append(count(app))
    return {app: (min(counts), counts[-1]) for app, counts in history.items() if min(counts) < counts[0]}


if __name__ == "__main__":
    main()
