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


def capture(command: Command) -> str:
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        raise CommandError(f"{' '.join(map(str, command))}\n{result.stderr[:2000]}")
    return result.stdout


def run_once(command: Command) -> Cost:
    """Runs in an empty folder, since replacing an earlier run's output may wait for the disk."""
    with tempfile.TemporaryFile("w+") as errors, tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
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


def take_turns(commands: Sequence[Command], repeats: int) -> list[list[Cost]]:
    """The runs of each command. Every other round goes backwards, so that none is always first."""
    runs: list[list[Cost]] = [[] for _ in commands]
    order = list(enumerate(commands))
    for _ in range(repeats):
        for index, command in order:
            runs[index].append(run_once(command))
        order.reverse()
    return runs


def measure(commands: Sequence[Command], repeats: int) -> list[float]:
    """The median processor time of each command."""
    return [median_ms(runs) for runs in take_turns(commands, repeats)]


def median_ms(runs: Sequence[Cost]) -> float:
    return statistics.median(run.processor_ms for run in runs)
