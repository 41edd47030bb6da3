"""Prints docs/dialects.md, from the dialects' TableGen records.

usage: dialect_reference.py BUILD_DIR
"""

import json
import re
import subprocess
import sys
import textwrap
from itertools import groupby
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]

Record = dict[str, Any]

INTRODUCTION = """\
# Dialect reference

`tools/dev docs` generates this page from the records in `dialect/`. In a signature, `{name}` is an
attribute, which is a constant; all else is an operand or a result."""

# A table cannot stand in a cell, so one in a description is printed further down.
TABLE = re.compile(r"(?:^ *\|.*\n)+", flags=re.M)


def read_records(build: Path, folder: Path) -> dict[str, Record]:
    tblgen, *include_dirs = (build / "tools/tablegen-paths.txt").read_text().splitlines()
    source = "".join(f'include "{path}"\n' for path in sorted(folder.glob("*.td")))
    command = [tblgen, "--dump-json", *(f"-I{path}" for path in [SOURCE, *include_dirs])]
    records = json.loads(subprocess.check_output(command, input=source, text=True))
    return {name: record for name, record in records.items() if not name.startswith("!")}


def one_line(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")


def describe_values(dag: Record, records: dict[str, Record]) -> str:
    """Such as `a, b`: i32; `{mask}`: 8-bit integer."""
    values = []
    for reference, name in dag["args"]:
        constraint = records[reference["def"]]
        if "OpVariable" in constraint["!superclasses"]:
            constraint = records[constraint["constraint"]["def"]]
        is_attribute = {"Attr", "Property"} & set(constraint["!superclasses"])
        summary = re.sub(r" \[[\w., ]+\]| attribute\b", "", one_line(constraint.get("summary")))
        summary = re.sub(r"(\d+)-bit signless integer", r"i\1", summary)
        summary = re.sub(r"(\d+)-bit float", r"f\1", summary)
        values.append((f"{{{name}}}" if is_attribute else name or "result", summary))
    return "; ".join(
        f"`{', '.join(name for name, _ in group)}`" + (f": {summary}" if summary else "")
        for summary, group in groupby(values, key=lambda value: value[1])
    )


def describe(record: Record) -> str:
    summary = one_line(record["summary"])
    prose = TABLE.sub("See the table below.\n", record["description"] or "")
    description = re.sub(r"```\w* (.*?) ```", r"`\1`", one_line(prose))
    return f"{summary[:1].upper()}{summary[1:]}. {description}".strip()


def print_table(title: str, columns: list[str], rows: list[list[str]]) -> None:
    if rows:
        print(f"\n### {title}\n")
        for row in [columns, ["---"] * len(columns), *sorted(rows)]:
            print(f"| {' | '.join(row)} |")


def print_dialect(name: str, records: dict[str, Record]) -> None:
    def members(kind: str, field: str) -> list[Record]:
        return [
            record
            for record in records.values()
            if kind in record["!superclasses"] and records[record[field]["def"]]["name"] == name
        ]

    dialect = next(
        record
        for record in records.values()
        if "Dialect" in record["!superclasses"] and record["name"] == name
    )
    print(f"\n## The `{name}` dialect\n\n{dialect['summary']}.")
    if dialect["description"]:
        print(f"\n{textwrap.dedent(dialect['description']).strip()}")
    definitions = [
        [f"`{sigil}{name}.{record['mnemonic']}`", describe(record)]
        for kind, sigil in (("TypeDef", "!"), ("AttrDef", "#"))
        for record in members(kind, "dialect")
        if record["mnemonic"]
    ]
    print_table("Types and attributes", ["Name", "Meaning"], definitions)

    sections: dict[str, list[list[str]]] = {}
    details: dict[str, list[str]] = {}
    for op in members("Op", "opDialect"):
        file = Path(op["!locs"][0].partition(":")[0]).stem
        title = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", file).capitalize()
        signature = [describe_values(op[side], records) for side in ("arguments", "results")]
        sections.setdefault(title, []).append(
            [f"`{name}.{op['opName']}`", *signature, describe(op)]
        )
        for table in TABLE.findall(op["description"] or ""):
            details.setdefault(title, []).append(
                f"\n#### `{name}.{op['opName']}`\n\n{textwrap.dedent(table)}"
            )
    for title, rows in sorted(sections.items()):
        print_table(title, ["Op", "Takes", "Gives", "Meaning"], rows)
        print(*details.get(title, []), sep="", end="")


def main(build_dir: str) -> None:
    print(INTRODUCTION)
    for name in ("dxil", "dx"):
        print_dialect(name, read_records(Path(build_dir), SOURCE / "dialect" / name.upper()))


if __name__ == "__main__":
    main(*sys.argv[1:])
