"""Runs the lit suite, then the checks on the rules that span it.

usage: run_suite.py BUILD_DIR [lit arguments]
With lit arguments, such as --filter, only lit's tests run.
"""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]


class Rule(NamedTuple):
    name: str
    stage: str
    language: str
    place: str


def list_rules(build: Path) -> list[Rule]:
    listing = subprocess.check_output([build / "bin/dxil-opt", "--list-rules"], text=True)
    return [Rule(*line.split("\t")) for line in listing.splitlines()]


def find_silent_rules(rules: list[Rule], tests: Path) -> list[str]:
    fired = {
        line.split()[1]
        for counts in tests.rglob("*.record/*.firings")
        for line in counts.read_text().splitlines()
    }
    return [f"{r.place}: {r.name} never fires" for r in rules if r.name not in fired]


def find_untested_files(source: Path) -> list[str]:
    problems = []
    for path in sorted((source / "patterns").iterdir()):
        if path.suffix not in (".td", ".pdll") or path.stem.endswith("Prelude"):
            continue
        stem = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", path.stem).lower()
        if not any((source / "test/patterns" / (stem + s)).exists() for s in (".mlir", ".ll")):
            problems.append(f"patterns/{path.name} lacks test/patterns/{stem}.mlir or .ll")
    return problems


def find_shared_names(rules: list[Rule]) -> list[str]:
    counts = Counter(rule.name for rule in rules)
    return [f"{r.place}: {r.name} is not unique" for r in rules if counts[r.name] > 1]


def find_excess_of_cpp(rules: list[Rule]) -> list[str]:
    native = sum(rule.language == "c++" for rule in rules)
    if 10 * native <= len(rules):
        return []
    return [f"{native} of {len(rules)} rules are C++, and at most 1 in 10 may be"]


def run_lit(tests: Path, arguments: list[str]) -> list[bool]:
    """Whether each test that ran has passed."""
    report = tests / "report.json"
    report.unlink(missing_ok=True)
    for record in list(tests.rglob("*.record")):
        shutil.rmtree(record)
    lit = (tests / "lit-path.txt").read_text().strip()
    command = [lit, "-sv", "-o", str(report), *arguments, str(tests)]
    subprocess.run(command, check=False)
    if not report.exists():
        return [False]
    codes = [test["code"] for test in json.loads(report.read_text())["tests"]]
    return [c in ("PASS", "XFAIL") for c in codes if c not in ("UNSUPPORTED", "EXCLUDED")]


def main(build_dir: str, *arguments: str) -> int:
    build = Path(build_dir)
    results = run_lit(build / "test", list(arguments))
    if not arguments:
        rules = list_rules(build)
        for problems in (
            find_silent_rules(rules, build / "test"),
            find_untested_files(SOURCE),
            find_shared_names(rules),
            find_excess_of_cpp(rules),
        ):
            results.append(not problems)
            for problem in problems:
                print(problem)
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
