"""Rewrites a shader so that it calls out for whatever a thread cannot do alone."""

import re
from typing import NamedTuple

import host

from executor.flow import Flow, Position

TYPE = r"(?:\[[^\]]+\]|<[^>]+>|\{[^}]+\}|ptr addrspace\(\d\)|%?[\w.]+)"
NAME = r'(?:"[^"]*"|[-\w.$]+)'
SHARED = r"ptr addrspace\(3\)"
# Each groupshared object gets a made-up address: its number, times this.
OBJECT_SPACING = 1 << 40


class Site(NamedTuple):
    """A place where the shader calls out."""

    operation: int | str  # The opcode of a dx.op, or the name of an instruction.
    parameters: list[list[str]]  # The scalars of each.
    results: list[str]
    position: Position


def width(scalar: str) -> int:
    return {"half": 16, "float": 32, "double": 64, "ptr": 64}.get(scalar) or int(scalar[1:])


def type_of(operand: str) -> str:
    return str(re.findall(TYPE, operand)[0])


class Port:
    def __init__(self, module: str, entry: str, keeps_waves_together: bool) -> None:
        self.structs = dict(re.findall(r"^(%\S+) = type (\{.*\})", module, re.M))
        self.keeps_waves_together = keeps_waves_together
        self.sites: list[Site] = []
        self.stubs: list[str] = []
        self.shared_sizes: list[int] = []
        text = re.sub(rf'@"?{re.escape(entry)}"?(?=[(,])', "@host_entry", module)
        text = re.sub(r"^(!|attributes ).*|(, ![\w.]+ !\d+)+$", "", text, flags=re.M)
        text = re.sub(r" #\d+", "", text)
        text = re.sub(r"^define .*?^}", self.port_function, text, flags=re.M | re.S)
        text = self.place_shared_objects(text)
        declarations = ["@host_words = external global i64", "declare void @host_call(i32, i32)"]
        parts = [host.port_to_host(text), self.list_private_globals(text), *declarations]
        self.text = "\n".join(parts + self.stubs).replace(" addrspace(3)", "")

    def parts(self, type: str) -> list[str]:
        """The fields of a struct or the lanes of a vector."""
        type = self.structs.get(type, type)
        if repeated := re.fullmatch(r"[<\[](\d+) x (.*)[>\]]", type):
            return [repeated[2]] * int(repeated[1])
        return host.split_operands(type[1:-1]) if type[0] == "{" else []

    def scalars(self, type: str) -> list[str]:
        if parts := self.parts(type):
            return [scalar for part in parts for scalar in self.scalars(part)]
        return [] if type == "void" else [type.split()[0]]

    def place_shared_objects(self, text: str) -> str:
        definition = rf"^(@{NAME}) = [\w ]*addrspace\(3\) (?:global|constant) ({TYPE}).*"
        for name, type in re.findall(definition, text, re.M):
            self.shared_sizes.append(sum(map(width, self.scalars(type))) // 8)
            address = f"inttoptr (i64 {len(self.shared_sizes) * OBJECT_SPACING} to ptr)"
            text = re.sub(rf"(?<= ){re.escape(name)}(?![-\w.$])", address, text)
        return re.sub(definition, "", text, flags=re.M)

    @staticmethod
    def list_private_globals(text: str) -> str:
        rows = [
            f"ptr {name}, i64 ptrtoint (ptr getelementptr ({type}, ptr null, i32 1) to i64)"
            for name, type in re.findall(
                rf"^(@{NAME}) = internal [\w ]*global ({TYPE})", text, re.M
            )
        ]
        table = [f"{{ptr, i64}} {{{row}}}" for row in [*rows, "ptr null, i64 0"]]
        return f"@host_private_globals = constant [{len(table)} x {{ptr, i64}}] [{','.join(table)}]"

    def port_function(self, function: re.Match[str]) -> str:
        lines = function[0].splitlines()
        labels = {
            n: label for n, line in enumerate(lines) if (label := re.match(f"({NAME}):(.*)", line))
        }
        sources = {label[1]: re.findall(f"%({NAME})", label[2]) for label in labels.values()}
        unlabeled = {source for each in sources.values() for source in each} - set(sources)
        block = labels[1][1] if 1 in labels else min(unlabeled, default="entry")
        flow = Flow(block, sources)
        ported: list[str] = []
        after_phis: list[str] = []
        for n, line in enumerate(lines):
            if " = phi " not in line:
                ported += after_phis
                after_phis = []
            if n in labels:
                block = labels[n][1]
                if self.keeps_waves_together and block in flow.loops:
                    after_phis = self.mark_header(block, flow)
            ported.append(self.port_line(line, flow.position(block, n)))
        return "\n".join(ported)

    def mark_header(self, header: str, flow: Flow) -> list[str]:
        again = f"%host.again{flow.rank[header]}"
        ways = [
            f"[{int(source in flow.loops[header])}, %{source}]"
            for source in flow.predecessors[header]
        ]
        call = self.call_out("turn", "void", [f"i1 {again}"], flow.end_of_turn(header))
        return [f"{again} = phi i1 {', '.join(ways)}", call]

    def port_line(self, line: str, position: Position) -> str:
        start = rf"\s*(%{NAME} = )?"
        if call := re.match(rf"{start}call ({TYPE}) @dx\.op\.[\w.]+\(i32 (\d+),? ?(.*)\)", line):
            if host.is_arithmetic(int(call[3])):
                return line
            operands = host.split_operands(call[4])
            return (call[1] or "") + self.call_out(int(call[3]), call[2], operands, position)
        kinds = r"(load|store|cmpxchg|atomicrmw)(?: volatile| weak| atomic)*"
        access = re.match(rf"{start}{kinds} (?:(\w+) (?={SHARED}))?(.*{SHARED}.*)", line)
        if not access:
            return line
        bare = re.sub(r', align \d+| syncscope\(".*"\)| (monotonic|seq_cst|acq_rel)', "", access[4])
        operands = host.split_operands(bare)
        if access[2] == "load":
            result = operands.pop(0)
        elif access[2] == "store":
            result, operands = "void", operands[::-1]
        else:
            result = type_of(operands[1])
        if access[2] == "cmpxchg":
            result = f"{{ {result}, i1 }}"
        return (access[1] or "") + self.call_out(access[3] or access[2], result, operands, position)

    def call_out(
        self, operation: int | str, result: str, operands: list[str], position: Position
    ) -> str:
        types = [type_of(operand) for operand in operands]
        name = f"@host.site{len(self.sites)}"
        self.stubs.append(self.write_stub(name, result, types))
        parameters = [self.scalars(type) for type in types]
        self.sites.append(Site(operation, parameters, self.scalars(result), position))
        return f"call {result} {name}({', '.join(operands)})"

    def write_stub(self, name: str, result: str, types: list[str]) -> str:
        """A function that passes each scalar in a word of `host_words`."""
        parameters = ", ".join(f"{type} %a{n}" for n, type in enumerate(types))
        lines = [f"define {result} {name}({parameters}) {{"]

        def word(index: int) -> str:
            return f"ptr getelementptr (i64, ptr @host_words, i32 {index})"

        def emit(instruction: str) -> str:
            lines.append(f"%v{len(lines)} = {instruction}")
            return f"%v{len(lines) - 1}"

        def store(type: str, value: str, index: int) -> int:
            if not self.parts(type):
                lines.append(f"store {type} {value}, {word(index)}")
                return index + 1
            take = "extractelement {} {}, i32 {}" if type[0] == "<" else "extractvalue {} {}, {}"
            for n, part in enumerate(self.parts(type)):
                index = store(part, emit(take.format(type, value, n)), index)
            return index

        def load(type: str, index: int) -> str:
            value = "poison" if self.parts(type) else emit(f"load {type}, {word(index)}")
            kind, index_type = ("element", "i32") if type[0] == "<" else ("value", "")
            for n, part in enumerate(self.parts(type)):
                loaded = load(part, index)
                value = emit(f"insert{kind} {type} {value}, {part} {loaded}, {index_type} {n}")
                index += len(self.scalars(part))
            return value

        count = 0
        for n, type in enumerate(types):
            count = store(type, f"%a{n}", count)
        lines.append(f"call void @host_call(i32 {len(self.sites)}, i32 {count})")
        end = "ret void" if result == "void" else f"ret {result} {load(result, 0)}"
        return "\n".join([*lines, end, "}"])
