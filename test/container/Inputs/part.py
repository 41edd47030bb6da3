"""Prints one part of a container: `part.py FILE NAME words|size|bytes|bitcode`."""

import struct
import sys
from pathlib import Path

PROGRAM_HEADER_BYTES = 24


def read_parts(container: bytes) -> dict[str, bytes]:
    (count,) = struct.unpack_from("<I", container, 28)
    parts = {}
    for offset in struct.unpack_from(f"<{count}I", container, 32):
        name, size = struct.unpack_from("<4sI", container, offset)
        parts[name.decode()] = container[offset + 8 : offset + 8 + size]
    return parts


def main() -> None:
    path, name, form = sys.argv[1:]
    part = read_parts(Path(path).read_bytes())[name]
    if form == "bitcode":
        sys.stdout.buffer.write(part[PROGRAM_HEADER_BYTES:])
    elif form == "bytes":
        sys.stdout.buffer.write(part)
    elif form == "size":
        print(len(part))
    else:
        part += bytes(-len(part) % 4)
        print(*(f"{word:x}" for (word,) in struct.iter_unpack("<I", part)))


if __name__ == "__main__":
    main()
