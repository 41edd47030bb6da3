"""Measures speed and code size, and writes the table of docs/performance.md.

The rows on shaders need $DXC (an optimized build), $CLANG23 and $SAMPLES, a
checkout of microsoft/DirectX-Graphics-Samples. For the engine shaders,
$MINIENGINE may name its MiniEngine folder instead. The page is written only if
no row was skipped.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import shapes
from csmith_programs import measure_csmith
from measure import Command, CommandError, MissingPeerError, Row, compare, find_peak_mib, measure
from shader_rows import measure_containers, measure_engine, measure_graphics

SOURCE = Path(__file__).resolve().parents[2]
PAGE = SOURCE / "docs/performance.md"


def find_opt() -> str:
    opt = shutil.which("opt-22")
    if not opt:
        raise MissingPeerError("opt-22 is not on the PATH")
    return opt


def legalize(tool: Path, path: Path, text: str) -> Command:
    path.write_text(text)
    return [tool, "--legalize", path, "-o", "out.dxil"]


def measure_start(tool: Path, work: Path, repeats: int) -> list[Row]:
    path = work / "empty.ll"
    verify: Command = [find_opt(), "-passes=verify", path, "-o", "out.bc"]
    ours, peer = measure([legalize(tool, path, shapes.empty()), verify], 10 * repeats)
    work_done = "An empty shader; `opt -passes=verify`"
    return [compare(work_done, ours, peer, "ms", 0.4)]


def measure_growth(tool: Path, work: Path, repeats: int) -> list[Row]:
    rows = []
    for name, shape, size in shapes.SHAPES:
        commands = [legalize(tool, work / f"{n}.ll", shape(n)) for n in (10 * size, size)]
        large, small = measure(commands, repeats)
        work_done = f"Ten times the input: {name}, {10 * size:,} steps; {size:,}"
        rows.append(compare(work_done, large, small, "ms", 12))
        large_mib, small_mib = map(find_peak_mib, commands)
        rows.append(compare(f"{work_done} (peak memory)", large_mib, small_mib, "MiB", 12))
    return rows


def format_table(rows: list[Row]) -> str:
    lines = [
        "| Work; compared with | Ours | Other | Ratio | Target | Met |",
        "| --- | ---: | ---: | ---: | ---: | --- |",
    ]
    for row in rows:
        target = f"{'≥' if row.higher_is_better else '≤'} {row.target:g}"
        cells = [row.work, row.ours, row.peer, f"{row.ratio:.2f}", target]
        lines.append(f"| {' | '.join(cells)} | {'yes' if row.met else '**no**'} |")
    return "\n".join(lines)


def write_page(table: str, repeats: int) -> None:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else os.uname().machine}"
    conditions = f"with `--repeats={repeats}`, at a load average of {os.getloadavg()[1]:.1f}"
    before, start, rest = PAGE.read_text().partition("<!-- measured -->")
    _, end, after = rest.partition("<!-- end -->")
    PAGE.write_text(
        f"{before}{start}\nMeasured on {machine},\n{conditions}.\n\n{table}\n{end}{after}"
    )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/dev bench", description=__doc__)
    parser.add_argument(
        "groups", nargs="*", help="any of engine, graphics, containers, start, csmith and growth"
    )
    parser.add_argument("--build", type=Path, default=SOURCE / "build")
    parser.add_argument("--repeats", type=int, default=5, help="runs to take the median of")
    # Ignored, but released.
    parser.add_argument("--conformance", help=argparse.SUPPRESS)
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    tool, repeats = arguments.build.absolute() / "bin/dxil-opt", arguments.repeats
    groups: dict[str, Callable[[Path], list[Row]]] = {
        "engine": lambda work: measure_engine(tool, work, repeats),
        "graphics": lambda work: measure_graphics(tool, work, repeats),
        "containers": lambda work: measure_containers(tool, work, repeats),
        "start": lambda work: measure_start(tool, work, repeats),
        "csmith": lambda work: measure_csmith(tool, find_opt(), work, repeats),
        "growth": lambda work: measure_growth(tool, work, repeats),
    }
    if unknown := set(arguments.groups) - set(groups):
        sys.exit(f"there is no group named {', '.join(sorted(unknown))}")

    rows, measured = [], set()
    for name in arguments.groups or groups:
        try:
            with tempfile.TemporaryDirectory() as work:
                rows += groups[name](Path(work))
            measured.add(name)
        except MissingPeerError as reason:
            print(f"skipped {name}: {reason}")
        except CommandError as error:
            sys.exit(f"failed: {error}")
    print(format_table(rows))
    if measured == set(groups):
        write_page(format_table(rows), repeats)
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
