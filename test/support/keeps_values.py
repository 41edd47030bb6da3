"""Checks with lli that random functions return the same values once legalized."""

import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

from random_functions import FunctionWriter

FUNCTIONS = 12
STEPS = 12
EDGES = [0, 1, 127, 128, 255, 2**15, 2**31 - 1, 2**31, 2**32 - 1]

# The integer operations of DXIL by opcode, on %x, %y and %z of type T.
FROM_TOP = "%n = call T @llvm.ctlz(T %w, i1 false)\n"
OR_NONE = "%none = icmp eq T %w, 0\n%r = select i1 %none, T -1, T %n"
DX_OPS = {
    30: "%r = call T @llvm.bitreverse(T %x)",
    31: "%r = call T @llvm.ctpop(T %x)",
    32: "%w = or T %x, 0\n%n = call T @llvm.cttz(T %w, i1 false)\n" + OR_NONE,
    33: "%w = or T %x, 0\n" + FROM_TOP + OR_NONE,
    34: "%not = xor T %x, -1\n%w = call T @llvm.smax(T %x, T %not)\n" + FROM_TOP + OR_NONE,
    37: "%r = call T @llvm.smax(T %x, T %y)",
    38: "%r = call T @llvm.smin(T %x, T %y)",
    39: "%r = call T @llvm.umax(T %x, T %y)",
    40: "%r = call T @llvm.umin(T %x, T %y)",
    48: "%m = mul T %x, %y\n%r = add T %m, %z",
    49: "%m = mul T %x, %y\n%r = add T %m, %z",
}


def define_dx_op(opcode: int, result: str, type: str, operands: int) -> str:
    parameters = ", ".join(f"T %{name}" for name in "xyz"[:operands])
    resize = "bitcast" if result == type else "trunc" if type == "i64" else "sext"
    body = f"{DX_OPS[opcode]}\n%result = {resize} T %r to {result}\nret {result} %result"
    return f"define {result} @op{opcode}.T({parameters}) {{\n{body}\n}}\n".replace("T", type)


def port_to_host(legalized: str) -> str:
    definitions = set()

    def replace_call(call: re.Match[str]) -> str:
        result, type, opcode, operands = call.groups()
        definitions.add(define_dx_op(int(opcode), result, type, operands.count(",") + 1))
        return f"{result} @op{opcode}.{type}({operands})"

    text = re.sub(r"^target .*", "", legalized, flags=re.M)
    text = re.sub(r"(i\d+) @dx\.op\.\w+\.(i\d+)\(i32 (\d+), ([^)]*)\)", replace_call, text)
    return text + "".join(sorted(definitions))


def write_main(calls: list[str]) -> str:
    lines = ['@format = constant [4 x i8] c"%u\\0A\\00"', "declare i32 @printf(ptr, ...)"]
    lines.append("define i32 @main() {")
    for index, call in enumerate(calls):
        lines.append(f"  %r{index} = call i32 {call}")
        lines.append(f"  call i32 (ptr, ...) @printf(ptr @format, i32 %r{index})")
    return "\n".join([*lines, "  ret i32 0", "}"])


def run(program: str, calls: list[str]) -> list[str]:
    command = ["lli", "-O0", "--jit-kind=mcjit"]
    return subprocess.check_output(command, input=program + write_main(calls), text=True).split()


def any_argument(rng: random.Random) -> str:
    return f"i32 {rng.choice(EDGES) if rng.random() < 0.3 else rng.getrandbits(32)}"


def check(seed: int, arguments: argparse.Namespace, flags: list[str]) -> bool:
    rng = random.Random(seed)
    names = [f"f{index}" for index in range(FUNCTIONS)]
    program = "".join(
        FunctionWriter(rng, arguments.vectors, arguments.memory).write(name, STEPS)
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
    results = zip(calls, run(program, calls), run(port_to_host(legalized), calls), strict=True)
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
    arguments, flags = parser.parse_known_args()
    first, last = arguments.seeds
    verdicts = [check(seed, arguments, flags) for seed in range(first, last + 1)]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
