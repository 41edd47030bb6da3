"""Checks with lli that random functions return the same values once legalized."""

import argparse
import random
import subprocess
import sys
from pathlib import Path

import host
from random_functions import FunctionWriter
from random_graphs import GraphWriter

FUNCTIONS = 6
STEPS = 12
EDGES = [0, 1, 127, 128, 255, 2**15, 2**31 - 1, 2**31, 2**32 - 1]


def write_main(calls: list[str]) -> str:
    lines = ['@format = constant [4 x i8] c"%u\\0A\\00"', "declare i32 @printf(ptr, ...)"]
    lines.append("define i32 @main() {")
    for index, call in enumerate(calls):
        lines.append(f"  %r{index} = call i32 {call}")
        lines.append(f"  call i32 (ptr, ...) @printf(ptr @format, i32 %r{index})")
    return "\n".join([*lines, "  ret i32 0", "}"])


def run(program: str, calls: list[str]) -> list[str]:
    return host.run(program + write_main(calls))


def any_argument(rng: random.Random) -> str:
    return f"i32 {rng.choice(EDGES) if rng.random() < 0.3 else rng.getrandbits(32)}"


def check(seed: int, arguments: argparse.Namespace, flags: list[str]) -> bool:
    rng = random.Random(seed)
    names = [f"f{index}" for index in range(FUNCTIONS)]
    program = "".join(
        GraphWriter(rng).write(name)
        if arguments.graphs
        else FunctionWriter(rng, arguments.vectors, arguments.memory).write(name, STEPS)
        for name in names
    )
    path = arguments.keep.with_name(f"{arguments.keep.name}.{seed}.ll")
    path.write_text(program)
    legalize = ["dxil-opt", "--legalize", *flags, str(path)]
    legalized = subprocess.check_output([*legalize, "--emit=llvm"], text=True)
    subprocess.check_call([*legalize, "-o", path.with_suffix(".dxil")])

    calls = [
        f"@{name}({', '.join(any_argument(rng) for _ in range(3))})"
        for name in names
        for _ in range(8)
    ]
    results = zip(calls, run(program, calls), run(legalized, calls), strict=True)
    wrong = [
        f"{path}: {call} is {old}, but {new} once legalized"
        for call, old, new in results
        if old != new
    ]
    print("\n".join(wrong) or f"seed {seed}: {len(calls)} values kept")
    return not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to dxil-opt.")
    parser.add_argument("--seeds", nargs=2, type=int, required=True, metavar=("FIRST", "LAST"))
    parser.add_argument("--keep", type=Path, required=True, help="the prefix of the files made")
    parser.add_argument("--vectors", action="store_true")
    parser.add_argument("--memory", action="store_true")
    parser.add_argument("--graphs", action="store_true", help="random control flow instead")
    arguments, flags = parser.parse_known_args()
    first, last = arguments.seeds
    verdicts = [check(seed, arguments, flags) for seed in range(first, last + 1)]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
