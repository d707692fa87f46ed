#!/usr/bin/env python3
"""Runs the commands of offered fixes on a real control plane, then the drain, and compares it with the prediction."""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from build import Object
from case import Drain
from cases import CASES
from cluster import Cluster, PodEvent, is_ready, uid
from record import unschedulable
from stage import snapshot, staged

# A recorded case, and the kind of fix to apply to it.
TRIALS = {
    "pdb-single-replica": "more-replicas",
    "pdb-percent-min": "looser-budget",
    "pdb-crashloop": "always-allow",
    "pdb-two-budgets": "one-budget",
    "pdb-percent-max": "restart-first",
    "spread-counts-cordoned-zone": "honor-taints",
    "dead-node": "flag",
    "job-failure-policy-delete": "backoff-limit",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the drainplan command line")
    parser.add_argument("names", nargs="*", metavar="NAME", help="cases to try (default: all)")
    options = parser.parse_args()
    names, wrong = options.names or list(TRIALS), 0
    for name in names:
        case = CASES[name]
        assert isinstance(case, Drain)
        found = [
            f"{what}: predicted {said}, real {real}"
            for what, said, real in trial(options.program.resolve(), case, TRIALS[name])
            if said != real
        ]
        print(f"{name} ({TRIALS[name]})", *(found or ["as predicted"]), sep="\n    ", flush=True)
        wrong += bool(found)
    print(f"{len(names) - wrong} of {len(names)} fixes went as predicted")
    sys.exit(bool(wrong))


def trial(program: Path, case: Drain, kind: str) -> Iterator[tuple[str, object, object]]:
    with staged(case.objects, case.startup, case.shutdown, case.then) as (cluster, kubelets):
        times = [f"--startup={case.startup}s", f"--shutdown={case.shutdown}s"]
        answer = subprocess.run(
            [
                program,
                "drain",
                *case.args.split(),
                "--context=lab",
                "-f",
                "-",
                "--complete",
                *times,
                "--fixes",
                "-o",
                "json",
            ],
            input=snapshot(cluster),
            capture_output=True,
            text=True,
        )
        fix = next(
            fix
            for entry in json.loads(answer.stdout)["fixes"]["findings"]
            for fix in entry["fixes"]
            if fix["kind"] == kind
        )
        yield "the current context works", False, shell(cluster, ["kubectl get nodes"]) is None
        before, began = cluster.pods(), time.monotonic()
        yield (
            "its commands fail",
            None,
            shell(cluster, [line for step in fix["preparation"] for line in step["commands"]]),
        )
        done = cluster.kubectl("drain", *case.args.split(), *fix["flags"], check=False)
        time.sleep(case.back_off)
        kubelets.settle(case.startup + case.shutdown + 3)
        yield "the drain completes", fix["state"] != "fail", done.returncode == 0
        outage = went_down(before, [event for event in kubelets.events if event.at >= began])
        yield "an outage", {"outage", "brief-outage"} & set(fix["remaining"]) != set(), outage
        yield "Pending pods", "replacement-pending" in fix["remaining"], bool(unschedulable(cluster.pods()))
        yield (
            "a failed Job",
            "job-fails" in fix["remaining"],
            any(
                condition["type"] == "Failed"
                for job in cluster.items("/apis/batch/v1/jobs")
                for condition in job["status"].get("conditions", [])
            ),
        )
        yield (
            "reverting fails",
            None,
            shell(cluster, [line for step in reversed(fix["preparation"]) for line in step["revert"]]),
        )


def shell(cluster: Cluster, lines: list[str]) -> str | None:
    """Runs the lines as printed, with the lab's kubectl and kubeconfig; gives their output if one fails."""
    lab = {
        "PATH": os.environ["KUBE_BIN"] + os.pathsep + os.defpath,
        "KUBECONFIG": str(with_decoy(cluster)),
        "HOME": str(cluster.dir),
    }
    done = subprocess.run(
        ["sh", "-ec", "\n".join(lines)], env=lab, cwd=cluster.dir, capture_output=True, text=True, timeout=180
    )
    return done.stdout + done.stderr if done.returncode else None


def with_decoy(cluster: Cluster) -> Path:
    """The lab's kubeconfig, but its current context has a user whom the lab refuses: only `--context=lab` works."""
    config = json.loads(cluster.kubeconfig.read_text())
    config["users"].append({"name": "decoy", "user": {"token": "decoy"}})
    config["contexts"].append({"name": "decoy", "context": {"cluster": "lab", "user": "decoy"}})
    path = cluster.dir / "decoy-config"
    path.write_text(json.dumps({**config, "current-context": "decoy"}))
    return path


def went_down(before: list[Object], events: list[PodEvent]) -> bool:
    """Whether a service that had a ready pod was at some moment left with none."""

    def serving() -> Counter[str]:
        return Counter(
            p["metadata"]["labels"]["app"]
            for p in pods.values()
            if is_ready(p) and "deletionTimestamp" not in p["metadata"] and p["spec"]["restartPolicy"] == "Always"
        )

    pods = {uid(pod): pod for pod in before}
    apps = set(serving())
    for event in events:
        pods[uid(event.pod)] = event.pod
        if apps - set(serving()):
            return True
    return False


if __name__ == "__main__":
    main()
