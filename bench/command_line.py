#!/usr/bin/env python3
"""Prints the command line's rows of the table in docs/performance.md."""

import argparse
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from program import Run, row, run

RUNS = 3
DRAIN = ("drain", "node-1", "--ignore-daemonsets")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of the command line")
    parser.add_argument("inputs", type=Path, help="the folder that scripts/bench fills")
    options = parser.parse_args()
    program, inputs = options.program.resolve(), options.inputs

    small, large = best_of(program, [*DRAIN, "-f", inputs / "500.json"], [*DRAIN, "-f", inputs / "5000.json"])
    bar = draws_bar(program, inputs / "500.json")
    row(
        "150,000 pods on the command line",
        "under 600 MB, with a progress bar",
        large.megabytes < 600 and bar,
        f"{large.megabytes:.0f} MB, {large.seconds:.1f} s, {'with' if bar else 'without'} a bar",
    )
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    row(
        "500 to 5,000 nodes, reading and one drain",
        "12 times the time and memory",
        max(time, memory) <= 12,
        f"{time:.1f} times the time, {memory:.1f} times the memory",
    )

    drain, plan = best_of(
        program,
        [*DRAIN, "-f", inputs / "500.yaml"],
        ["plan", "--all", "--ignore-daemonsets", "-f", inputs / "500.yaml"],
    )
    row(
        "`plan --all` on 500 nodes, from YAML",
        "3 times one drain",
        plan.seconds <= 3 * drain.seconds,
        f"{plan.seconds:.1f} s against {drain.seconds:.1f} s: {plan.seconds / drain.seconds:.1f} times",
    )


def best_of(program: Path, *commands: Sequence[str | Path]) -> list[Run]:
    """The quickest run of each command. They take turns, so that other work on the machine slows them alike."""
    rounds = [[run(program, [*command, "--complete"]) for command in commands] for _ in range(RUNS)]
    for failed in (done for runs in rounds for done in runs if done.status != 0):
        sys.exit(f"exit status {failed.status}: {failed.output[:500]}")
    return [min(runs, key=lambda done: done.seconds) for runs in zip(*rounds)]


def draws_bar(program: Path, file: Path) -> bool:
    screen, terminal = os.openpty()

    def watch() -> bytes:
        seen = b""
        # Linux ends a terminal's output with an error.
        with suppress(OSError):
            while more := os.read(screen, 4096):
                seen += more
        return seen

    with ThreadPoolExecutor() as pool:
        seen = pool.submit(watch)
        run(program, [*DRAIN, "-f", file], terminal=terminal)
        os.close(terminal)
        return seen.result().count(b"Reading ") > 1


if __name__ == "__main__":
    main()
