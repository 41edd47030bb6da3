"""The rows that compare with dxc, on the shaders of Microsoft's samples."""

import statistics
from dataclasses import dataclass
from pathlib import Path

from listing import count_instructions, disassemble
from measure import Command, Cost, Row, compare, measure, median_ms, run_once, take_turns
from shaders import Shader, compile_to_ir, list_engine_shaders, list_graphics_shaders, require

BATCH_PLACES = 5


@dataclass(frozen=True)
class Compiled:
    shader: Shader
    ir: Path
    ours: Path
    theirs: Path


def compile_all(tool: Path, dxc: Path, shaders: list[Shader], work: Path) -> list[Compiled]:
    clang = require("CLANG23")
    results = []
    for index, shader in enumerate(shaders):
        ir, ours, theirs = (work / f"{index}.{suffix}" for suffix in ("ll", "dxil", "cso"))
        run_once([dxc, *shader.arguments, "-Fo", theirs])
        ir.write_text(compile_to_ir(shader, clang, dxc, theirs))
        run_once([tool, "--legalize", ir, "-o", ours])
        results.append(Compiled(shader, ir, ours, theirs))
    return results


def legalize_all(tool: Path, compiled: list[Compiled], threads: int) -> Command:
    inputs = [item.ir for item in compiled]
    return [tool, "--legalize", *inputs, "--emit=container", "--output-dir=out", f"-j{threads}"]


def measure_time(
    tool: Path, dxc: Path, compiled: list[Compiled], label: str, repeats: int
) -> list[Row]:
    # A machine's speed drifts within seconds, so the batch runs at several places in the list.
    batch = legalize_all(tool, compiled, 1)
    stride = 1 + len(compiled) // BATCH_PLACES
    batches: list[Cost] = []
    ours = whole = after_front_end = 0.0
    for index, item in enumerate(compiled):
        if index % stride == stride // 2:
            batches += take_turns([batch], repeats)[0]
        commands: list[Command] = [
            [tool, "--legalize", item.ir, "-o", "out.dxil"],
            [dxc, *item.shader.arguments, "-Fo", "out.dxil"],
            [dxc, *item.shader.arguments, "-fcgl"],
        ]
        our_runs, whole_runs, front_end_runs = take_turns(commands, repeats)
        ours += median_ms(our_runs)
        whole += median_ms(whole_runs)
        # Neighbouring runs share their noise, which subtracting them cancels.
        after_front_end += statistics.median(
            all_of_it.processor_ms - front_end.processor_ms
            for all_of_it, front_end in zip(whole_runs, front_end_runs, strict=True)
        )
    in_one_call = f"{label} in one call; `dxc` after its front end"
    return [
        compare(f"{label}, a process each; all of `dxc`", ours, whole, "ms", 0.35),
        compare(in_one_call, median_ms(batches), after_front_end, "ms", 0.5),
    ]


def measure_threads(tool: Path, compiled: list[Compiled], label: str, repeats: int) -> Row:
    commands = [legalize_all(tool, compiled, threads) for threads in (1, 2)]
    take_turns(commands, 1)  # Warms the caches and both cores.
    one, two = ([run.clock_ms for run in runs] for runs in take_turns(commands, 4 * repeats))
    return Row(
        f"{label} with `-j 2`; with `-j 1` (speed-up by the clock)",
        f"{statistics.median(two):.1f} ms",
        f"{statistics.median(one):.1f} ms",
        statistics.median(slow / fast for slow, fast in zip(one, two, strict=True)),
        1.7,
        higher_is_better=True,
    )


def compare_sizes(label: str, sizes: dict[str, tuple[int, int]]) -> list[Row]:
    """`sizes` has our count and dxc's for each shader's name."""

    def make_row(work: str, ours: int, theirs: int, target: float) -> Row:
        return Row(work, str(ours), str(theirs), ours / theirs, target)

    ours, theirs = map(sum, zip(*sizes.values(), strict=True))
    worst = max(sizes, key=lambda name: sizes[name][0] / sizes[name][1])
    return [
        make_row(f"Instructions of {label}; `dxc`'s", ours, theirs, 1),
        make_row(f"Instructions of the worst of them, {worst}; `dxc`'s", *sizes[worst], 1.3),
    ]


def measure_size(dxc: Path, compiled: list[Compiled], label: str) -> list[Row]:
    def count(container: Path) -> int:
        return count_instructions(disassemble(dxc, container))

    sizes = {item.shader.name: (count(item.ours), count(item.theirs)) for item in compiled}
    return compare_sizes(label, sizes)


def measure_engine(tool: Path, work: Path, repeats: int) -> list[Row]:
    dxc = require("DXC")
    compiled = compile_all(tool, dxc, list_engine_shaders(), work)
    label = f"{len(compiled)} engine shaders"
    return [
        *measure_time(tool, dxc, compiled, label, repeats),
        measure_threads(tool, compiled, label, repeats),
        *measure_size(dxc, compiled, label),
    ]


def measure_graphics(tool: Path, work: Path, repeats: int) -> list[Row]:
    dxc = require("DXC")
    compiled = compile_all(tool, dxc, list_graphics_shaders(), work)
    label = f"{len(compiled)} vertex and pixel shaders"
    return [*measure_time(tool, dxc, compiled, label, repeats), *measure_size(dxc, compiled, label)]


def measure_containers(tool: Path, work: Path, repeats: int) -> list[Row]:
    dxc, container = require("DXC"), work / "in.cso"
    shaders = list_engine_shaders() + list_graphics_shaders()
    commands: list[Command] = [[tool, container, "-o", "out.dxil"], [dxc, "-dumpbin", container]]
    costs = []
    for shader in shaders:
        run_once([dxc, *shader.arguments, "-Fo", container])
        costs.append(measure(commands, repeats))
    ours, theirs = map(sum, zip(*costs, strict=True))
    work_done = f"{len(shaders)} of `dxc`'s containers read and written again; `dxc -dumpbin`"
    return [compare(work_done, ours, theirs, "ms", 0.5)]
