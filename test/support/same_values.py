"""Checks with lli that each function of a file returns the same once legalized.

A function takes scalars and returns a scalar or a struct of them; any other is
left out. Each is called on edge values and random ones, so it must be defined
for all arguments. All NaNs count as equal.
"""

import argparse
import itertools
import math
import random
import re
import struct
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import host

CALLS = 600
FLOATS = {"half": "e", "float": "f", "double": "d"}
REALS = [0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 255.5, 65504.0, math.inf, math.nan]


class Function(NamedTuple):
    name: str
    parameters: list[str]
    result: str

    @property
    def fields(self) -> list[str]:
        return re.findall(r"\w+", self.result)


def width(type: str) -> int:
    return 8 * struct.calcsize(FLOATS[type]) if type in FLOATS else int(type[1:])


def words(type: str) -> int:
    return -(-width(type) // 64)


def to_bits(type: str, real: float) -> int:
    return int.from_bytes(struct.pack("<" + FLOATS[type], real), "little")


def to_real(type: str, bits: int) -> float:
    return float(struct.unpack("<" + FLOATS[type], bits.to_bytes(width(type) // 8, "little"))[0])


def edges(type: str) -> list[int]:
    top = 1 << (width(type) - 1)
    if type in FLOATS:
        sizes = [1, to_bits(type, math.inf) - 1, *(to_bits(type, real) for real in REALS)]
        return sizes + [size | top for size in sizes]
    near = [0, top, 1 << width(type) // 2, width(type), width(type) // 2]
    return sorted({(value + step) % (2 * top) for value in near for step in (-1, 0, 1)})


def any_value(type: str, rng: random.Random) -> int:
    if type in FLOATS and rng.random() < 0.5:
        return to_bits(type, rng.uniform(-8, 8))
    bits = rng.getrandbits(width(type))
    return rng.choice([bits, bits >> rng.randrange(width(type)), rng.choice(edges(type))])


def choose_arguments(function: Function) -> list[tuple[int, ...]]:
    rng = random.Random(function.name)
    corners = list(itertools.product(*map(edges, function.parameters)))
    chosen = rng.sample(corners, min(len(corners), CALLS // 2))
    while len(chosen) < CALLS:
        chosen.append(tuple(any_value(type, rng) for type in function.parameters))
    return chosen


def write_wrapper(function: Function) -> str:
    """A function that passes everything in words, so its signature stays as it is."""
    lines = [f"define void @words.{function.name}(ptr %in, ptr %out) {{"]
    offset = 0
    for n, type in enumerate(function.parameters):
        lines += [f"%in{n} = getelementptr i64, ptr %in, i32 {offset}"]
        lines += [f"%a{n} = load {type}, ptr %in{n}, align 8"]
        offset += words(type)
    arguments = ", ".join(f"{type} %a{n}" for n, type in enumerate(function.parameters))
    lines += [f"%r = call {function.result} @{function.name}({arguments})"]
    offset = 0
    for n, type in enumerate(function.fields):
        whole = function.result
        part = f"bitcast {type} %r to {type}" if type == whole else f"extractvalue {whole} %r, {n}"
        lines += [f"%r{n} = {part}", f"%out{n} = getelementptr i64, ptr %out, i32 {offset}"]
        lines += [f"store {type} %r{n}, ptr %out{n}, align 8"]
        offset += words(type)
    return "\n".join([*lines, "ret void", "}\n"])


DRIVER = r"""
@host.format = constant [6 x i8] c"%llu\0A\00"
declare i32 @printf(ptr, ...)
define void @host.each(ptr %function, ptr %table, i32 %inputs, i32 %outputs) {
entry:
  %out = alloca [64 x i64]
  br label %call
call:
  %row = phi i32 [ 0, %entry ], [ %next, %called ]
  %first = mul i32 %row, %inputs
  %in = getelementptr i64, ptr %table, i32 %first
  call void %function(ptr %in, ptr %out)
  br label %print
print:
  %column = phi i32 [ 0, %call ], [ %right, %print ]
  %place = getelementptr i64, ptr %out, i32 %column
  %word = load i64, ptr %place
  call i32 (ptr, ...) @printf(ptr @host.format, i64 %word)
  %right = add i32 %column, 1
  %more = icmp ult i32 %right, %outputs
  br i1 %more, label %print, label %called
called:
  %next = add i32 %row, 1
  %again = icmp ult i32 %next, CALLS
  br i1 %again, label %call, label %done
done:
  ret void
}
""".replace("CALLS", str(CALLS))


def write_main(functions: list[Function]) -> str:
    tables, calls = [], []
    for function in functions:
        data = [
            f"i64 {value >> 64 * word & 2**64 - 1}"
            for row in choose_arguments(function)
            for type, value in zip(function.parameters, row, strict=True)
            for word in range(words(type))
        ]
        table = f"@table.{function.name}"
        tables.append(f"{table} = constant [{len(data)} x i64] [{', '.join(data)}]")
        sizes = f"i32 {len(data) // CALLS}, i32 {sum(map(words, function.fields))}"
        calls.append(f"call void @host.each(ptr @words.{function.name}, ptr {table}, {sizes})")
    return "\n".join([DRIVER, *tables, "define i32 @main() {", *calls, "ret i32 0", "}"])


def agree(type: str, old: int, new: int, tolerance: float) -> bool:
    if old == new or type not in FLOATS:
        return old == new
    a, b = to_real(type, old), to_real(type, new)
    if math.isnan(a) or math.isnan(b):
        return math.isnan(a) and math.isnan(b)
    same_sign = math.copysign(1, a) == math.copysign(1, b)
    return same_sign and tolerance > 0 and math.isclose(a, b, rel_tol=tolerance, abs_tol=1e-37)


def compare(functions: list[Function], old: list[str], new: list[str], tolerance: float) -> bool:
    outputs = iter(zip(old, new, strict=True))
    wrong: dict[str, str] = {}
    for function in functions:
        for row, type in itertools.product(choose_arguments(function), function.fields):
            pairs = list(itertools.islice(outputs, words(type)))
            before, after = (
                sum(int(word) << 64 * n for n, word in enumerate(side)) % 2 ** width(type)
                for side in zip(*pairs, strict=True)
            )
            if not agree(type, before, after, tolerance):
                call = f"{function.name}({', '.join(map(hex, row))})"
                wrong.setdefault(function.name, f"{call} is {before:#x}, but becomes {after:#x}")
    print("\n".join(wrong.values()) or f"{len(functions)} functions keep their values")
    return not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to dxil-opt.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--keep", type=Path, required=True, help="the prefix of the files made")
    parser.add_argument("--tolerance", type=float, default=0, help="relative, for floats")
    arguments, flags = parser.parse_known_args()
    text = arguments.file.read_text()
    functions = [
        Function(name, re.findall(r"(\w+) %", parameters), result)
        for result, name, parameters in re.findall(
            r"^define (\w+|\{[\w, ]+\}) @(\w+)\(([^)]*)\)", text, re.M
        )
        if "ptr" not in parameters
    ]
    program = text + "".join(map(write_wrapper, functions))
    path = arguments.keep.with_name(arguments.keep.name + ".words.ll")
    path.write_text(program)
    legalize = ["dxil-opt", "--legalize", "--profile=lib_6_3", *flags, str(path)]
    legalized = subprocess.check_output([*legalize, "--emit=llvm"], text=True)
    subprocess.check_call([*legalize, "-o", path.with_suffix(".dxil")])
    driver = write_main(functions)
    old, new = host.run(program + driver), host.run(legalized + driver)
    return 0 if functions and compare(functions, old, new, arguments.tolerance) else 1


if __name__ == "__main__":
    sys.exit(main())
