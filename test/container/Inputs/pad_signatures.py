"""Writes 16 empty shaders whose root signatures differ by a word of padding."""

import struct
from pathlib import Path

EMPTY_SIGNATURE = struct.pack("<6I", 2, 0, 24, 0, 24, 0)

for words in range(16):
    signature = list(EMPTY_SIGNATURE + bytes(4 * words))
    Path(f"{words:02}.mlir").write_text(f"""
module attributes {{dxil.target = #dxil.target<cs_6_5>}} {{
  dxil.entry @main compute threads [1, 1, 1] root_signature {signature}
  dxil.func @main() {{ dxil.return }}
}}""")
