"""Prints each element of the `dxil.entry` on standard input, one to a line.

An element is printed as `in TEXCOORD0,1 float32 3.yz linear`: its indices, its type, and its
register and columns.
"""

import re
import sys


def main() -> None:
    for side, elements in re.findall(r"(in|out)puts = \[(#dxil.*?>)\]", sys.stdin.read()):
        for element in elements.split("#dxil.element<")[1:]:
            fields = dict(re.findall(r'(\w+) = "?(\[.*?\]|\w+)', element))
            first = int(fields.get("column", "0"))
            columns = "xyzw"[first : first + int(fields["columns"])]
            name = fields["name"] + re.sub(r"[][ ]", "", fields["indices"])
            place = f"{fields.get('row', 'none')}.{columns}"
            print(side, name, fields["type"], place, fields.get("interpolation", "-"))


if __name__ == "__main__":
    main()
