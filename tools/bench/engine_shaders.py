"""MiniEngine's compute shaders, against dxc."""

import os
import re
import statistics
import subprocess
from pathlib import Path

from measure import Command, MissingPeerError, Row, compare, measure, run_once

PROFILE = ["-T", "cs_6_2", "-E", "main"]


def require(variable: str) -> Path:
    path = Path(os.environ.get(variable) or "")
    if not path.name or not path.exists():
        raise MissingPeerError(f"${variable} is not set to a path that exists")
    return path


def list_shaders(conformance: Path) -> list[Path]:
    listing = conformance / "engine.txt"
    if not listing.exists():
        raise MissingPeerError(f"there is no {listing}")
    lines = [line for line in listing.read_text().splitlines() if line and line[0] != "#"]
    return [require("MINIENGINE") / line.split()[0] for line in lines]


def count_instructions(dxc: Path, container: Path) -> int:
    listing = subprocess.check_output([dxc, "-dumpbin", container], text=True)
    bodies = re.findall(r"^define .*?^}", listing, flags=re.M | re.S)
    return len(re.findall(r"^  [^ \]]", "".join(bodies), flags=re.M))


def measure_engine_shaders(tool: Path, conformance: Path, work: Path, repeats: int) -> list[Row]:
    dxc, clang = require("DXC"), require("CLANG23")
    inputs: list[Path] = []
    singles: list[Command] = []
    for index, shader in enumerate(list_shaders(conformance)):
        ir = work / f"{index}-{shader.stem}.ll"
        run_once([conformance / "frontend.py", shader, "--clang", clang, "-o", ir, *PROFILE])
        inputs.append(ir)
        singles += [
            [tool, "--legalize", ir, "-o", ir.with_suffix(".dxil")],
            [dxc, *PROFILE, shader, "-Fo", ir.with_suffix(".cso")],
            [dxc, *PROFILE, shader, "-fcgl"],
        ]

    # All are in each round, since a shared machine's speed drifts within seconds.
    batch: Command = [tool, "--legalize", *inputs, "--emit=container", "--output-dir", work / "all"]
    one, two, *costs = measure([[*batch, "-j1"], [*batch, "-j2"], *singles], repeats)
    ours, whole, front_end = (sum(cost.processor_ms for cost in costs[i::3]) for i in range(3))
    our_sizes, their_sizes = (
        [count_instructions(dxc, ir.with_suffix(suffix)) for ir in inputs]
        for suffix in (".dxil", ".cso")
    )
    shaders = f"{len(inputs)} engine shaders"
    return [
        compare(f"{shaders}, a process each; all of `dxc`", ours, whole, "ms", 0.5),
        compare(
            f"{shaders} in one call; `dxc` after its front end",
            one.processor_ms,
            whole - front_end,
            "ms",
            1.0,
        ),
        Row(
            f"{shaders} with `-j 2`; with `-j 1` (speed-up by the clock)",
            f"{two.clock_ms:.1f} ms",
            f"{one.clock_ms:.1f} ms",
            one.clock_ms / two.clock_ms,
            1.7,
            higher_is_better=True,
        ),
        Row(
            "Instructions in those containers; `dxc`'s (median ratio)",
            str(sum(our_sizes)),
            str(sum(their_sizes)),
            statistics.median(a / b for a, b in zip(our_sizes, their_sizes, strict=True)),
            1.1,
        ),
    ]
