#!/usr/bin/env python3
"""Holds the command line's predictions against the recordings."""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from build import Object
from recording import RECORDINGS, REHEARSAL, group_of

# What is compared, the prediction, and what really happened.
Check = tuple[str, object, object]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the drainplan command line")
    parser.add_argument(
        "prefixes", nargs="*", default=[""], metavar="PREFIX", help="only recordings whose names start so"
    )
    parser.add_argument("--recordings", type=Path, default=RECORDINGS, help="their folder (default: lab/recordings)")
    parser.add_argument("--kubernetes", metavar="VERSION", help="the version that they were recorded on")
    options = parser.parse_args()
    if not options.program.is_file():
        parser.error(f"no such program: {options.program}")
    folders = [
        f.parent
        for f in sorted(options.recordings.glob("*/expected.json"))
        if f.parent.name.startswith(tuple(options.prefixes))
    ]
    if not folders:
        parser.error(f"no matching recording in {options.recordings}")
    wrong = {
        folder.name: found
        for folder in folders
        if (found := Comparison(options.program.resolve(), folder, options.kubernetes).differences())
    }
    for name, found in wrong.items():
        print(name, *found, sep="\n    ")
    print(f"{len(folders) - len(wrong)} of {len(folders)} recordings agree")
    sys.exit(bool(wrong))


class Comparison:
    def __init__(self, program: Path, folder: Path, kubernetes: str | None = None) -> None:
        self.program, self.folder, self.kubernetes = program, folder, kubernetes
        self.real: Object = json.loads((folder / "expected.json").read_text())

    def differences(self) -> list[str]:
        try:
            checks = {
                "drain": self.drain,
                "rollout": self.rollout,
                "karpenter-drain": self.karpenter_drain,
                "karpenter-drift": self.karpenter_drift,
            }[self.real["kind"]]()
            return [f"{what}: predicted {said}, real {truth}" for what, said, truth in checks if said != truth]
        except (ValueError, KeyError, subprocess.TimeoutExpired) as error:
            return [f"no usable answer: {error!r}"]

    def drain(self) -> Iterator[Check]:
        real, said, group = self.real, self.run("drain", *self.real["args"]), groups(self.folder / "cluster.yaml")
        pending = [(group[p["namespace"], p["replaces"]], p["message"]) for p in said["pending"]]
        transcript = (self.folder / "kubectl.txt").read_text()

        def judged(verdict: str) -> set[str]:
            return {f"{p['namespace']}/{p['name']}" for p in said["pods"] if p["verdict"] == verdict}

        yield "exit status", said["exitStatus"], real["exitCode"]
        yield "kubectl's exit code", said["kubectlExitCode"], real["exitCode"]
        yield "blockers", judged("blocks"), named(transcript, "cannot delete ")
        yield (
            "ignored pods not skipped",
            named(transcript, "ignoring DaemonSet-managed Pods") - judged("skipped"),
            set(),
        )
        yield "nodes", outcomes(said), real["nodes"]
        yield (
            "evicted",
            dict(Counter(group[p["namespace"], p["name"]] for p in said["pods"] if p["verdict"] == "evicted")),
            real["evicted"],
        )
        yield "pending", dict(Counter(g for g, _ in pending)), real["pending"]
        yield (
            "scheduler message",
            {g: first_sentence(m) for g, m in pending},
            {g: first_sentence(m) for g, m in real["schedulerSaid"].items()},
        )
        yield "transcript", stable_lines(said["transcript"]), stable_lines(transcript.splitlines())
        yield from self.duration(said)
        yield "server dry run", outcomes(self.run("drain", *real["args"], *REHEARSAL)), real["serverDryRun"]
        yield from self.dips(said)
        if "failedJobs" in real:
            subjects = [s for finding in said["findings"] if finding["id"] == "job-fails" for s in finding["subjects"]]
            yield "failed Jobs", sorted(subject["name"] for subject in subjects), real["failedJobs"]

    def karpenter_drain(self) -> Iterator[Check]:
        real, group = self.real, groups(self.folder / "cluster.yaml")
        said = self.run("drain", *real["args"], f"--node-arrival={real['nodeArrival']}s")
        yield "kubectl's exit code", said["kubectlExitCode"], real["exitCode"]
        yield "pending", dict(Counter(group[p["namespace"], p["replaces"]] for p in said["pending"])), real["pending"]
        yield "new nodes", len(said.get("newNodes", [])), real["newNodes"]
        yield from self.dips(said)

    def karpenter_drift(self) -> Iterator[Check]:
        real = self.real
        said = self.run("plan", "--all", "--profile=karpenter", f"--node-arrival={real['nodeArrival']}s")
        left = sorted(name for name, outcome in outcomes(said).items() if outcome != "drained")
        yield "nodes never replaced", left, sorted(real["oldNodesLeft"])
        yield "outcome", said["outcome"], "stopped" if real["oldNodesLeft"] else "complete"
        yield from self.dips(said)

    def rollout(self) -> Iterator[Check]:
        real = self.real
        mishaps = [
            f"{flag}={real[key]}s"
            for key, flag in (("undoAt", "--undo-at"), ("crashAfter", "--crash-after"))
            if key in real
        ]
        said = self.run(
            "rollout",
            real["target"],
            "-n",
            real["namespace"],
            "--to",
            str(self.folder / "to.yaml"),
            *mishaps,
            *(["--broken"] if real["broken"] else []),
        )
        if real["outcome"] != "manual":
            yield "exit status", said["exitStatus"], int(real["outcome"] != "complete")
        for field in ("outcome", "updated", "minReady", "maxPods"):
            if field in real:
                yield field, said[field], real[field]
        if real["outcome"] == "complete":
            yield from self.duration(said)

    def dips(self, said: Object) -> Iterator[Check]:
        """Each workload's and Service's fewest and last ready pods. One that the answer leaves out is untouched."""
        rows = {
            "workloads": {row["workload"]["name"]: row for row in said.get("workloads", [])},
            "services": {row["name"]: row for row in said.get("services", [])},
        }
        for part, by_name in rows.items():
            for name, real in self.real.get(part, {}).items():
                row = by_name.get(name, {"lowest": real["before"], "after": real["before"]})
                yield (
                    f"{part[:-1]} {name} (lowest, after)",
                    (row["lowest"], row["after"]),
                    (real["lowest"], real["end"]),
                )

    def duration(self, said: Object) -> Iterator[Check]:
        predicted, real = said["seconds"], self.real["seconds"]
        if predicted is None or abs(predicted - real) > max(3, 0.2 * real):
            yield "seconds", predicted, real

    def run(self, *args: str) -> Object:
        done = subprocess.run(
            [
                str(self.program),
                *args,
                "-f",
                str(self.folder / "cluster.yaml"),
                "--complete",
                "-o",
                "json",
                f"--startup={self.real['startup']}s",
                f"--shutdown={self.real['shutdown']}s",
                *([f"--kubernetes={self.kubernetes}"] if self.kubernetes else []),
            ],
            capture_output=True,
            text=True,
            timeout=30,
        )
        if done.returncode not in (0, 1):
            raise ValueError(f"exit {done.returncode}: {done.stderr.strip()[:200]}")
        return {**json.loads(done.stdout), "exitStatus": done.returncode}


def outcomes(said: Object) -> dict[str, str]:
    return {node["name"]: node["outcome"] for node in said["nodes"]}


def groups(snapshot: Path) -> dict[tuple[str, str], str]:
    items = yaml.safe_load(snapshot.read_text())["items"]
    return {(i["metadata"]["namespace"], i["metadata"]["name"]): group_of(i) for i in items if i["kind"] == "Pod"}


def stable_lines(lines: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    """The lines of a transcript that never vary: the nodes' in their order, then the rest with their lists sorted."""
    rest = (line for line in lines if re.match(r"cannot delete |Warning: ", line))
    return [line for line in lines if line.startswith("node/")], sorted(
        sorted(re.split(r"[;:,] ", line)) for line in rest
    )


def named(transcript: str, complaint: str) -> set[str]:
    """The pods that kubectl lists after a complaint."""
    lists = re.findall(complaint + r"[^:\n]*: ((?:[\w.-]+/[\w.-]+(?:, )?)+)", transcript)
    return {pod for pods in lists for pod in pods.split(", ") if pod}


def first_sentence(message: str) -> str:
    """A scheduler message up to its first full stop: the count of nodes and why each was refused."""
    return re.split(r"\.(?: |$)", message)[0]


if __name__ == "__main__":
    main()
