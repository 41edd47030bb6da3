"""Copies a container with one word of a part changed: `set_word.py IN OUT NAME INDEX VALUE`.

A negative index counts from the part's end.
"""

import struct
import sys
from pathlib import Path


def main() -> None:
    source, result, wanted, index, value = sys.argv[1:]
    container = bytearray(Path(source).read_bytes())
    (count,) = struct.unpack_from("<I", container, 28)
    for offset in struct.unpack_from(f"<{count}I", container, 32):
        name, size = struct.unpack_from("<4sI", container, offset)
        if name.decode() == wanted:
            struct.pack_into("<I", container, offset + 8 + 4 * int(index) % size, int(value, 0))
    Path(result).write_bytes(container)


if __name__ == "__main__":
    main()
