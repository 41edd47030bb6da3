"""Buffers, textures and groupshared objects."""

import math
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from executor import ExecutionError
from executor.numbers import JUNK, to_signed

# An operation gives its results at the end. Wherever it yields, other threads may run.
Steps = Generator[Any, Any, list[int]]

# In the order of AtomicBinOp's kinds, by the names that `atomicrmw` has for them.
ATOMICS = ["add", "and", "or", "xor", "min", "max", "umin", "umax", "xchg"]
COORDINATES = {
    **{"texture_1d": 1, "texture_2d": 2, "texture_3d": 3},
    **{"texture_1d_array": 2, "texture_2d_array": 3},
}


class Declaration(NamedTuple):
    """A `dxil.resource`."""

    letter: str
    kind: str
    space: int
    registers: range
    stride: int  # The bytes of an element.
    has_counter: bool


@dataclass
class Memory:
    """Bytes whose reads out of bounds give zero, and whose writes there vanish."""

    data: bytearray
    counter: int = 0
    stride: int = 0  # If not the one that the shader declares.
    extent: list[int] = field(default_factory=list)

    def read(self, address: int, size: int) -> int:
        inside = address + size <= len(self.data)
        return int.from_bytes(self.data[address : address + size], "little") if inside else 0

    def write(self, address: int, size: int, bits: int) -> None:
        if address + size <= len(self.data):
            self.data[address : address + size] = (bits % 256**size).to_bytes(size, "little")

    def load(self, address: int, size: int, count: int) -> Steps:
        """Only a word moves at once, so a longer value can be torn."""
        values = [0] * count
        for n in range(count):
            for start in range(0, size, 4):
                yield
                values[n] |= self.read(address + n * size + start, min(size, 4)) << 8 * start
        return values

    def store(self, address: int, size: int, values: list[int]) -> Steps:
        for n, value in enumerate(values):
            for start in range(0, size, 4):
                yield
                self.write(address + n * size + start, min(size, 4), value >> 8 * start)
        return []

    def update(self, address: int, size: int, kind: str, value: int) -> Steps:
        yield
        old = self.read(address, size)
        by_sign = sorted([old, value], key=lambda bits: to_signed(bits, 8 * size))
        results = [old + value, old & value, old | value, old ^ value, *by_sign]
        results += [*sorted([old, value]), value]
        self.write(address, size, old - value if kind == "sub" else results[ATOMICS.index(kind)])
        return [old]

    def compare_exchange(self, address: int, size: int, expected: int, value: int) -> Steps:
        yield
        old = self.read(address, size)
        if old == expected:
            self.write(address, size, value)
        return [old, old == expected]


class Resource(NamedTuple):
    declaration: Declaration
    memory: Memory

    @property
    def is_typed(self) -> bool:
        return self.declaration.kind not in ("raw_buffer", "structured_buffer")

    def dimensions(self) -> list[int]:
        kind = self.declaration.kind
        if kind in COORDINATES and len(self.memory.extent) == COORDINATES[kind]:
            return self.memory.extent
        if kind.startswith("texture"):
            raise ExecutionError(f"a {kind} has no model, or is not given its size")
        return [len(self.memory.data) // self.declaration.stride]

    def locate(self, coordinates: list[int], alignment: int) -> int:
        """The address of a scalar. As hardware may, this drops the bits below the alignment."""
        if self.declaration.kind == "raw_buffer":
            return coordinates[0] & -alignment
        if self.declaration.kind == "structured_buffer":
            return coordinates[0] * self.declaration.stride + (coordinates[1] & -alignment)
        extent = self.dimensions()
        axes = list(enumerate(coordinates[: len(extent)]))
        if any(coordinate >= extent[n] for n, coordinate in axes):
            return len(self.memory.data)
        texel = sum(coordinate * math.prod(extent[:n]) for n, coordinate in axes)
        return texel * self.declaration.stride

    def room(self, coordinates: list[int], size: int, wanted: int) -> int:
        """How many of the wanted scalars are in the element."""
        if self.declaration.kind == "structured_buffer":
            return max(0, min(wanted, (self.declaration.stride - coordinates[1]) // size))
        return min(wanted, self.declaration.stride // size) if self.is_typed else wanted

    def load(self, coordinates: list[int], size: int, wanted: int, results: int) -> Steps:
        address = self.locate(coordinates, min(size, 4))
        values = yield from self.memory.load(address, size, self.room(coordinates, size, wanted))
        status = 1
        return [*values, *[JUNK] * (results - len(values) - 1), status]

    def store(self, coordinates: list[int], size: int, values: list[int]) -> Steps:
        count = self.room(coordinates, size, len(values))
        if count < len(values) and not self.is_typed:
            raise ExecutionError("a store leaves its element of a structured buffer")
        return self.memory.store(self.locate(coordinates, min(size, 4)), size, values[:count])
