"""A lit format that keeps what each test made dxil-opt do.

Every run of dxil-opt verifies the IR after each stage, and leaves its firing
counts and containers in the test's record folder. The containers then go to
Microsoft's validator, and run_suite.py reads the counts.
"""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import lit.formats
import lit.Test
import lit.TestRunner


def find_containers(record: Path, temporary: Path) -> Iterator[Path]:
    """Those that dxil-opt recorded, and those that other tools left in %t*."""
    seen = set()
    places = [record, *temporary.parent.glob(temporary.name + ".tmp*")]
    for place in places:
        for path in place.rglob("*.dxil") if place.is_dir() else [place]:
            content = path.read_bytes() if path.is_file() else b""
            if path.suffix == ".dxil" and content[:4] == b"DXBC" and content not in seen:
                seen.add(content)
                yield path


class RecordingFormat(lit.formats.ShTest):  # type: ignore[misc]
    def __init__(self, validator: str | None) -> None:
        super().__init__(execute_external=False)
        self.validator = validator

    def execute(self, test: Any, lit_config: Any) -> Any:
        temporary = Path(lit.TestRunner.getTempPaths(test)[1])
        record = temporary.with_name(temporary.name + ".record")
        shutil.rmtree(record, ignore_errors=True)
        record.mkdir(parents=True)
        options = f'--verify-each "--record-dir={record}"'
        test.config.environment["DXIL_OPT_OPTIONS"] = options

        result = super().execute(test, lit_config)
        if result.code != lit.Test.PASS or not self.validator:
            return result
        for container in find_containers(record, temporary):
            verdict = subprocess.run(
                [self.validator, container], capture_output=True, text=True, check=False
            )
            if verdict.returncode != 0:
                report = f"dxv rejects {container}:\n{verdict.stdout}{verdict.stderr}"
                return lit.Test.Result(lit.Test.FAIL, report)
        return result
