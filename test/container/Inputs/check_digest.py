"""Checks the HASH part of each container given and, with dxv, its digest."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

sys.dont_write_bytecode = True
from part import PROGRAM_HEADER_BYTES, read_parts  # noqa: E402


def check(path: Path) -> None:
    container = path.read_bytes()
    parts = read_parts(container)
    bitcode = parts["DXIL"][PROGRAM_HEADER_BYTES:]
    if parts["HASH"] != bytes(4) + hashlib.md5(bitcode).digest():
        sys.exit(f"{path}: the HASH part is not the MD5 of the bitcode")
    if validator := shutil.which("dxv"):
        unsigned, signed = path.with_suffix(".unsigned"), path.with_suffix(".signed")
        unsigned.write_bytes(container[:4] + bytes(16) + container[20:])
        subprocess.run([validator, unsigned, "-o", signed], check=True)
        if signed.read_bytes() != container:
            sys.exit(f"{path}: the validator signs it with another digest")


for argument in sys.argv[1:]:
    check(Path(argument))
