"""Runs the command line under caps, and says what it cost."""

import os
import resource
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

MEMORY_CAP = 2 << 30


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    seconds: float
    """Of the processor, which other work on the machine disturbs less than the clock."""
    megabytes: float


def run(program: Path, args: Sequence[str | Path], seconds: int = 120, terminal: int | None = None) -> Run:
    """The status is negative if a cap ended it. Standard error goes to `terminal`, or else into the output."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(
            [program, *args],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=terminal or output,
            env={"TERM": "xterm"},
            preexec_fn=cap,
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        return Run(
            child.returncode,
            output.read(1 << 20).decode(errors="replace"),
            usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss * 1024 / 1e6,
        )


def row(what: str, target: str, holds: bool, measured: str) -> None:
    print(f"| {what} | {target} | {measured} | {'yes' if holds else '**no**'} |", flush=True)
