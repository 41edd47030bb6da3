"""Prints docs/prelude.md: PDLL's declarations, in the order and with the comments of their records.

usage: prelude_reference.py BUILD_DIR
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
FILES = [
    "Prelude.td",
    *(f"prelude/{name}.td" for name in ("Values", "Floats", "Parts", "Lanes", "Control", "Memory")),
    "prelude/Resources.td",
    "ShaderPrelude.td",
    "prelude/Kernels.td",
    "prelude/Selection.td",
    "prelude/Shortening.td",
]

INTRODUCTION = """\
# The prelude

`tools/dev docs` generates this page. It lists each guard (`Constraint`) and builder (`Rewrite`) as
`patterns/Prelude.pdll` declares it. A DRR rule includes the file that heads the section, and calls
them by the same names. [Writing rules](writing-rules.md) shows them at work."""


def read_declarations(build: Path) -> dict[str, str]:
    text = (build / "generated/patterns/PreludeNatives.pdll").read_text()
    return {m[1]: m[0] for m in re.finditer(r"^(?:Constraint|Rewrite) (\w+)\(.*", text, re.M)}


def list_paragraph(paragraph: str, declarations: dict[str, str]) -> Iterator[str]:
    records = r'((?:^//.*\n)*)(?:let pdllName = "(\w+)" in\s)?def (\w+)'
    for comment, pdll_name, name in re.findall(records, paragraph, re.M):
        if declaration := declarations.pop(pdll_name or name, None):
            yield comment + declaration


def main(build_dir: str) -> None:
    declarations = read_declarations(Path(build_dir))
    print(INTRODUCTION)
    for file in FILES:
        paragraphs = (SOURCE / "patterns" / file).read_text().split("\n\n")
        listings = ["\n".join(list_paragraph(text, declarations)) for text in paragraphs]
        listing = "\n\n".join(filter(None, listings))
        print(f"\n## [{file}](../patterns/{file})\n\n```pdll\n{listing}\n```")
    if declarations:
        raise SystemExit(f"no file in the list defines {', '.join(declarations)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
