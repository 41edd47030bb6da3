"""Writes a changed copy of a file: transform.py HOW INPUT OUTPUT."""

import sys
from collections.abc import Callable
from pathlib import Path


def windows(data: bytes) -> str:
    return data.decode().replace("\n", "\r\n")


def claim_llvm_23(bitcode: bytes) -> bytes:
    """Changes the producer, "LLVM22", which is spelled in six-bit characters."""
    alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
    old = sum(alphabet.index(c) << 6 * i for i, c in enumerate("LLVM22"))
    bits = int.from_bytes(bitcode, "little")
    start = next(i for i in range(512) if (bits >> i) % 2**36 == old)
    return (bits + (1 << start + 30)).to_bytes(len(bitcode), "little")


TRANSFORMS: dict[str, Callable[[bytes], bytes]] = {
    "crlf": lambda data: windows(data).encode(),
    "cr": lambda data: data.replace(b"\n", b"\r"),
    "bom": lambda data: data.decode().encode("utf-8-sig"),
    "utf-16": lambda data: ("\ufeff" + windows(data)).encode("utf-16-le"),
    "utf-16-be": lambda data: ("\ufeff" + data.decode()).encode("utf-16-be"),
    "utf-16-bare": lambda data: data.decode().encode("utf-16-le"),
    "utf-16-be-bare": lambda data: data.decode().encode("utf-16-be"),
    "utf-16-cut": lambda data: data.decode().encode("utf-16")[:-1],
    "cut": lambda data: data[: len(data) * 3 // 16 * 4],
    "llvm-23": claim_llvm_23,
    "container": lambda data: b"DXBC" + bytes(28),
    "spir-v": lambda data: b"\x03\x02\x23\x07" + bytes(16),
    "zeros": lambda data: bytes(64),
}

if __name__ == "__main__":
    how, source, target = sys.argv[1:]
    Path(target).write_bytes(TRANSFORMS[how](Path(source).read_bytes()))
