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
    inputs, ours, whole, back_end, our_sizes, their_sizes = [], [], [], [], [], []
    for index, shader in enumerate(list_shaders(conformance)):
        ir = work / f"{index}-{shader.stem}.ll"
        our_output, their_output = ir.with_suffix(".dxil"), ir.with_suffix(".cso")
        run_once([conformance / "frontend.py", shader, "--clang", clang, "-o", ir, *PROFILE])
        commands: list[Command] = [
            [tool, "--legalize", ir, "-o", our_output],
            [dxc, *PROFILE, shader, "-Fo", their_output],
            [dxc, *PROFILE, shader, "-fcgl"],
        ]
        our_cost, their_cost, front_end = measure(commands, repeats)
        inputs.append(ir)
        ours.append(our_cost.processor_ms)
        whole.append(their_cost.processor_ms)
        back_end.append(their_cost.processor_ms - front_end.processor_ms)
        our_sizes.append(count_instructions(dxc, our_output))
        their_sizes.append(count_instructions(dxc, their_output))

    batch: Command = [tool, "--legalize", *inputs, "--emit=container", "--output-dir", work / "all"]
    one, two = measure([[*batch, "-j1"], [*batch, "-j2"]], repeats)
    shaders = f"{len(inputs)} engine shaders"
    return [
        compare(f"{shaders}, a process each; all of `dxc`", sum(ours), sum(whole), "ms", 0.5),
        compare(
            f"{shaders} in one call; `dxc` after its front end",
            one.processor_ms,
            sum(back_end),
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
