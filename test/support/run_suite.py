"""Runs the lit suite, then the checks on the rules that span it.

usage: run_suite.py BUILD_DIR [lit arguments]
With lit arguments, such as --filter, only lit's tests run, and the checks on the rule files
whose tests are among them.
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


def list_guards(build: Path) -> dict[str, list[str]]:
    listing = subprocess.check_output([build / "bin/dxil-opt", "--list-guards"], text=True)
    return {name: guards for name, *guards in (line.split("\t") for line in listing.splitlines())}


def find_test(rule_file: Path) -> Path | None:
    stem = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", rule_file.stem).lower()
    tests = (Path("patterns", stem + suffix) for suffix in (".mlir", ".ll"))
    return next((test for test in tests if (SOURCE / "test" / test).exists()), None)


def find_untested(rules: list[Rule], build: Path, is_whole_suite: bool) -> list[str]:
    """A file's test chooses its rules by name, fires each, and has a near miss for each guard."""
    guards = list_guards(build)
    files: dict[Path, list[str]] = {}
    for rule in rules:
        if rule.place.startswith("patterns/"):
            files.setdefault(Path(rule.place.partition(":")[0]), []).append(rule.name)
    problems = []
    for file, names in files.items():
        test = find_test(file)
        record = test and build / "test" / test.parent / "Output" / f"{test.name}.record"
        if not record or not record.exists():
            problems += [f"{file} has no test of its name in test/patterns"] * is_whole_suite
            continue
        lines = (line for run in record.glob("*.chosen") for line in run.read_text().splitlines())
        seen = {tuple(line.split("\t")) for line in lines}
        missed = {guard for name, guard in seen if name in names}
        problems += [
            f"test/{test}: {name} never fires under --only-rule"
            for name in names
            if (name, "") not in seen
        ]
        problems += [
            f"test/{test}: no near miss for '{guard}', a guard of {name}"
            for guard, name in {g: name for name in names for g in guards.get(name, [])}.items()
            if guard not in missed
        ]
    return problems


def find_shared_names(rules: list[Rule]) -> list[str]:
    counts = Counter(rule.name for rule in rules)
    return [f"{r.place}: {r.name} is not unique" for r in rules if counts[r.name] > 1]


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
    rules = list_rules(build)
    checks = [find_untested(rules, build, is_whole_suite=not arguments)]
    if not arguments:
        checks += [find_silent_rules(rules, build / "test"), find_shared_names(rules)]
    for problems in checks:
        results.append(not problems)
        for problem in problems:
            print(problem)
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
