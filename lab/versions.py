#!/usr/bin/env python3
"""Compares recordings made on another version of Kubernetes, and keeps those in which the version matters."""

import argparse
import shutil
from pathlib import Path

from agree import Comparison
from recording import VERSIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the drainplan command line")
    parser.add_argument("version", help="such as 1.29")
    parser.add_argument("recordings", type=Path, help="the folder that `scripts/record --out` filled")
    options = parser.parse_args()
    program, kept = options.program.resolve(), VERSIONS / options.version
    folders = [file.parent for file in sorted(options.recordings.glob("*/expected.json"))]
    if not folders:
        parser.error(f"no recording in {options.recordings}")
    agreeing = []
    for folder in folders:
        if found := Comparison(program, folder, options.version).differences():
            print(folder.name, *found, sep="\n    ")
        else:
            agreeing.append(folder)
    differing = [folder for folder in agreeing if Comparison(program, folder, "1.34").differences()]
    for folder in differing:
        shutil.copytree(folder, kept / folder.name, dirs_exist_ok=True)
    print(f"{len(agreeing)} of {len(folders)} recordings agree; {len(differing)} differ from 1.34, and are in {kept}")


if __name__ == "__main__":
    main()
