#!/usr/bin/env python3
"""Prints how long each operation takes on many copies of the production example, for docs/performance.md."""

import argparse
import gzip
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from program import run

Object = dict[str, Any]

EXAMPLE = Path(__file__).parent.parent / "public/examples/production.json.gz"
NODES = 40
# There is one of each of these, however many copies are made.
SHARED = {"DaemonSet", "PriorityClass", "NodePool", "ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"}
FLAGS = "--ignore-daemonsets --delete-emptydir-data --force"
# The command, whether its cluster is healthy, and its target in drains.
OPERATIONS = [
    ("check", False, 15),
    (f"plan --all {FLAGS}", True, 5),
    (f"plan --all --compare {FLAGS}", True, 30),
    (f"plan --all --fixes {FLAGS}", True, 30),
    (f"plan --all --timeout 10m --on-failure continue {FLAGS}", False, 30),
    (f"drain -l pool=general --timeout 10m {FLAGS}", False, 30),
    ("review", True, 30),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of the command line")
    parser.add_argument("--nodes", type=int, nargs=2, default=[400, 2000], help="the two sizes (default: 400 2000)")
    options = parser.parse_args()
    small, large = (seconds(options.program.resolve(), nodes // NODES) for nodes in options.nodes)
    print(f"\n| Operation | At {options.nodes[0]} nodes | In drains | Target | Growth to {options.nodes[1]:,} |")
    print("|---|---|---|---|---|")
    names = [("drain", ""), *((command.removesuffix(f" {FLAGS}"), target) for command, _, target in OPERATIONS)]
    for (name, target), was, grown in zip(names, small, large):
        print(f"| `{name}` | {was:.1f} s | {was / small[0]:.1f} | {target} | {grown / was:.1f} |")


def seconds(program: Path, copies: int) -> list[float]:
    """Of one drain, and then of each operation."""
    troubled: list[Object] = json.loads(gzip.decompress(EXAMPLE.read_bytes()))["items"]
    node = next(it["metadata"]["name"] for it in troubled if it["metadata"].get("labels", {}).get("pool") == "general")
    healthy = list(multiplied(mended(troubled), copies))
    with tempfile.TemporaryDirectory() as folder:

        def file(name: str, items: list[Object]) -> Path:
            path = Path(folder, f"{name}.json")
            path.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
            return path

        clusters = {True: file("healthy", healthy), False: file("troubled", list(multiplied(troubled, copies)))}
        change = file("change", [with_new_images(it) for it in healthy if it["kind"] == "Deployment"])

        def timed(command: str, is_healthy: bool) -> float:
            more = ["--change", str(change)] if command == "review" else []
            done = run(program, [*command.split(), *more, "--complete", "-f", clusters[is_healthy]], seconds=600)
            if done.status not in (0, 1):
                sys.exit(f"{command}: exit status {done.status}: {done.output[:500]}")
            return done.seconds

        drain = min(timed(f"drain {node} {FLAGS}", True) for _ in range(3))
        return [drain, *(timed(command, is_healthy) for command, is_healthy, _ in OPERATIONS)]


def owner(item: Object) -> str:
    return str(item["metadata"].get("ownerReferences", [{}])[0].get("kind"))


def mended(items: list[Object]) -> list[Object]:
    """Without what stops a drain: PDBs that allow nothing or overlap, operators, quotas, webhooks and volumes."""
    guarded: set[str] = set()

    def stays(item: Object) -> bool:
        if item["kind"] == "PodDisruptionBudget":
            app = item["spec"]["selector"].get("matchLabels", {}).get("app.kubernetes.io/name")
            is_first = app is not None and (key := f"{item['metadata']['namespace']}/{app}") not in guarded
            guarded.update([key] if is_first else [])
            return is_first and item["status"]["disruptionsAllowed"] > 0
        is_operators = {item["kind"], owner(item)} & {"Cluster", "InstanceManager", "StrimziPodSet"}
        return not is_operators and not item["kind"].endswith(("WebhookConfiguration", "Quota"))

    return [item for item in items if stays(item)]


def multiplied(items: list[Object], copies: int) -> Iterator[Object]:
    """Each copy has nodes, namespaces and volumes of its own."""
    for item in items:
        if item["kind"] == "DaemonSet":
            yield {**item, "status": {field: count * copies for field, count in item["status"].items()}}
        else:
            yield item
        yield from (copy(item, number) for number in range(1, copies) if item["kind"] not in SHARED)


def copy(item: Object, number: int) -> Object:
    text = json.dumps(item).replace('"ip-10-', f'"ip-{10 + number}-').replace('"pvc-', f'"pvc-{number}-')
    copied: Object = json.loads(text)
    meta = copied["metadata"]
    if copied["kind"] == "Namespace" or owner(copied) == "DaemonSet":
        meta["name"] += f"-{number}"
    elif "namespace" in meta:
        meta["namespace"] += f"-{number}"
    if claim := copied.get("spec", {}).get("claimRef"):
        claim["namespace"] += f"-{number}"
    return copied


def with_new_images(deployment: Object) -> Object:
    spec = json.loads(json.dumps(deployment["spec"]))
    for container in spec["template"]["spec"]["containers"]:
        container["image"] += "-next"
    return {**deployment, "spec": spec, "status": {}}


if __name__ == "__main__":
    main()
