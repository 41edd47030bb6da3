"""What each call of a thread does."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from executor import ExecutionError, waves
from executor.flow import Position
from executor.memory import ATOMICS, Declaration, Memory, Resource, Steps
from executor.numbers import JUNK
from executor.port import OBJECT_SPACING, Site, width

REGISTER_LETTERS = "tubs"
WAITS_FOR_GROUP = 1


class Meeting(NamedTuple):
    """Waits for the lanes that will come here too, and learns what each has offered."""

    position: Position
    offer: list[int]


class Barrier(NamedTuple):
    """Waits for the whole group."""

    position: Position


class Shape(NamedTuple):
    groups: list[int]
    threads: list[int]
    wave_size: int


def name_register(letter: str, number: int, space: int) -> str:
    return f"{letter}{number}" + (f"@{space}" if space else "")


def unflatten(index: int, extent: list[int]) -> list[int]:
    return [index // math.prod(extent[:n]) % size for n, size in enumerate(extent)]


@dataclass
class Device:
    shape: Shape
    declarations: list[Declaration]
    bound: dict[str, Memory]
    shared_sizes: list[int]

    def __post_init__(self) -> None:
        self.handles: list[Resource] = []
        self.shared = [
            [Memory(bytearray([JUNK % 256] * size)) for size in self.shared_sizes]
            for _ in range(math.prod(self.shape.groups))
        ]

    def perform(self, thread: int, site: Site, arguments: list[list[int]]) -> Steps:
        group, index = divmod(thread, math.prod(self.shape.threads))
        lane = index % self.shape.wave_size
        match site.operation, [scalar for argument in arguments for scalar in argument]:
            case "turn", [again]:
                if again:
                    yield Meeting(site.position, [])
                return []
            case str(), [pointer, *values]:
                return (yield from self.access_shared(group, site, pointer, values))
            case 57, [kind, id, register, non_uniform]:  # CreateHandle
                declaration = self.declared(kind)[id]
                return (yield from self.create_handle(site, declaration, register, non_uniform))
            case 217, [first, _, space, kind, register, non_uniform]:  # CreateHandleFromBinding
                [declaration] = (
                    each
                    for each in self.declared(kind)
                    if (each.space, each.registers.start) == (space, first)
                )
                return (yield from self.create_handle(site, declaration, register, non_uniform))
            case 216 | 71, [same, *_]:  # AnnotateHandle, CheckAccessFullyMapped
                return [same]
            case 80, [mode]:  # Barrier
                yield Barrier(site.position) if mode & WAITS_FOR_GROUP else None
                return []
            case 93, [axis]:  # ThreadId
                start = unflatten(group, self.shape.groups)[axis] * self.shape.threads[axis]
                return [start + unflatten(index, self.shape.threads)[axis]]
            case 94, [axis]:  # GroupId
                return [unflatten(group, self.shape.groups)[axis]]
            case 95, [axis]:  # ThreadIdInGroup
                return [unflatten(index, self.shape.threads)[axis]]
            case 96, _:  # FlattenedThreadIdInGroup
                return [index]
            case 111, _:  # WaveGetLaneIndex
                return [lane]
            case 112, _:  # WaveGetLaneCount
                return [self.shape.wave_size]
            case int(opcode), _ if opcode in waves.OPCODES:
                return (yield from self.cross_lanes(opcode, site, lane, arguments))
            case _, [handle, *rest] if site.parameters[0] == ["ptr"]:
                return (yield from self.access_resource(self.handles[handle], site, rest))
        raise ExecutionError(f"operation {site.operation} has no model")

    def declared(self, kind: int) -> list[Declaration]:
        return [each for each in self.declarations if each.letter == REGISTER_LETTERS[kind]]

    def create_handle(
        self, site: Site, declaration: Declaration, register: int, non_uniform: int
    ) -> Steps:
        if len(declaration.registers) > 1 and not non_uniform:
            # Hardware may read an index that is not marked from one lane only.
            offers = yield Meeting(site.position, [register])
            [register] = offers[min(offers)]
        name = name_register(declaration.letter, register, declaration.space)
        if register not in declaration.registers or name not in self.bound:
            raise ExecutionError(f"{name} is used, but is not given or not in its array")
        stride = self.bound[name].stride or declaration.stride
        self.handles.append(Resource(declaration._replace(stride=stride), self.bound[name]))
        return [len(self.handles) - 1]

    @staticmethod
    def cross_lanes(opcode: int, site: Site, lane: int, arguments: list[list[int]]) -> Steps:
        value, *options = arguments or [[0]]
        scalar = site.parameters[0][0] if arguments else "i1"
        offers = yield Meeting(site.position, value)
        results = []
        for n in range(len(value)):
            active = {other: offer[n] for other, offer in offers.items()}
            results += waves.compute(opcode, scalar, lane, active, [each for [each] in options])
        return results

    def access_shared(self, group: int, site: Site, pointer: int, values: list[int]) -> Steps:
        scalars = site.parameters[1] if values else site.results
        size = width(scalars[0]) // 8
        number, address = divmod(pointer, OBJECT_SPACING)
        memory = dict(enumerate(self.shared[group], 1)).get(number)
        if not memory or address + size * len(scalars) > len(memory.data):
            raise ExecutionError("an access leaves its groupshared object")
        if site.operation == "load":
            return memory.load(address, size, len(scalars))
        if site.operation == "store":
            return memory.store(address, size, values)
        if site.operation == "cmpxchg":
            return memory.compare_exchange(address, size, values[0], values[1])
        return memory.update(address, size, str(site.operation), values[0])

    @staticmethod
    def access_resource(resource: Resource, site: Site, arguments: list[int]) -> Steps:
        memory, results = resource.memory, len(site.results)
        # The values of a store follow its handle and two or three coordinates.
        moved = site.parameters[4 if site.operation == 67 else 3] if results == 0 else site.results
        size = width(moved[0]) // 8
        match site.operation, arguments:
            case 59, [row]:  # CBufferLoadLegacy
                return [memory.read(16 * row + n * size, size) for n in range(results)]
            case 66, [level, *place, u, v, w]:  # TextureLoad
                if resource.declaration.letter == "t":
                    if level:
                        raise ExecutionError("a texture has only one level here")
                    moving = len(memory.extent) - resource.declaration.kind.endswith("array")
                    for n, offset in enumerate([u, v, w][:moving]):
                        place[n] = (place[n] + offset) % 2**32
                return (yield from resource.load(place, size, 4, results))
            case 68, place:  # BufferLoad
                return (yield from resource.load(place, size, 4, results))
            case 139, [*place, mask, _]:  # RawBufferLoad
                return (yield from resource.load(place, size, mask.bit_length(), results))
            case 303, [*place, _]:  # RawBufferVectorLoad
                return (yield from resource.load(place, size, results - 1, results))
            case 67, [x, y, z, *values, _]:  # TextureStore
                return (yield from resource.store([x, y, z], size, values))
            case (69, [x, y, *values, mask]) | (140, [x, y, *values, mask, _]):  # BufferStore
                return (yield from resource.store([x, y], size, values[: mask.bit_length()]))
            case 304, [x, y, *values, _]:  # RawBufferVectorStore
                return (yield from resource.store([x, y], size, values))
            case 78, [kind, *place, value]:  # AtomicBinOp
                address = resource.locate(place, size)
                return (yield from memory.update(address, size, ATOMICS[kind], value))
            case 79, [*place, expected, value]:  # AtomicCompareExchange
                address = resource.locate(place, size)
                return (yield from memory.compare_exchange(address, size, expected, value))
            case 70, [step]:  # BufferUpdateCounter
                yield
                memory.counter += 1 if step == 1 else -1
                return [memory.counter - (step == 1)]
            case 72, _:  # GetDimensions
                levels = 1
                return [*[*resource.dimensions(), JUNK, JUNK][:3], levels]
        raise ExecutionError(f"operation {site.operation} has no model")
