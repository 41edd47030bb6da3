"""Random functions of LLVM IR that are defined for every input."""

import random
from typing import NamedTuple

WIDTHS = [1, 2, 3, 7, 8, 9, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 96, 127, 128, 130, 256]
LANE_WIDTHS = [8, 16, 32, 64]
MEMORY_BYTES = 64


class Type(NamedTuple):
    width: int
    lanes: int = 0

    def __str__(self) -> str:
        return f"<{self.lanes} x i{self.width}>" if self.lanes else f"i{self.width}"

    @property
    def bits(self) -> int:
        return self.width * max(self.lanes, 1)

    def resized(self, width: int) -> "Type":
        return Type(width, self.lanes)


class Value(NamedTuple):
    type: Type
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


I32 = Type(32)


def splat(type: Type, number: int) -> Value:
    number %= 2**type.width
    return Value(type, f"splat (i{type.width} {number})" if type.lanes else str(number))


class FunctionWriter:
    """Writes `i32 @name(i32, i32, i32)`, whose result depends on every value in it."""

    def __init__(self, rng: random.Random, vectors: bool, memory: bool) -> None:
        self.rng = rng
        self.vectors = vectors
        self.lines: list[str] = []
        self.values = [Value(I32, name) for name in ("%a", "%b", "%c")]
        self.actions = [self.arithmetic] * 2
        self.actions += [self.shift, self.divide, self.choose, self.intrinsic, self.branch]
        self.actions += [self.loop]
        if vectors:
            self.actions += [self.insert, self.extract, self.shuffle, self.reduce, self.bitcast]
        if memory:
            self.actions += [self.load, self.store] * 3 + [self.fill, self.copy]
            width = rng.choice(LANE_WIDTHS)
            self.lines.append(f"  %memory = alloca [{MEMORY_BYTES * 8 // width} x i{width}]")
            self.lines.append(
                f"  call void @llvm.memset(ptr %memory, i8 90, i32 {MEMORY_BYTES}, i1 false)"
            )

    def write(self, name: str, steps: int) -> str:
        for _ in range(steps):
            self.values.append(self.rng.choice(self.actions)())
        digest = splat(I32, 0)
        for value in self.values:
            whole = self.cast("bitcast", value, Type(value.type.bits))
            for shift in range(0, whole.type.width, 32):
                piece = self.resize(self.binary("lshr", whole, splat(whole.type, shift)), 32)
                digest = self.binary("add", self.binary("mul", digest, splat(I32, 31)), piece)
        body = "\n".join(self.lines)
        return f"define i32 @{name}(i32 %a, i32 %b, i32 %c) {{\n{body}\n  ret {digest}\n}}\n"

    def emit(self, type: Type, instruction: str) -> Value:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"  {name} = {instruction}")
        return Value(type, name)

    def binary(self, op: str, a: Value, b: Value) -> Value:
        return self.emit(a.type, f"{op} {a}, {b.name}")

    def compare(self, predicate: str, a: Value, b: Value) -> Value:
        return self.emit(a.type.resized(1), f"icmp {predicate} {a}, {b.name}")

    def cast(self, op: str, value: Value, type: Type) -> Value:
        return value if value.type == type else self.emit(type, f"{op} {value} to {type}")

    def resize(self, value: Value, width: int) -> Value:
        op = "trunc" if width < value.type.width else self.rng.choice(["zext", "sext"])
        return self.cast(op, value, value.type.resized(width))

    def any_vector_type(self) -> Type:
        return Type(self.rng.choice([*LANE_WIDTHS, 24]), self.rng.choice([1, 2, 3, 4, 5, 8]))

    def any_type(self) -> Type:
        if self.vectors and self.rng.random() < 0.6:
            return self.any_vector_type()
        return Type(self.rng.choice(WIDTHS))

    def operand(self, type: Type) -> Value:
        if self.rng.random() < 0.15:
            half = 2 ** (type.width - 1)
            return splat(
                type, self.rng.choice([0, 1, -1, half, half - 1, self.rng.getrandbits(256)])
            )
        alike = [value for value in self.values if value.type.lanes == type.lanes]
        if type.lanes and (not alike or self.rng.random() < 0.3):
            vector = Value(type, "poison")
            for lane in range(type.lanes):
                element = self.operand(Type(type.width))
                vector = self.emit(type, f"insertelement {vector}, {element}, i32 {lane}")
            return vector
        value = self.resize(self.rng.choice(alike), type.width)
        if type.width > 32 and self.rng.random() < 0.5:
            # An extension alone would leave the high bits dull.
            value = self.binary("mul", value, splat(type, self.rng.getrandbits(256) | 1))
        return value

    def index(self, count: int) -> Value:
        """A constant or run-time number below `count`."""
        if self.rng.random() < 0.5:
            return splat(I32, self.rng.randrange(count))
        return self.binary("urem", self.operand(I32), splat(I32, count))

    def condition(self, type: Type) -> Value:
        predicates = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]
        return self.compare(self.rng.choice(predicates), self.operand(type), self.operand(type))

    def arithmetic(self) -> Value:
        type = self.any_type()
        op = self.rng.choice(["add", "sub", "mul", "and", "or", "xor"])
        return self.binary(op, self.operand(type), self.operand(type))

    def shift(self) -> Value:
        type = self.any_type()
        amount = self.binary("urem", self.operand(type), splat(type, type.width))
        return self.binary(self.rng.choice(["shl", "lshr", "ashr"]), self.operand(type), amount)

    def divide(self) -> Value:
        type = self.any_type()
        type = type.resized(max(type.width, 2))
        divisor = self.operand(type)
        # Neither 0 nor -1.
        is_safe = self.compare("ugt", self.binary("add", divisor, splat(type, 1)), splat(type, 1))
        divisor = self.emit(type, f"select {is_safe}, {divisor}, {splat(type, 1)}")
        op = self.rng.choice(["udiv", "sdiv", "urem", "srem"])
        return self.binary(op, self.operand(type), divisor)

    def choose(self) -> Value:
        type = self.any_type()
        condition = self.condition(type)
        return self.emit(type, f"select {condition}, {self.operand(type)}, {self.operand(type)}")

    def intrinsic(self) -> Value:
        type = self.any_type()
        arities = {"ctpop": 1, "bitreverse": 1, "ctlz": 1, "cttz": 1, "abs": 1}
        arities |= {"umin": 2, "umax": 2, "smin": 2, "smax": 2, "fshl": 3, "fshr": 3}
        arities |= {"uadd.sat": 2, "sadd.sat": 2, "usub.sat": 2, "ssub.sat": 2}
        name = self.rng.choice(list(arities))
        arguments = [str(self.operand(type)) for _ in range(arities[name])]
        arguments += ["i1 false"] if name in ("ctlz", "cttz", "abs") else []
        return self.emit(type, f"call {type} @llvm.{name}({', '.join(arguments)})")

    def start_block(self, label: str) -> None:
        self.lines += [f"  br label %{label}", f"{label}:"]

    def branch(self) -> Value:
        type = self.any_type()
        key, other = self.operand(Type(self.rng.choice(WIDTHS))), self.operand(type)
        head, arm, join = (f"{role}{len(self.lines)}" for role in ("head", "arm", "join"))
        self.start_block(head)
        case = splat(key.type, self.rng.choice([0, 1, -1]))
        self.lines += [f"  switch {key}, label %{arm} [ {case}, label %{join} ]", f"{arm}:"]
        taken = self.binary("sub", self.operand(type), other)
        self.start_block(join)
        return self.emit(type, f"phi {type} [ {other.name}, %{head} ], [ {taken.name}, %{arm} ]")

    def loop(self) -> Value:
        type = self.any_type()
        first, factor, last = self.operand(type), self.operand(type), self.index(4)
        head, body, done = (f"{role}{len(self.lines)}" for role in ("head", "body", "done"))
        self.start_block(head)
        self.start_block(body)
        turn = self.emit(I32, f"phi i32 [ 0, %{head} ], [ %{body}.turn, %{body} ]")
        state = self.emit(type, f"phi {type} [ {first.name}, %{head} ], [ %{body}.state, %{body} ]")
        product = self.binary("mul", state, factor)
        self.lines.append(f"  %{body}.state = add {product}, {first.name}")
        self.lines.append(f"  %{body}.turn = add {turn}, 1")
        again = self.compare("ult", turn, last)
        self.lines += [f"  br {again}, label %{body}, label %{done}", f"{done}:"]
        return Value(type, f"%{body}.state")

    def insert(self) -> Value:
        type = self.any_vector_type()
        vector, element = self.operand(type), self.operand(Type(type.width))
        return self.emit(type, f"insertelement {vector}, {element}, {self.index(type.lanes)}")

    def extract(self) -> Value:
        type = self.any_vector_type()
        vector, lane = self.operand(type), self.resize(self.index(type.lanes), 64)
        return self.emit(Type(type.width), f"extractelement {vector}, {lane}")

    def shuffle(self) -> Value:
        type, lanes = self.any_vector_type(), self.any_vector_type().lanes
        mask = ", ".join(f"i32 {self.rng.randrange(2 * type.lanes)}" for _ in range(lanes))
        sources = f"{self.operand(type)}, {self.operand(type)}"
        return self.emit(
            Type(type.width, lanes), f"shufflevector {sources}, <{lanes} x i32> <{mask}>"
        )

    def reduce(self) -> Value:
        type = self.any_vector_type()
        op = self.rng.choice(["add", "mul", "and", "or", "xor", "smax", "umin"])
        call = f"call i{type.width} @llvm.vector.reduce.{op}({self.operand(type)})"
        return self.emit(Type(type.width), call)

    def bitcast(self) -> Value:
        type = self.any_vector_type()
        width = self.rng.choice([width for width in LANE_WIDTHS if type.bits % width == 0])
        return self.cast("bitcast", self.operand(type), Type(width, type.bits // width))

    def any_stored_type(self) -> Type:
        """The padding of other types would be undefined in memory."""
        type = self.any_type()
        return type if type.width % 8 == 0 and type.bits <= 256 else self.any_stored_type()

    def address(self, size: int) -> str:
        """A pointer to so many bytes of the memory."""
        step = self.rng.choice([1, 2, 4])
        index = self.index((MEMORY_BYTES - size) // step + 1)
        pointer = self.emit(I32, f"getelementptr inbounds i{8 * step}, ptr %memory, {index}")
        return f"ptr {pointer.name}"

    def load(self) -> Value:
        type = self.any_stored_type()
        return self.emit(type, f"load {type}, {self.address(type.bits // 8)}, align 1")

    def store(self) -> Value:
        value = self.operand(self.any_stored_type())
        self.lines.append(f"  store {value}, {self.address(value.type.bits // 8)}, align 1")
        return self.load()

    def fill(self) -> Value:
        arguments = f"{self.address(16)}, {self.operand(Type(8))}, {self.index(17)}"
        self.lines.append(f"  call void @llvm.memset({arguments}, i1 false)")
        return self.load()

    def copy(self) -> Value:
        arguments = f"{self.address(16)}, {self.address(16)}, {self.index(17)}"
        self.lines.append(f"  call void @llvm.memmove({arguments}, i1 false)")
        return self.load()
