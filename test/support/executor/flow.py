"""Orders a function's blocks in the way that a wave passes through them."""

import math
from collections import defaultdict

# The headers of the loops around a point, outermost first, and then the point itself.
# Of two lanes in one wave, the one at the greater position waits for the other.
Position = tuple[float, ...]


class Flow:
    def __init__(self, entry: str, predecessors: dict[str, list[str]]) -> None:
        self.predecessors = predecessors
        self.rank = {block: n for n, block in enumerate(self.in_reverse_postorder(entry))}
        loops = {header: self.find_loop(header) for header in self.rank}
        self.loops = {header: blocks for header, blocks in loops.items() if blocks}

    def in_reverse_postorder(self, entry: str) -> list[str]:
        successors = defaultdict(list)
        for block, sources in self.predecessors.items():
            for source in sources:
                successors[source].append(block)
        order, seen, path = [], {entry}, [entry]
        while path:
            if not successors[path[-1]]:
                order.append(path.pop())
            elif (block := successors[path[-1]].pop()) not in seen:
                seen.add(block)
                path.append(block)
        return order[::-1]

    def latches(self, header: str) -> list[str]:
        sources = self.predecessors.get(header, [])
        return [source for source in sources if self.rank[source] >= self.rank[header]]

    def find_loop(self, header: str) -> set[str]:
        pending = self.latches(header)
        blocks = {header} if pending else set()
        while pending:
            if (block := pending.pop()) not in blocks:
                blocks.add(block)
                pending += self.predecessors[block]
        return blocks

    def loops_around(self, block: str) -> Position:
        return tuple(self.rank[header] for header, loop in self.loops.items() if block in loop)

    def position(self, block: str, line: int) -> Position:
        return (*self.loops_around(block), self.rank[block], line)

    def end_of_turn(self, header: str) -> Position:
        return (*self.loops_around(header), math.inf)
