#!/usr/bin/env python3
"""Runs cases on a real control plane and writes what happened."""

import argparse
import copy
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from build import Object, image, manifest
from case import Drain, Rollout
from cases import CASES
from cases.tight import tight_case
from cluster import Cluster, Kubelets, PodEvent, is_ready, pod_path, uid
from harm import Harm
from recording import RECORDINGS, REHEARSAL, TIGHT, group_of
from stage import pods_of, snapshot, staged

# A recording's files, by name.
Files = dict[str, str]
TIGHT_NAME = re.compile(r"tight-(\d+)")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/record", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="cases in lab/cases (default: all), or tight-SEED")
    parser.add_argument("--out", type=Path, help="where to write (default: lab/recordings, or lab/tight)")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in CASES and not TIGHT_NAME.fullmatch(name)]:
        parser.error(f"no such case in lab/cases: {', '.join(unknown)}")
    for name in options.names or CASES:
        seed = TIGHT_NAME.fullmatch(name)
        case, home = (tight_case(int(seed[1])), TIGHT) if seed else (CASES[name], RECORDINGS)
        result = record(case, (options.out or home) / name)
        print(name, result.get("nodes") or result.get("outcome"), flush=True)


def record(case: Drain | Rollout, out: Path) -> Object:
    """Writes nothing until the run has ended, so a failed run leaves the last recording whole."""
    with staged(case.objects, case.startup, case.shutdown, case.then) as (cluster, kubelets):
        result, files = (
            record_drain(cluster, kubelets, case)
            if isinstance(case, Drain)
            else record_rollout(cluster, kubelets, case)
        )
    head = {
        "kind": type(case).__name__.lower(),
        "about": case.about,
        "startup": case.startup,
        "shutdown": case.shutdown,
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, text in {**files, "expected.json": json.dumps({**head, **result}, indent=1) + "\n"}.items():
        (out / name).write_text(text)
    return result


def record_drain(cluster: Cluster, kubelets: Kubelets, case: Drain) -> tuple[Object, Files]:
    if case.terminating:
        cluster.call("DELETE", pod_path(pods_of(cluster, case.terminating)[0]))
        kubelets.settle(0.3)
    dump, args = snapshot(cluster), case.args.split()
    before = {uid(p): p for p in cluster.pods()}
    rehearsal = cluster.kubectl("drain", *args, *REHEARSAL, check=False)
    harm, began = Harm(cluster, kubelets), time.monotonic()
    done = cluster.kubectl("drain", *args, check=False)
    seconds = time.monotonic() - began
    left = {uid(p) for p in cluster.pods()}
    time.sleep(case.back_off)
    kubelets.settle(case.startup + case.shutdown + 3)
    pending = unschedulable(p for p in cluster.pods() if uid(p) not in before)
    outcomes = node_outcomes(done.stdout)
    result = {
        "args": args,
        "exitCode": done.returncode,
        "seconds": round(seconds, 1),
        "nodes": outcomes,
        "evicted": Counter(
            group_of(p) for p in before.values() if p["spec"].get("nodeName") in outcomes and uid(p) not in left
        ),
        "pending": Counter(group_of(p) for p, _ in pending),
        "schedulerSaid": {group_of(p): why for p, why in pending},
        "serverDryRun": node_outcomes(rehearsal.stdout),
        **harm.result(),
    }
    return result, {"cluster.yaml": dump, "kubectl.txt": done.stdout}


def node_outcomes(transcript: str) -> dict[str, str]:
    outcomes = {}
    for node in re.findall(r"^node/(\S+) (?:already )?cordoned", transcript, re.M):
        refused = re.search(rf'unable to drain node "{node}" due to error: ?\[?cannot delete', transcript)
        outcomes[node] = "drained" if f"node/{node} drained" in transcript else "refused" if refused else "stuck"
    return outcomes


def record_rollout(cluster: Cluster, kubelets: Kubelets, case: Rollout) -> tuple[Object, Files]:
    old, new = case.objects[-1], changed(case)
    name, namespace = old["metadata"]["name"], old["metadata"]["namespace"]
    target = f"{old['kind'].lower()}/{name}"
    files = {"cluster.yaml": snapshot(cluster), "to.yaml": yaml.safe_dump(new)}
    mishaps = {
        key: value for key, value in (("undoAt", case.undo_at), ("crashAfter", case.crash_after)) if value is not None
    }
    result = {"target": target, "namespace": namespace, "broken": case.tag == "broken", **mishaps}
    kubelets.crash_after = case.crash_after or 0
    before, began = pods_of(cluster, name), time.monotonic()
    applied = cluster.kubectl("replace", "-f", "-", stdin=files["to.yaml"], check=False)
    if applied.returncode:
        return {**result, "outcome": "rejected"}, {**files, "kubectl.txt": applied.stdout}
    status = follow(cluster, kubelets, case, (target, "-n", namespace), began)
    events = [
        e._replace(at=e.at - began)
        for e in kubelets.events
        if e.at >= began and e.pod["metadata"]["labels"]["app"] == name
    ]
    in_force = version((new if case.undo_at is None else old)["spec"]["template"])
    steps = timeline(before, events, lambda pod: version(pod) == in_force)
    # A controller's create can land a moment before its delete; that blip is not part of the surge.
    lasting = [
        steps[0],
        steps[-1],
        *(step for step, after in zip(steps, steps[1:]) if after.seconds - step.seconds >= 0.5),
    ]
    became_ready = {
        uid(e.pod): e.at
        for e in reversed(events)
        if version(e.pod) == in_force and is_ready(e.pod) and uid(e.pod) not in map(uid, before)
    }
    seconds = max((at + min_ready_seconds(case) for at in became_ready.values()), default=0)
    manual = "only available for RollingUpdate" in status
    complete = re.search("successfully rolled out|roll out complete|update complete", status)
    result |= {
        "outcome": "manual" if manual else "complete" if complete else "stalled",
        "updated": steps[-1].updated,
        "minReady": min(s.ready for s in steps),
        "maxPods": max(s.pods for s in lasting),
        "seconds": round(seconds, 1) if complete else None,
        "schedulerSaid": sorted({why for _, why in unschedulable(pods_of(cluster, name))}),
    }
    return result, {
        **files,
        "kubectl.txt": status,
        "timeline.tsv": "".join("\t".join(map(str, row)) + "\n" for row in [Step._fields, *steps]),
    }


def changed(case: Rollout) -> Object:
    new = copy.deepcopy(manifest(case.objects[-1]))
    new["spec"].update(case.spec)
    new["spec"]["template"]["spec"]["containers"][0].update(
        case.container, image=image(new["metadata"]["name"], case.tag)
    )
    return new


def min_ready_seconds(case: Rollout) -> int:
    return int(changed(case)["spec"].get("minReadySeconds", 0))


def follow(cluster: Cluster, kubelets: Kubelets, case: Rollout, target: Sequence[str], began: float) -> str:
    """Sees a rollout to its end, and returns what `kubectl rollout status` says of it."""
    time.sleep(case.back_off)
    if case.undo_at is not None:
        time.sleep(max(0, began + case.undo_at - time.monotonic()))
        cluster.kubectl("rollout", "undo", *target)
    if case.crash_after is None or case.undo_at is not None:
        kubelets.settle(case.startup + case.shutdown + min_ready_seconds(case) + 5, 240)
        return cluster.kubectl("rollout", "status", *target, "--watch=false", check=False).stdout
    # As a pipeline would: a rollout that was complete once has passed, whatever its pods do next.
    status = cluster.kubectl("rollout", "status", *target, f"--timeout={case.watch}s", check=False).stdout
    time.sleep(max(0, began + case.watch - time.monotonic()))
    return status


class Step(NamedTuple):
    seconds: float
    pods: int
    ready: int
    updated: int
    terminating: int


def timeline(before: Sequence[Object], events: Sequence[PodEvent], is_updated: Callable[[Object], bool]) -> list[Step]:
    pods = {uid(p): p for p in before}

    def count(at: float) -> Step:
        live = [p for p in pods.values() if "deletionTimestamp" not in p["metadata"]]
        return Step(
            round(at, 1), len(live), sum(map(is_ready, live)), sum(map(is_updated, live)), len(pods) - len(live)
        )

    steps = [count(0.0)]
    for at, change, pod in events:
        pods[uid(pod)] = pod
        if change == "DELETED":
            del pods[uid(pod)]
        if (step := count(at))[1:] != steps[-1][1:]:
            steps.append(step)
    return steps


def version(pod: Object) -> tuple[str, object]:
    """What a case can change in a pod or its template."""
    container = pod["spec"]["containers"][0]
    return container["image"], container.get("env")


def unschedulable(pods: Iterable[Object]) -> list[tuple[Object, str]]:
    return [
        (p, c["message"])
        for p in pods
        if "nodeName" not in p["spec"]
        for c in p["status"].get("conditions", [])
        if c.get("reason") == "Unschedulable"
    ]


if __name__ == "__main__":
    main()
