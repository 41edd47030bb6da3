"""Legalizes a compute shader, runs it on the host, and prints its writable resources.

docs/development.md says how to give resources, and what is modelled.
"""

import argparse
import contextlib
import copy
import re
import subprocess
import sys
from pathlib import Path

from executor import ExecutionError, numbers
from executor.device import Device, Shape, name_register
from executor.memory import Declaration, Memory
from executor.port import Port
from executor.schedule import Schedule, Threads

LETTERS = {"srv": "t", "uav": "u", "cbuffer": "b", "sampler": "s"}


def find_declarations(module: str) -> list[Declaration]:
    declarations = []
    pattern = r"dxil\.resource .* (\w+) (\w+) space (\d+) register (\d+) count (\S+)(.*)"
    for group, kind, space, first, count, rest in re.findall(pattern, module):
        known = {name: int(value) for name, value in re.findall(r"(\w+) = (\d+)", rest)}
        end = int(first) + int(count) if count.isdigit() else 2**32
        channels = known.get("components", 1)
        channel = re.search(r"(?:int|float)(16|64)", rest)
        stride = known.get("size") or channels * (int(channel[1]) // 8 if channel else 4)
        declarations.append(
            Declaration(
                LETTERS[group],
                kind,
                int(space),
                range(int(first), end),
                stride=1 if kind == "raw_buffer" else stride,
                has_counter=bool(re.search(r"[{ ]counter[,}]", rest)),
            )
        )
    return declarations


def parse_extent(text: str) -> list[int]:
    return [int(size) for size in text.split("x")]


def parse_resources(settings: list[str]) -> tuple[dict[str, Memory], dict[str, str]]:
    """The contents of each register, and the format that they were given in."""
    bound: dict[str, Memory] = {}
    formats: dict[str, str] = {}
    for setting in settings:
        name, _, value = setting.partition("=")
        register, _, detail = name.partition(".")
        if detail == "counter":
            bound[register].counter = int(value)
        elif detail == "stride":
            bound[register].stride = int(value)
        elif detail == "size":
            bound[register].extent = parse_extent(value)
        else:
            formats[name], _, text = value.partition(":")
            bound[name] = Memory(numbers.parse(formats[name], text))
    return bound, formats


def show(device: Device, formats: dict[str, str]) -> str:
    lines = []
    for name, memory in device.bound.items():
        if name[0] == "u":
            lines.append(f"{name}: {numbers.show(formats[name], memory.data)}")
        if any(
            name == name_register(each.letter, register, each.space)
            for each in device.declarations
            for register in each.registers[: len(device.bound)]
            if each.has_counter
        ):
            lines.append(f"{name}.counter: {memory.counter}")
    return "\n".join(lines)


def execute(arguments: argparse.Namespace, flags: list[str]) -> str:
    legalize = ["dxil-opt", "--legalize", *flags, str(arguments.file)]
    module = subprocess.check_output([*legalize, "--emit=mlir"], text=True)
    code = subprocess.check_output([*legalize, "--emit=llvm"], text=True)
    subprocess.check_call([*legalize, "-o", f"{arguments.keep}.dxil"])
    entry = re.search(r'dxil\.entry @"?([^" ]+)"? compute threads \[(.*?)\]', module)
    if not entry or "target<cs_" not in module:
        raise ExecutionError("the target is no compute shader")

    declarations = find_declarations(module)
    has_arrays = any(len(each.registers) > 1 for each in declarations)
    port = Port(code, entry[1], has_arrays or bool(re.search(r"dxil\.(wave|quad)_", module)))
    shader = Path(f"{arguments.keep}.host.ll")
    shader.write_text(port.text)

    group = [int(size) for size in entry[2].split(",")]
    shape = Shape([*arguments.groups, 1, 1][:3], group, arguments.wave_size)
    bound, formats = parse_resources(arguments.resources)
    outcomes: dict[str, int] = {}
    with contextlib.closing(Threads(shader, port.sites)) as threads:
        for seed in range(arguments.schedules):
            device = Device(shape, declarations, copy.deepcopy(bound), port.shared_sizes)
            Schedule(threads, device).run(seed)
            outcomes.setdefault(show(device, formats), seed)
    if len(outcomes) > 1:
        each = [f"\nschedule {seed}:\n{outcome}" for outcome, seed in outcomes.items()]
        raise ExecutionError("the result depends on the order of the threads" + "".join(each))
    return next(iter(outcomes))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to dxil-opt.")
    parser.add_argument("file", type=Path)
    parser.add_argument("resources", nargs="*", metavar="REGISTER=FORMAT:VALUES")
    parser.add_argument("--keep", type=Path, required=True, help="the prefix of the files made")
    parser.add_argument("--groups", type=parse_extent, default=[1], metavar="XxYxZ")
    parser.add_argument("--wave-size", type=int, default=4)
    parser.add_argument("--schedules", type=int, default=6, help="how many orders must agree")
    # After a flag that it does not know, argparse leaves resources over too.
    arguments, rest = parser.parse_known_args()
    arguments.resources += [word for word in rest if not word.startswith("-")]
    try:
        print(execute(arguments, [word for word in rest if word.startswith("-")]))
    except (ExecutionError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
