"""What a wave operation gives to one lane."""

import math
import operator
from collections.abc import Callable
from functools import reduce

from executor.numbers import JUNK, from_real, to_real, to_signed
from executor.port import width

OPCODES = {110, *range(113, 124), 135, 136}
PREFIXES = {121, 136}


def combine(values: list[int], scalar: str, kind: int, is_unsigned: int) -> int:
    bits = width(scalar)
    reductions: list[Callable[[list[float]], float]] = [sum, math.prod, min, max]
    if scalar[0] != "i":
        return from_real(reductions[kind]([to_real(value, bits) for value in values]), bits)
    return int(reductions[kind]([v if is_unsigned else to_signed(v, bits) for v in values]))


def compute(
    opcode: int, scalar: str, lane: int, active: dict[int, int], options: list[int]
) -> list[int]:
    """`active` has the value of each active lane, in order; `options` the other arguments."""
    values = [value for other, value in active.items() if other < lane or opcode not in PREFIXES]
    match opcode:
        case 110:  # WaveIsFirstLane
            return [lane == min(active)]
        case 113:  # WaveAnyTrue
            return [any(values)]
        case 114:  # WaveAllTrue
            return [all(values)]
        case 115 if scalar[0] == "i":  # WaveActiveAllEqual
            return [len(set(values)) == 1]
        case 115:
            reals = [to_real(value, width(scalar)) for value in values]
            return [all(real == reals[0] for real in reals)]
        case 116:  # WaveActiveBallot
            ballot = sum(value << other for other, value in active.items())
            return [ballot >> shift for shift in range(0, 128, 32)]
        case 117:  # WaveReadLaneAt
            return [active.get(options[0], JUNK)]
        case 118:  # WaveReadLaneFirst
            return values[:1]
        case 119 | 121:  # WaveActiveOp, WavePrefixOp
            return [combine(values, scalar, options[0], options[1])]
        case 120:  # WaveActiveBit
            return [reduce([operator.and_, operator.or_, operator.xor][options[0]], values)]
        case 122:  # QuadReadLaneAt
            return [active.get(lane & ~3 | options[0], JUNK)]
        case 123:  # QuadOp
            return [active.get(lane ^ (options[0] + 1), JUNK)]
        case _:  # WaveAllBitCount, WavePrefixBitCount
            return [sum(values)]
