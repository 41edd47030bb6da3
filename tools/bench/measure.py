"""What a process costs, and what is reported of it."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class CommandError(Exception):
    pass


class MissingPeerError(Exception):
    """A program or a folder that a row needs is absent."""


@dataclass(frozen=True)
class Cost:
    processor_ms: float
    clock_ms: float


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str
    ratio: float
    target: float
    higher_is_better: bool = False

    @property
    def met(self) -> bool:
        return self.ratio >= self.target if self.higher_is_better else self.ratio <= self.target


def compare(work: str, ours: float, peer: float, unit: str, target: float) -> Row:
    return Row(work, f"{ours:.1f} {unit}", f"{peer:.1f} {unit}", ours / peer, target)


def run_once(command: Command) -> Cost:
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        clock = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            errors.seek(0)
            raise CommandError(f"{' '.join(map(str, command))}\n{errors.read(2000)}")
    return Cost(1000 * (usage.ru_utime + usage.ru_stime), 1000 * clock)


def find_peak_mib(command: Command) -> float:
    """A child of this script would count the script's memory, so `time` stands between."""
    if not shutil.which("time"):
        raise MissingPeerError("GNU time is not on the PATH")
    with tempfile.NamedTemporaryFile("r") as report:
        run_once(["time", "--format=%M", f"--output={report.name}", *command])
        return int(report.read()) / 1024


def measure(commands: Sequence[Command], repeats: int) -> list[Cost]:
    """The median cost of each command. They take turns, so that noise hits all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(repeats)]
    return [
        Cost(
            statistics.median(cost.processor_ms for cost in costs),
            statistics.median(cost.clock_ms for cost in costs),
        )
        for costs in zip(*rounds, strict=True)
    ]
