#!/usr/bin/env python3
"""Holds the command line against tight clusters, where it must be right or say that it depends on placement."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from agree import Comparison, groups, outcomes
from recording import TIGHT

# Of every 48 cases, so many may be wrong without saying so.
SILENT_MISSES = 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the drainplan command line")
    parser.add_argument("--recordings", type=Path, default=TIGHT, help="their folder (default: lab/tight)")
    options = parser.parse_args()
    folders = [file.parent for file in sorted(options.recordings.glob("*/expected.json"))]
    if not folders:
        parser.error(f"no recording in {options.recordings}")
    verdicts = {folder.name: verdict(Comparison(options.program.resolve(), folder)) for folder in folders}
    for name in (name for name, said in verdicts.items() if said == "definite and wrong"):
        print(name, "is wrong without saying so")
    counts = Counter(verdicts.values())
    print(f"Of {len(folders)} tight clusters:", ", ".join(f"{n} {said}" for said, n in sorted(counts.items())))
    definite = counts["definite and right"] + counts["definite and wrong"]
    sys.exit(counts["definite and wrong"] * 48 > SILENT_MISSES * len(folders) or definite * 2 < len(folders))


def verdict(comparison: Comparison) -> str:
    real, group = comparison.real, groups(comparison.folder / "cluster.yaml")
    said = comparison.run("drain", *real["args"])
    pending = Counter(group[pod["namespace"], pod["replaces"]] for pod in said["pending"])
    is_right = (outcomes(said), dict(pending)) == (real["nodes"], real["pending"])
    is_definite = all(doubt["id"] != "placement" for doubt in said["unchecked"])
    return f"{'definite' if is_definite else 'hedged'} and {'right' if is_right else 'wrong'}"


if __name__ == "__main__":
    main()
