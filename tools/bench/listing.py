"""What `dxc -dumpbin` says of a container."""

import re
from pathlib import Path

from measure import capture

# FMad, Fma, IMad and UMad.
MULTIPLY_ADD = re.compile(r"@dx\.op\.tertiary\.\w+\(i32 4[6-9],")


def disassemble(dxc: Path, container: Path) -> str:
    return capture([dxc, "-dumpbin", container])


def count_instructions(listing: str) -> int:
    """A multiply-add counts as two, so that fusing wins nothing."""
    bodies = "".join(re.findall(r"^define .*?^}", listing, flags=re.M | re.S))
    return len(re.findall(r"^  [^ \]]", bodies, flags=re.M)) + len(MULTIPLY_ADD.findall(bodies))
