"""Writes copies of a file, each with one bit flipped: flip_bits.py INPUT FOLDER COUNT."""

import random
import sys
from pathlib import Path

MAGIC_BYTES = 4

if __name__ == "__main__":
    source, folder, count = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
    folder.mkdir(parents=True)
    data = source.read_bytes()
    for bit in random.Random(0).sample(range(8 * MAGIC_BYTES, 8 * len(data)), count):
        copy = bytearray(data)
        copy[bit // 8] ^= 1 << bit % 8
        (folder / f"{bit}{source.suffix}").write_bytes(copy)
