"""Prints docs/intrinsics.md, from the dialects' TableGen records.

usage: intrinsic_reference.py BUILD_DIR
"""

import sys
from pathlib import Path

from dialect_reference import SOURCE, Record, one_line, read_records

INTRODUCTION = """\
# Supported intrinsics, resources and shader models

`tools/dev docs` generates this page from the records in `dialect/`. [HLSL](hlsl.md) says how they
are compiled, and the [dialect reference](dialects.md) has their operands."""


def print_section(title: str, text: str, columns: list[str], rows: list[list[str]]) -> None:
    print(f"\n## {title}\n\n{text}\n")
    for row in [columns, ["---"] * len(columns), *rows]:
        print(f"| {' | '.join(row)} |")


def has_trait(op: Record, trait: str) -> bool:
    return any(reference["def"] == trait for reference in op["traits"])


def print_intrinsics(records: dict[str, Record]) -> None:
    rows = [
        [
            f"`llvm.dx.{op['opName']}`",
            one_line(op["summary"]),
            "yes" if has_trait(op, "DX_Convergent") else "",
        ]
        for op in records.values()
        if "DX_IntrinsicOp" in op["!superclasses"]
    ]
    text = "An intrinsic that sees other lanes stays in the block where it is called."
    print_section("Intrinsics", text, ["Intrinsic", "Meaning", "Sees other lanes"], sorted(rows))


def print_resources(records: dict[str, Record]) -> None:
    kinds = [records[case["def"]] for case in records["DXIL_ResourceKind"]["enumerants"]]
    rows = [[kind["symbol"], str(kind["value"]), f"`{kind['str']}`"] for kind in kinds]
    text = "The number is the last parameter of a texture's handle type."
    print_section("Resources", text, ["Kind", "Number", "In `dxil.resource`"], rows)


def print_shader_models(records: dict[str, Record]) -> None:
    added: dict[int, list[str]] = {}
    for op in records.values():
        if "DXIL_Operation" in op["!superclasses"] and op["minor"] > 0:
            added.setdefault(op["minor"], []).append(f"`{op['opName']}`")
    rows = [[f"6.{minor}", ", ".join(sorted(names))] for minor, names in sorted(added.items())]
    text = "Every other operation of the `dxil` dialect exists from shader model 6.0 on."
    print_section("Shader models", text, ["From", "Operations"], rows)


def main(build_dir: str) -> None:
    dx, dxil = (read_records(Path(build_dir), SOURCE / "dialect" / name) for name in ("DX", "DXIL"))
    print(INTRODUCTION)
    print_intrinsics(dx)
    print_resources(dxil)
    print_shader_models(dxil)


if __name__ == "__main__":
    main(*sys.argv[1:])
