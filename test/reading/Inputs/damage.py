"""Writes a damaged copy of a container: damage.py HOW INPUT OUTPUT."""

import struct
import sys
from collections.abc import Callable
from pathlib import Path

PART_COUNT = 28
FIRST_OFFSET = 32
# From the start of the DXIL part.
PART_SIZE = 4
VERSION = 8
BITCODE_SIZE = 28
BITCODE = 32


def put(data: bytes, at: int, new: bytes) -> bytes:
    return data[:at] + new + data[at + len(new) :]


def word(number: int) -> bytes:
    return struct.pack("<I", number)


def find_part(data: bytes, name: bytes) -> int:
    (count,) = struct.unpack_from("<I", data, PART_COUNT)
    starts: tuple[int, ...] = struct.unpack_from(f"<{count}I", data, FIRST_OFFSET)
    return next(start for start in starts if data.startswith(name, start))


def in_part(name: bytes, at: int, new: bytes) -> Callable[[bytes], bytes]:
    return lambda data: put(data, find_part(data, name) + at, new)


DAMAGE: dict[str, Callable[[bytes], bytes]] = {
    "cut-header": lambda data: data[:10],
    "cut-end": lambda data: data[:-1],
    "part-count": lambda data: put(data, PART_COUNT, word(2**32 - 1)),
    "part-offset": lambda data: put(data, FIRST_OFFSET, word(2**32 - 4)),
    "part-size": in_part(b"DXIL", PART_SIZE, word(2**32 - 4)),
    "part-twice": in_part(b"OSG1", 0, b"ISG1"),
    "no-code": in_part(b"DXIL", 0, b"NONE"),
    "bitcode-size": in_part(b"DXIL", BITCODE_SIZE, word(2**32 - 4)),
    "bitcode-cut": in_part(b"DXIL", BITCODE_SIZE, word(64)),
    "bitcode-noise": in_part(b"DXIL", BITCODE + 12, b"\xff" * 64),
    "model-5": in_part(b"DXIL", 0, b"SHEX"),
    "model-6.10": in_part(b"DXIL", VERSION, b"\x6a"),
    "reflection": in_part(b"STAT", BITCODE, b"noise"),
    "debug": in_part(b"PRIV", 0, b"ILDB"),
}

if __name__ == "__main__":
    how, source, target = sys.argv[1:]
    Path(target).write_bytes(DAMAGE[how](Path(source).read_bytes()))
