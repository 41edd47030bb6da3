"""Proves the rules, and writes docs/rules.md or checks it against the proofs.

usage: rule_catalogue.py BUILD_DIR write|check|refresh

`write` and `check` fail if a rule is refuted or no longer proved. `refresh` runs no proofs, and
keeps the statuses on the page.
"""

import difflib
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
PAGE = SOURCE / "docs/rules.md"
TEST_FOLDERS = ["patterns", "legalize", "select", "container"]
MAX_LINES = 8
MAX_COLUMNS = 110

INTRODUCTION = """\
# Rules

`tools/dev docs` generates this page. Each rule is listed under the first stage that runs it, with
its [proof status](proofs.md). Rows of one table share an equation. A rule's example is the shortest
of its firings in the tests; one in C++ has none.
"""


class Rule(NamedTuple):
    name: str
    stage: str
    language: str
    place: str

    @property
    def file(self) -> str:
        return self.place.rpartition(":")[0]


def find_equation(rule: Rule) -> str:
    """In C++ it is a string after the name. Otherwise it is the nearest comment above."""
    file, _, number = rule.place.rpartition(":")
    text = (SOURCE / file).read_text()
    if file.endswith(".cpp"):
        strings = re.sub(r'"\s+"', "", text[text.index(f'"{rule.name}"') :])
        return next(str(s) for s in re.findall(r'"((?:[^"\\]|\\.)*)"', strings) if "=>" in s)
    for line in reversed(text.splitlines()[: int(number)]):
        if line.lstrip().startswith("//") and "=>" in line:
            return line.strip("/ ")
    raise SystemExit(f"{rule.place}: {rule.name} has no comment with its equation")


def find_commands(test: Path) -> Iterator[list[str]]:
    """The arguments of each dxil-opt that the test runs on itself."""
    runs = "\n".join(re.findall(r"RUN:(.*)", test.read_text())).replace("\\\n", " ")
    for command in re.findall(r"dxil-opt ([^|\n&>]*%s[^|\n&>]*)", runs):
        command = re.sub(r"-o \S+| 2$", "", command)
        if "%" not in command.replace("%s", ""):
            # A relative path keeps the page the same in every checkout.
            path = str(test.relative_to(SOURCE))
            yield [word.replace("%s", path) for word in shlex.split(command)]


def tidy(lines: list[str]) -> str:
    """Numbers the values from 0, so that an example outlives changes around it."""
    numbers: dict[str, int] = {}
    text = re.sub(
        r"%(\d+)", lambda m: f"%{numbers.setdefault(m[1], len(numbers))}", "\n".join(lines)
    )
    lines = [s if len(s) <= MAX_COLUMNS else s[:MAX_COLUMNS] + "…" for s in text.splitlines()]
    if len(lines) > MAX_LINES:
        removed = [line for line in lines if line.startswith("-")][: MAX_LINES // 2]
        added = [line for line in lines if not line.startswith("-")]
        lines = [*removed, "  …", *added[len(removed) - MAX_LINES :]]
    return "\n".join(lines)


def collect_examples(build: Path) -> dict[str, str]:
    shortest: dict[str, list[str]] = {}
    for folder in TEST_FOLDERS:
        tests = [p for p in (SOURCE / "test" / folder).rglob("*") if p.suffix in (".ll", ".mlir")]
        found: dict[str, list[str]] = {}
        for arguments in (command for test in sorted(tests) for command in find_commands(test)):
            command = [str(build.resolve() / "bin/dxil-opt"), *arguments, "--trace-rules"]
            done = subprocess.run(command, cwd=SOURCE, capture_output=True, check=False)
            trace = done.stderr.decode()
            for name, body in re.findall(r"^(?:\S+: )?(\w+)\n((?:  [-+=] .*\n)+)", trace, re.M):
                lines = [line.strip() for line in body.splitlines()]
                if name not in found or len(lines) < len(found[name]):
                    found[name] = lines
        shortest = found | shortest
    return {name: tidy(lines) for name, lines in shortest.items()}


def render(build: Path, statuses: dict[str, str]) -> str:
    listing = subprocess.check_output([build / "bin/dxil-opt", "--list-rules"], text=True)
    rules = [Rule(*line.split("\t")) for line in listing.splitlines()]
    examples = collect_examples(build)
    parts = [INTRODUCTION]
    for stage, members in groupby(rules, lambda rule: rule.stage):
        parts.append(f"## {stage}\n")
        for (file, equation), rows in groupby(members, lambda r: (r.file, find_equation(r))):
            table = list(rows)
            parts += [f"**{r.name}** ({statuses.get(r.name, 'unjudged')})," for r in table]
            parts.append(f"in [{table[0].language}](../{file}): `{equation}`")
            shown = [examples[r.name] for r in table if r.name in examples and r.language != "c++"]
            parts.append(f"```diff\n{shown[0]}\n```\n" if shown else "")
    return "\n".join(parts)


def prove(build: Path, recorded: dict[str, str]) -> dict[str, str]:
    proofs = subprocess.run(
        [build / "bin/dxil-prove"], stdout=subprocess.PIPE, text=True, check=False
    )
    if proofs.returncode != 0:
        raise SystemExit("dxil-prove failed")
    rows = [line.split("\t") for line in proofs.stdout.splitlines()]
    dropped = [
        f"{name} was proved, but is now {status}: {reason}"
        for name, status, reason in rows
        if status != "proved" and recorded.get(name) == "proved"
    ]
    if dropped:
        advice = "To accept that, change the status in docs/rules.md."
        raise SystemExit("\n".join([*dropped, advice]))
    return {name: status for name, status, _ in rows}


def main(build: Path, mode: str) -> None:
    old = PAGE.read_text() if PAGE.exists() else ""
    recorded = dict(re.findall(r"^\*\*(\w+)\*\* \((\w+)[,)]", old, re.M))
    new = render(build, recorded if mode == "refresh" else prove(build, recorded))
    if mode != "check":
        PAGE.write_text(new)
    elif new != old:
        changes = list(difflib.unified_diff(old.splitlines(), new.splitlines(), lineterm=""))
        advice = "docs/rules.md is out of date: run tools/dev docs"
        raise SystemExit("\n".join([*changes[:60], advice]))


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[2] not in ("write", "check", "refresh"):
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2])
