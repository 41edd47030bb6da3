"""Writes a module as a container, reads that, and writes what was read in every format.

usage: round_trip.py SCRATCH_DIR MODULE

Each format must give the same container again. Leaves read.mlir and read.ll for a test to check.
"""

import subprocess
import sys
from pathlib import Path


def convert(source: Path, target: Path) -> Path:
    subprocess.run(["dxil-opt", source, "-o", target], check=True)
    return target


def main(scratch_dir: str, module: str) -> None:
    scratch = Path(scratch_dir)
    scratch.mkdir(parents=True, exist_ok=True)
    first = convert(Path(module), scratch / "first.dxil")
    expected = convert(first, scratch / "second.dxil").read_bytes()
    for extension in ("mlir", "mlirbc", "ll", "bc", "dxil"):
        read = convert(first, scratch / f"read.{extension}")
        if convert(read, scratch / f"from-{extension}.dxil").read_bytes() != expected:
            sys.exit(f"{read} gives another container")


if __name__ == "__main__":
    main(*sys.argv[1:])
