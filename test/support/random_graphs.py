"""Random control-flow graphs of LLVM IR, most of them irreducible, that always end."""

import random

VARIABLES = {"%x": "i32", "%y": "i32", "%z": "i64", "%w": "i8"}
FUEL = 40


class GraphWriter:
    """Writes `i32 @name(i32, i32, i32)`, whose result depends on the path that it takes.

    Variables live in allocas, so that normalization makes the phis. Each block also uses
    values of the blocks that dominate it, without a phi.
    """

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.size = rng.randint(2, 24)
        self.reach = rng.choice([2, 4, self.size])
        self.edges = [self.choose_targets(block) for block in range(self.size)]

    def choose_targets(self, block: int) -> list[int]:
        """Block 0 is the entry, and the last one returns."""
        if block == self.size - 1 or (block and self.rng.random() < 0.08):
            return []
        low, high = max(1, block - self.reach), min(self.size - 1, block + self.reach)
        others = [self.rng.randint(low, high) for _ in range(self.rng.choice([0, 1, 1, 1, 2, 4]))]
        # Once the fuel is spent, every block takes its first edge, which leads forward.
        return [self.rng.randint(block + 1, min(high, block + 2)), *others]

    def reachable(self, without: int) -> set[int]:
        seen: set[int] = set()
        pending = [0]
        while pending:
            block = pending.pop()
            if block != without and block not in seen:
                seen.add(block)
                pending += self.edges[block]
        return seen

    def emit(self, text: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"  {name} = {text}")
        return name

    def convert(self, value: str, old: str, new: str) -> str:
        if old == new:
            return value
        cast = "zext" if int(old[1:]) < int(new[1:]) else "trunc"
        return self.emit(f"{cast} {old} {value} to {new}")

    def load(self, variable: str) -> str:
        type = VARIABLES[variable]
        return self.convert(self.emit(f"load {type}, ptr {variable}"), type, "i32")

    def store(self, variable: str, value: str) -> None:
        type = VARIABLES[variable]
        self.lines.append(f"  store {type} {self.convert(value, 'i32', type)}, ptr {variable}")

    def mix(self, values: list[str]) -> str:
        result = str(self.rng.getrandbits(31))
        for value in values:
            both = self.emit(f"xor i32 {result}, {value}")
            result = self.emit(f"mul i32 {both}, {self.rng.getrandbits(31) | 1}")
        return result

    def write_choice(self, block: int, count: int) -> str:
        """The number of an edge. Some are constants, for normalization to fold."""
        fuel = self.emit("load i32, ptr %fuel")
        self.lines.append(f"  store i32 {self.emit(f'add i32 {fuel}, -1')}, ptr %fuel")
        if self.rng.random() < 0.08:
            return self.emit(f"and i32 {fuel}, 0")
        bits = self.emit(f"lshr i32 %own{block}, 20")
        edge = self.emit(f"urem i32 {bits}, {count}")
        return self.emit(f"select i1 {self.emit(f'icmp sgt i32 {fuel}, 0')}, i32 {edge}, i32 0")

    def write_end(self, block: int) -> None:
        labels = [f"label %b{target}" for target in self.edges[block]]
        if not labels:
            self.lines.append(f"  ret i32 {self.mix([f'%own{block}', *map(self.load, VARIABLES)])}")
        elif len(labels) == 1:
            self.lines.append(f"  br {labels[0]}")
        elif len(labels) == 2:
            first = self.emit(f"icmp eq i32 {self.write_choice(block, 2)}, 0")
            self.lines.append(f"  br i1 {first}, {labels[0]}, {labels[1]}")
        else:
            type, step = self.rng.choice([("i32", 1), ("i8", 1), ("i64", 3), ("i64", 2**33)])
            choice = self.convert(self.write_choice(block, len(labels)), "i32", type)
            spread = self.emit(f"mul {type} {choice}, {step}")
            cases = " ".join(f"{type} {n * step}, {label}" for n, label in enumerate(labels) if n)
            self.lines.append(f"  switch {type} {spread}, {labels[0]} [ {cases} ]")

    def write(self, name: str) -> str:
        others = {block: self.reachable(without=block) for block in range(self.size)}
        for block in range(self.size):
            self.lines.append(f"b{block}:")
            if block == 0:
                self.lines += ["  %fuel = alloca i32", f"  store i32 {FUEL}, ptr %fuel"]
                for variable, type in VARIABLES.items():
                    self.lines.append(f"  {variable} = alloca {type}")
                    self.store(variable, self.mix(["%a", "%b", "%c"]))
            earlier = [f"%own{b}" for b in others if b != block and block not in others[b]]
            inputs = [self.load(self.rng.choice(list(VARIABLES)))]
            inputs += self.rng.sample(earlier, min(len(earlier), 2))
            self.lines.append(f"  %own{block} = add i32 {self.mix(inputs)}, {block}")
            for variable in self.rng.sample(list(VARIABLES), self.rng.randint(0, 2)):
                self.store(variable, self.mix([f"%own{block}", self.load(variable)]))
            self.write_end(block)
        return "\n".join([f"define i32 @{name}(i32 %a, i32 %b, i32 %c) {{", *self.lines, "}\n"])
