"""Writes copies of a container, each with one bit of its bitcode flipped.

usage: flip_bitcode.py COUNT INPUT FOLDER
"""

import random
import sys
from pathlib import Path


def main(count: str, source: str, folder: str) -> None:
    original = Path(source).read_bytes()
    start = original.index(b"BC\xc0\xde")
    for bit in random.Random(1).sample(range(8 * start, 8 * len(original)), int(count)):
        copy = bytearray(original)
        copy[bit // 8] ^= 1 << bit % 8
        (Path(folder) / f"{bit}.flipped").write_bytes(copy)


if __name__ == "__main__":
    main(*sys.argv[1:])
