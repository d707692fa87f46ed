#!/usr/bin/env python3
"""Alters recordings and examples at random, and looks for a panic or a hang in drain, rollout and plan."""

import argparse
import json
import random
import shlex
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from program import run

ROOT = Path(__file__).parent.parent
SECONDS = 10
NUMBERS = [0, 1, 2, -1, 7, 1000, 65535, 2**31 - 1, 2**32 - 1, 2**63 - 1, -(2**63)]
AMOUNTS = ["0", "1n", "8Ei", "1e18", "9223372036854775807m", "0%", "100%", "2147483647%"]
TIMES = ["0001-01-01T00:00:00Z", "1970-01-01T00:00:00Z", "2030-01-01T00:00:00Z", "9999-12-31T23:59:59Z"]
TEXTS = ["", "é" * 300, "\0\x1b[2J", "-", "a-4294967295", "Unknown", "False", "Pending", "Failed", "NoExecute"]
DURATIONS = ["0s", "1ms", "7s", "1h", "8700h", "2562047h"]
COUNTS = ["0", "1", "3", "4294967295"]
# Fields that decide much, and that few recordings set.
EXTRAS = {
    "metadata": ["deletionTimestamp", "deletionGracePeriodSeconds", "generation"],
    "spec": ["minReadySeconds", "progressDeadlineSeconds", "parallelism", "completions", "backoffLimit", "priority"],
    "status": ["replicas", "readyReplicas", "availableReplicas", "desiredNumberScheduled", "succeeded", "failed"],
}
COMMON = {
    "--startup": DURATIONS,
    "--shutdown": DURATIONS,
    "--node-arrival": DURATIONS,
    "--now": TIMES,
    "--complete": [],
    "--unready-pods-recover": [],
    "--output": ["json", "markdown", "kubectl"],
}
KUBECTL = {
    "--timeout": DURATIONS,
    "--grace-period": NUMBERS,
    "--skip-wait-for-delete-timeout": NUMBERS,
    "--disable-eviction": [],
}
FLAGS: dict[str, dict[str, Any]] = {
    "drain": {**COMMON, **KUBECTL, "--fixes": [], "--dry-run": ["server"]},
    "rollout": {
        **COMMON,
        "--max-surge": COUNTS + AMOUNTS[5:],
        "--max-unavailable": COUNTS + AMOUNTS[5:],
        "--partition": COUNTS,
        "--nodes": COUNTS,
        "--replicas": COUNTS,
        "--canary": COUNTS,
        "--broken": [],
        "--compare": [],
        **dict.fromkeys(["--min-ready", "--bake", "--window", "--crash-after", "--undo-at"], DURATIONS),
    },
    "plan": {
        **COMMON,
        **KUBECTL,
        "--compare": [],
        "--suggest": [],
        "--by-zone": [],
        "--cordon-first": [],
        "--wait": [],
        "--output": ["json", "markdown", "runbook", "jenkins"],
        **dict.fromkeys(["--at-once", "--spares", "--tries"], COUNTS),
        **dict.fromkeys(["--window", "--maintenance", "--wait-limit"], DURATIONS),
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of the command line")
    parser.add_argument("--first", type=int, default=0, help="the first seed; a seed always gives the same case")
    parser.add_argument("--cases", type=int, default=5000)
    options = parser.parse_args()
    sources = sorted([*ROOT.glob("lab/recordings/*/cluster.yaml"), *ROOT.glob("public/examples/*.yaml")])
    folder, statuses = Path(tempfile.mkdtemp(prefix="drainplan-fuzz-")), []
    for seed in range(options.first, options.first + options.cases):
        dice, file = random.Random(seed), folder / f"{seed}.json"
        source = dice.choice(sources)
        items = json.loads(items_of(source))
        args = [*command(dice, items, source), "-f", str(file)]
        for _ in range(dice.choice([1, 3, 10, 30])):
            alter(dice, items)
        file.write_text(json.dumps({"kind": "List", "items": items}))
        done = run(options.program.resolve(), args, SECONDS)
        statuses.append(done.status)
        if done.status in (0, 1, 2):
            file.unlink()
        else:
            print(
                f"exit status {done.status}: {shlex.join(args)}\n    {done.output.partition('panicked')[2][:200].strip()}",
                flush=True,
            )
    answered, refused = statuses.count(0) + statuses.count(1), statuses.count(2)
    print(f"{answered} answered, {refused} refused, {len(statuses) - answered - refused} crashed or hung")
    if answered + refused < len(statuses):
        sys.exit(1)
    folder.rmdir()


@cache
def items_of(source: Path) -> str:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return json.dumps(yaml.load(source.read_text(), loader)["items"], default=str)


def command(dice: random.Random, items: list[Any], source: Path) -> Iterator[str]:
    rolling = [item for item in items if item["kind"] in ("Deployment", "DaemonSet", "StatefulSet")]
    name = dice.choice(["drain", "plan", "rollout"] if rolling else ["drain", "plan"])
    yield name
    if name == "rollout":
        target = dice.choice(rolling)
        yield from (f"{target['kind']}/{target['metadata']['name']}", "-n", target["metadata"]["namespace"])
        if source.with_name("to.yaml").exists() and dice.random() < 0.5:
            yield f"--to={source.with_name('to.yaml')}"
    else:
        nodes = [item["metadata"]["name"] for item in items if item["kind"] == "Node"]
        yield from ["--all"] if name == "plan" else nodes[: dice.randint(1, 2)]
        yield from ("--ignore-daemonsets", "--force", "--delete-emptydir-data")
    for flag in dice.sample(sorted(FLAGS[name]), dice.randrange(4)):
        values = FLAGS[name][flag]
        yield f"{flag}={dice.choice(values)}" if values else flag


def alter(dice: random.Random, items: list[Any]) -> None:
    item, chance = dice.choice(items), dice.random()
    if chance < 0.05 and len(items) > 1:
        items.remove(item)
    elif chance < 0.2:
        part = dice.choice(sorted(EXTRAS))
        field = dice.choice(EXTRAS[part])
        item.setdefault(part, {})[field] = dice.choice(TIMES) if field.endswith("Timestamp") else dice.choice(NUMBERS)
    elif found := list(places(item)):
        numeric = [(parent, key) for parent, key in found if str(parent[key])[:1].isdigit()]
        parent, key = dice.choice(numeric if numeric and chance < 0.65 else found)
        if dice.random() < 0.15 or isinstance(parent[key], (dict, list)):
            del parent[key]
        else:
            parent[key] = another(dice, key, parent[key], dice.choice(items))


def another(dice: random.Random, key: object, value: object, other_item: Any) -> object:
    if isinstance(value, int):
        return not value if isinstance(value, bool) else dice.choice(NUMBERS)
    if str(value)[:1].isdigit():
        return dice.choice(TIMES if ":" in str(value) else AMOUNTS)
    borrowed = [parent[name] for parent, name in places(other_item) if name == key and isinstance(parent[name], str)]
    return dice.choice(borrowed if borrowed and dice.random() < 0.6 else TEXTS)


def places(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every map or list within a value, with each of its keys."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    for key in keys:
        yield value, key
        yield from places(value[key])


if __name__ == "__main__":
    main()
