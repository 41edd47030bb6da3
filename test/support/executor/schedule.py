"""Runs all threads of a dispatch, in an order that a seed decides."""

import itertools
import math
import random
import struct
import subprocess
from pathlib import Path

from executor import ExecutionError
from executor.device import Barrier, Device, Meeting
from executor.memory import Steps
from executor.port import Site, width

MAX_THREADS = 4096
MAX_STEPS = 500_000


class Threads:
    """The ported shader under lli. threads.c is the other end."""

    def __init__(self, shader: Path, sites: list[Site]) -> None:
        runtime, source = shader.with_suffix(".threads.bc"), Path(__file__).with_name("threads.c")
        subprocess.check_call(["clang", "-c", "-emit-llvm", "-o", runtime, source])
        command = ["lli", "-O0", "--jit-kind=mcjit", f"--extra-module={shader}", str(runtime)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.sites = sites

    def close(self) -> None:
        self.process.communicate()

    def resume(self, thread: int, results: list[int] | None) -> tuple[int, list[int]]:
        """Gives the number and the words of the thread's next call. None starts it anew."""
        assert self.process.stdin and self.process.stdout
        words = [result % 2**64 for result in results or []]
        order = struct.pack(f"=3i{len(words)}Q", thread, results is None, len(words), *words)
        self.process.stdin.write(order)
        self.process.stdin.flush()
        if not (request := self.process.stdout.read(8)):
            raise ExecutionError("the shader crashed, or is in a loop that does not end")
        site, count = struct.unpack("=2i", request)
        return site, list(struct.unpack(f"={count}Q", self.process.stdout.read(8 * count)))

    def run(self, thread: int, device: Device) -> Steps:
        number, words = self.resume(thread, None)
        while number >= 0:
            site, rest = self.sites[number], iter(words)
            arguments = [[next(rest) % 2 ** width(s) for s in each] for each in site.parameters]
            results = yield from device.perform(thread, site, arguments)
            cut = [bits % 2 ** width(s) for bits, s in zip(results, site.results, strict=False)]
            number, words = self.resume(thread, cut)
        return []


class Schedule:
    def __init__(self, threads: Threads, device: Device) -> None:
        self.group_size = math.prod(device.shape.threads)
        self.wave_size = device.shape.wave_size
        count = self.group_size * math.prod(device.shape.groups)
        if count > MAX_THREADS:
            raise ExecutionError(f"there are over {MAX_THREADS} threads")
        self.unfinished = {thread: threads.run(thread, device) for thread in range(count)}
        self.ready = list(self.unfinished)
        self.waiting: dict[int, Meeting | Barrier] = {}
        self.offers: dict[int, dict[int, list[int]]] = {}

    def run(self, seed: int) -> None:
        rng = random.Random(seed)
        # Some faults need threads in step, and others one thread far ahead.
        stays = [0, 0.5, 0.95][seed % 3]
        for step in itertools.count():
            if not self.ready:
                break
            if step == MAX_STEPS:
                raise ExecutionError(f"the threads have not ended after {MAX_STEPS} steps")
            if rng.random() >= stays:
                self.ready.append(self.ready.pop(rng.randrange(len(self.ready))))
            self.step(self.ready.pop())
        if self.waiting:
            raise ExecutionError("not all threads of a group reach the same barrier")

    def step(self, thread: int) -> None:
        try:
            wait = self.unfinished[thread].send(self.offers.pop(thread, None))
            if wait is None:
                self.ready.append(thread)
                return
            self.waiting[thread] = wait
        except StopIteration:
            del self.unfinished[thread]
        first = thread - thread % self.group_size
        group = range(first, first + self.group_size)
        self.release_wave(group[(thread - first) // self.wave_size * self.wave_size :])
        wait = self.waiting.get(thread)
        if isinstance(wait, Barrier) and all(self.waiting.get(other) == wait for other in group):
            self.release(list(group))

    def release_wave(self, from_first_lane: range) -> None:
        """Once no lane can go on, those that are furthest behind meet."""
        lanes = [lane for lane in from_first_lane[: self.wave_size] if lane in self.unfinished]
        if any(lane not in self.waiting for lane in lanes):
            return
        meetings = {lane: wait for lane in lanes if isinstance(wait := self.waiting[lane], Meeting)}
        earliest = min((meeting.position for meeting in meetings.values()), default=None)
        active = [lane for lane, meeting in meetings.items() if meeting.position == earliest]
        offers = {lane - from_first_lane.start: meetings[lane].offer for lane in active}
        self.offers.update(dict.fromkeys(active, offers))
        self.release(active)

    def release(self, threads: list[int]) -> None:
        for thread in threads:
            del self.waiting[thread]
        self.ready += threads
