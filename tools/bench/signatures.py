"""Gives clang 23's IR the signatures of dxc's listing, in the form of LLVM's main branch.

Clang 23 records no semantics, but its calls come in the order of dxc's elements, provided that
each element is one row and that no parameter is `inout`.
"""

import re
from dataclasses import dataclass

# Clang's operands name no element.
NO_ELEMENT = "(i32 4, i32 0, i32 0, i8 0, i32 poison"


@dataclass(frozen=True)
class Element:
    """The operands of dxc's node, in their order."""

    number: str
    name: str
    component_type: str
    system_value: str
    indices: str
    interpolation: str
    rows: str
    columns: str
    first_row: str
    first_column: str

    def format_node(self) -> str:
        return (
            f"!{{i32 {self.number}, {self.name}, i32 {self.component_type}, "
            f"i32 {self.system_value}, {self.indices}, i32 {self.interpolation}, "
            f"i32 {self.rows}, i8 {self.columns}, i32 {self.first_row}, i8 {self.first_column}, "
            "i8 0, i8 0, i32 0}"
        )


def read_signatures(listing: str) -> tuple[list[Element], list[Element]]:
    """The inputs and the outputs."""
    nodes = dict(re.findall(r"^(![\w.]+) = !\{(.*)\}$", listing, flags=re.M))

    def get_operands(node: str) -> list[str]:
        return [] if node == "null" else nodes[node].split(", ")

    def read_element(node: str) -> Element:
        values = [operand.split()[-1] for operand in get_operands(node)[:10]]
        values[4] = f"!{{{nodes[values[4]]}}}"
        return Element(*values)

    entry = get_operands(nodes["!dx.entryPoints"])
    inputs, outputs, _ = get_operands(entry[2])
    return [*map(read_element, get_operands(inputs))], [*map(read_element, get_operands(outputs))]


def replace_out_parameters(ir: str, outputs: list[Element]) -> str:
    """Clang loads a pointer for each. It becomes a vector of floats, stored before the return."""
    loads = list(re.finditer(r"(%\w+) = call ptr @llvm\.dx\.load\.input\.p0.*?\)(.*)", ir))
    for load, element in zip(loads, outputs[len(outputs) - len(loads) :], strict=True):
        pointer, bundle = load.groups()
        vector, value = f"<{element.columns} x float>", f"%out{element.number}"
        callee = f"void @llvm.dx.store.output.v{element.columns}f32"
        store = f"""  {value} = load {vector}, ptr {pointer}
  call {callee}{NO_ELEMENT}, {vector} {value}){bundle}
"""
        before, _, after = ir.partition(load[0])
        after = after.replace("  ret void", f"{store}  ret void", 1)
        ir = f"{before}{pointer} = alloca {vector}{after}"
        if f"declare {callee}" not in ir:
            ir += f"declare {callee}(i32, i32, i32, i8, i32, {vector})\n"
    return re.sub(r"declare ptr @llvm\.dx\.load\.input\.p0.*\n", "", ir)


def number_calls(ir: str, inputs: list[Element], outputs: list[Element]) -> str:
    unnumbered = re.escape(NO_ELEMENT)
    for intrinsic, elements, vertex in (
        ("load.input", inputs, ", i32 poison"),
        ("store.output", outputs, ""),
    ):
        call = re.compile(rf"(@llvm\.dx\.{intrinsic}\.\w+){unnumbered}")
        if (calls := len(call.findall(ir))) != len(elements):
            raise ValueError(f"{calls} calls of {intrinsic} for {len(elements)} elements")
        for element in elements:
            ir = call.sub(rf"\1(i32 {element.number}, i32 0, i8 0{vertex}", ir, count=1)
    ir = re.sub(r"(load\.input\.\w+)\(i32, i32, i32, i8, i32", r"\1(i32, i32, i8, i32", ir)
    return re.sub(r"(store\.output\.\w+)\(i32, i32, i32, i8, i32", r"\1(i32, i32, i8", ir)


def add_signatures(ir: str, entry: str, listing: str) -> str:
    inputs, outputs = read_signatures(listing)
    lists = [
        f"!{{{', '.join(element.format_node() for element in elements)}}}" if elements else "null"
        for elements in (inputs, outputs)
    ]
    node = 1 + max(map(int, re.findall(r"^!(\d+) = ", ir, flags=re.M)), default=0)
    return f"""{number_calls(replace_out_parameters(ir, outputs), inputs, outputs)}
!dx.semantic.signatures = !{{!{node}}}
!{node} = !{{ptr @{entry}, {", ".join(lists)}}}
"""
