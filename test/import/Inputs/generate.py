"""Prints IR that is too large to keep in a file: generate.py SHAPE SIZE."""

import sys
from collections.abc import Iterator


def brackets(size: int) -> Iterator[str]:
    yield "@g = global " + "[1 x " * size + "i32" + "]" * size + " zeroinitializer"


def named_nesting(size: int) -> Iterator[str]:
    yield "%t0 = type { i32 }"
    for i in range(1, size):
        yield f"%t{i} = type {{ %t{i - 1} }}"
    yield f"define void @f() {{\n%a = alloca %t{size - 1}, align 4\nret void\n}}"


def typed_pointers(size: int) -> Iterator[str]:
    for i in range(size):
        yield f"%node{i} = type {{ i32, %node{i}* }}"
    yield "define void @f() {\nret void\n}"


def calls(size: int, each: int) -> Iterator[str]:
    yield "define internal i32 @f0(i32 %x) {\n%y = mul i32 %x, %x\nret i32 %y\n}"
    for i in range(1, size + 1):
        yield f"define {'internal' * (i < size)} i32 @f{i}(i32 %v0) {{"
        for j in range(each):
            yield f"%v{j + 1} = call i32 @f{i - 1}(i32 %v{j})"
        yield f"ret i32 %v{each}\n}}"


def metadata_chain(size: int) -> Iterator[str]:
    yield "define void @f() {\nret void, !note !1\n}"
    for i in range(1, size):
        yield f"!{i} = distinct !{{!{i + 1}}}"
    yield f"!{size} = !{{}}"


def alias_chain(size: int) -> Iterator[str]:
    yield '#loc1 = loc("file":1:1)'
    for i in range(1, size):
        yield f'#loc{i + 1} = loc("name"(#loc{i}))'
    yield f"llvm.func @f() {{ llvm.return loc(#loc{size}) }}"


if __name__ == "__main__":
    count = int(sys.argv[2])
    shapes = {
        "brackets": brackets(count),
        "named-nesting": named_nesting(count),
        "typed-pointers": typed_pointers(count),
        "call-chain": calls(count, 1),
        "call-tree": calls(count, 2),
        "metadata-chain": metadata_chain(count),
        "alias-chain": alias_chain(count),
    }
    if sys.argv[1] != "alias-chain":
        print('target triple = "dxilv1.3-pc-shadermodel6.3-library"')
    print("\n".join(shapes[sys.argv[1]]))
