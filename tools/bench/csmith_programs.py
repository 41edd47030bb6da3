"""Large random C programs at -O0, against LLVM's own passes."""

import itertools
import shutil
import subprocess
from pathlib import Path

from measure import Command, MissingPeerError, Row, compare, find_peak_mib, measure

PROGRAMS = 5
FEWEST_LINES = 10000
INCLUDE = Path("/usr/include/csmith")

# Csmith's own header needs a C library, and a shader has none.
HEADER = """
#include <float.h>
#include <limits.h>
#include <stdint.h>
#define STATIC static
#define FUNC_NAME(name) (safe_##name)
#define UNDEFINED(value) (value)
#define LOG_EXEC
#define LOG_INDEX
#include "safe_math.h"
static uint64_t digest;
#define transparent_crc(value, name, print) (digest = (digest ^ (value)) * 1099511628211)
#define crc32_gentab()
#define platform_main_begin()
#define platform_main_end(crc, print) return digest
#define printf(...) 0
"""


def generate(seed: int, work: Path) -> str:
    csmith = ["csmith", "--seed", str(seed)]
    csmith += ["--no-pointers", "--no-volatiles", "--no-argc"]
    source = subprocess.check_output(csmith, cwd=work, text=True)
    source = source.replace('#include "csmith.h"', HEADER)
    source = source.replace("int main (void)", "uint64_t run(void)")
    clang = ["clang-22", "-cc1", "-triple", "dxilv1.3-pc-shadermodel6.3-library", "-emit-llvm"]
    clang += ["-disable-O0-optnone", "-ffreestanding", "-w", "-Wno-implicit-function-declaration"]
    clang += [f"-I{INCLUDE}", "-o", "-"]
    return subprocess.check_output(clang, input=source, text=True)


def measure_csmith(tool: Path, opt: str, work: Path, repeats: int) -> list[Row]:
    if not shutil.which("csmith") or not INCLUDE.exists():
        raise MissingPeerError("csmith or its headers are not installed")
    programs = (generate(seed, work) for seed in itertools.count(1))
    large = (program for program in programs if program.count("\n") > FEWEST_LINES)
    path = work / "csmith.ll"
    commands: list[Command] = [
        [tool, "--legalize", path, "-o", "out.dxil"],
        [opt, "-passes=always-inline,scalarizer,sroa,gvn", path, "-o", "out.bc"],
    ]
    costs, peaks = [], []
    for program in itertools.islice(large, PROGRAMS):
        path.write_text(program)
        costs.append(measure(commands, repeats))
        peaks.append([find_peak_mib(command) for command in commands])
    work_done = f"{PROGRAMS} Csmith programs; `opt`'s scalar passes"
    our_ms, their_ms = (sum(side) for side in zip(*costs, strict=True))
    our_mib, their_mib = (max(side) for side in zip(*peaks, strict=True))
    return [
        compare(work_done, our_ms, their_ms, "ms", 1.2),
        compare(f"{work_done} (peak memory)", our_mib, their_mib, "MiB", 2),
    ]
