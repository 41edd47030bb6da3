"""Writes copies of a file, each with one bit flipped: flip_bits.py INPUT FOLDER BIT..."""

import sys
from pathlib import Path

if __name__ == "__main__":
    source, folder = Path(sys.argv[1]), Path(sys.argv[2])
    folder.mkdir(parents=True)
    for bit in map(int, sys.argv[3:]):
        copy = bytearray(source.read_bytes())
        copy[bit // 8] ^= 1 << bit % 8
        (folder / f"{bit}{source.suffix}").write_bytes(copy)
