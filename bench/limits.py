#!/usr/bin/env python3
"""Goes past each stated limit, under caps on memory and time, and checks that the answer names the limit."""

import argparse
import base64
import json
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path

from program import row, run

SECONDS = 20
MIB = "x" * (1 << 20)
POD = "kind: Pod\nmetadata: {name: a}\nspec:\n"
FILE = "FILE"
DRAIN, ROLLOUT = ("drain", "a", "-f", FILE), ("rollout", "-f", FILE)
DRAIN_NODE = ("drain", "node-0", "-f", FILE)
PALETTE = ("plan", "--all", "--palette", FILE, "-f", str(Path(__file__).parent.parent / "public/examples/edge.yaml"))
# Its name, the input in pieces, the arguments, and what the output must say.
Case = tuple[str, Iterable[str], tuple[str, ...], str]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of the command line")
    program = parser.parse_args().program.resolve()
    runs, missed = {}, []
    for name, pieces, args, words in cases():
        with tempfile.NamedTemporaryFile("w") as file:
            file.writelines(pieces)
            file.flush()
            done = runs[name] = run(program, [file.name if arg == FILE else arg for arg in args], SECONDS)
        if done.status not in (0, 1, 2) or words not in done.output:
            missed.append(name)
            print(f"{name}: exit status {done.status} after {done.seconds:.1f} s: {done.output[:300]}", file=sys.stderr)
    slowest, largest = max(runs, key=lambda name: runs[name].seconds), max(runs, key=lambda name: runs[name].megabytes)
    row(
        f"{len(runs)} inputs past a limit",
        "refused, with the limit named",
        not missed,
        f"at worst {runs[slowest].seconds:.1f} s ({slowest}) and {runs[largest].megabytes:.0f} MB ({largest})",
    )
    sys.exit(bool(missed))


def cases() -> Iterator[Case]:
    yield "a long line", chain([POD, "  x: "], repeat(MIB, 100)), DRAIN, "16 MiB"
    yield "a long YAML object", chain([POD], repeat(f"  x: {MIB[:1000]}\n", 100_000)), DRAIN, "16 MiB"
    yield "a long list item", chain(["items:\n- kind: Pod\n"], repeat(f"  x: {MIB[:1000]}\n", 100_000)), DRAIN, "16 MiB"
    yield "a long JSON object", chain(['{"items": [{"x": "'], repeat(MIB, 100)), DRAIN, "16 MiB"
    yield "YAML brackets", [POD, "  x: ", "[" * 1_000_000], DRAIN, "100 levels"
    yield "YAML dashes", ["kind: Node\nx:\n", "- " * 1_000_000, "a\n"], DRAIN, "100 levels"
    yield "JSON brackets", ['{"kind": "Node", "x": ', "[" * 1_000_000, "]" * 1_000_000, "}"], DRAIN, "100 levels"
    laughs = ["  a0: &a0 x\n", *(f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))]
    yield "aliases of aliases", [POD, *laughs], DRAIN, "limit"
    yield "aliases of a long text", [POD, f"  a: &a {MIB}\n  b: [", "*a, " * 100_000, "]\n"], DRAIN, "limit"
    yield "items with no kind", chain(['{"items": ['], repeat(f'{{"x": "{MIB[:1000]}"}},', 100_000)), DRAIN, "64 MiB"
    yield (
        "a million objects",
        (f'{{"kind": "Pod", "metadata": {{"name": "p{n}"}}}}\n' for n in range(1_000_100)),
        DRAIN,
        "1000000 objects",
    )
    yield "replicas of one workload", [deployment("a", 2**31 - 1)], DRAIN, "10000 replicas"
    yield "replicas in all", (deployment(f"a{n}", 10_000) for n in range(60)), DRAIN, "500000 replicas"
    yield (
        "pods of DaemonSets",
        [*nodes(5000), *(deployment(f"a{n}", 1, "DaemonSet") for n in range(1000))],
        DRAIN_NODE,
        "limit on pods",
    )
    yield "made-up nodes", [deployment("a", 1)], (*ROLLOUT, "--nodes=4000000000"), "to 20000"
    yield "made-up replicas", [deployment("a", 1)], (*ROLLOUT, "--replicas=4000000000"), "to 5000"
    yield "an assumed time", [deployment("a", 1)], (*ROLLOUT, "--startup=9000h"), "365 days"
    yield "simulated time", [deployment("a", 40)], (*ROLLOUT, "--nodes=3", "--startup=8000h"), "limit on simulated time"
    yield "an OS layer's size", ["pack:\n  x: ", MIB, MIB], PALETTE, "1 MiB"
    yield "an OS layer's brackets", ["pack:\n  x: ", "[" * 1_000_000], PALETTE, "limit"
    yield "an OS layer's aliases", ["pack:\n", *laughs], PALETTE, "limit"
    yield (
        "an OS layer's aliases of a long text",
        [f"pack:\n  a: &a {MIB[:500_000]}\n  b: [", "*a, " * 100_000, "]\n"],
        PALETTE,
        "limit",
    )
    link = base64.urlsafe_b64encode(zlib.compress(b" " * (20 << 20))).decode().rstrip("=")
    yield "a link's unpacked size", [], ("drain", "a", "-f", f"#scenario=1.{link}"), "8 MiB"


def nodes(count: int) -> Iterator[str]:
    status = {"allocatable": {"cpu": "1", "memory": "1Gi"}}
    return (
        json.dumps({"kind": "Node", "metadata": {"name": f"node-{n}"}, "status": status}) + "\n" for n in range(count)
    )


def deployment(name: str, replicas: int, kind: str = "Deployment") -> str:
    template = {"metadata": {"labels": {"app": name}}, "spec": {"containers": [{"name": "main"}]}}
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}
    return json.dumps({"kind": kind, "metadata": {"name": name}, "spec": spec}) + "\n"


if __name__ == "__main__":
    main()
