"""Shaders that grow in one way only."""

from collections.abc import Callable, Iterable

HANDLE = 'target("dx.RawBuffer", i32, 1, 0)'


def get_pointer(name: str, slot: int) -> str:
    return f"""
  %{name}.h = call {HANDLE} @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(
      i32 0, i32 {slot}, i32 1, i32 0, ptr null)
  %{name} = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(
      {HANDLE} %{name}.h, i32 %id)"""


def module(body: str, others: str = "") -> str:
    return f"""target triple = "dxilv1.2-pc-shadermodel6.2-compute"
{others}
define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {{
entry:
{body}
  ret void
}}
"""


def shader(steps: Iterable[str], others: str = "", start: str = "") -> str:
    """Step i makes %v{i + 1} of %v{i}. The first is loaded, and the last is stored."""
    lines = list(steps)
    head = [
        "  %id = call i32 @llvm.dx.thread.id(i32 0)",
        get_pointer("io", 0),
        "  %v0 = load i32, ptr %io",
        start,
    ]
    return module("\n".join([*head, *lines, f"  store i32 %v{len(lines)}, ptr %io"]), others)


def empty() -> str:
    return module("")


def long_chain(size: int) -> str:
    return shader(
        f"""  %a{i} = trunc i32 %v{i} to i8
  %b{i} = mul i8 %a{i}, {2 * (i % 60) + 3}
  %c{i} = sext i8 %b{i} to i32
  %v{i + 1} = add i32 %c{i}, %v{i}"""
        for i in range(size)
    )


def many_blocks(size: int) -> str:
    return shader(
        f"""  %c{i} = icmp ult i32 %v{i}, {i + 1}
  br i1 %c{i}, label %then{i}, label %else{i}
then{i}:
  %a{i} = trunc i32 %v{i} to i8
  br label %join{i}
else{i}:
  br label %join{i}
join{i}:
  %p{i} = phi i8 [ %a{i}, %then{i} ], [ 7, %else{i} ]
  %e{i} = zext i8 %p{i} to i32
  %v{i + 1} = add i32 %e{i}, %v{i}"""
        for i in range(size)
    )


def swap_element(i: int, array: str) -> str:
    return f"""  %i{i} = and i32 %v{i}, 15
  %p{i} = getelementptr inbounds [16 x i32], ptr {array}, i32 0, i32 %i{i}
  store i32 %v{i}, ptr %p{i}
  %q{i} = getelementptr inbounds [16 x i32], ptr {array}, i32 0, i32 {i % 16}
  %l{i} = load i32, ptr %q{i}
  %v{i + 1} = add i32 %l{i}, %v{i}"""


def one_array(size: int) -> str:
    return shader((swap_element(i, "%a") for i in range(size)), start="  %a = alloca [16 x i32]")


def many_arrays(size: int) -> str:
    allocas = "\n".join(f"  %a{i} = alloca [16 x i32]" for i in range(size))
    return shader((swap_element(i, f"%a{i}") for i in range(size)), start=allocas)


def vectors(size: int) -> str:
    start = """  %w = insertelement <4 x i32> zeroinitializer, i32 %id, i32 1
  %w0 = shufflevector <4 x i32> %w, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 0, i32 1>"""
    steps = (
        f"""  %a{i} = insertelement <4 x i32> %w{i}, i32 %v{i}, i32 {i % 4}
  %b{i} = shufflevector <4 x i32> %a{i}, <4 x i32> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
  %w{i + 1} = add <4 x i32> %a{i}, %b{i}
  %v{i + 1} = extractelement <4 x i32> %w{i + 1}, i32 {(i + 1) % 4}"""
        for i in range(size)
    )
    return shader(steps, start=start)


def calls(size: int) -> str:
    functions = "\n".join(
        f"""define internal i32 @f{i}(i32 %x) {{
  %a = lshr i32 %x, {i % 31 + 1}
  %b = add i32 %a, %x
  ret i32 %b
}}"""
        for i in range(size)
    )
    return shader((f"  %v{i + 1} = call i32 @f{i}(i32 %v{i})" for i in range(size)), functions)


def resources(size: int) -> str:
    return shader(
        f"""{get_pointer(f"r{i}", i + 1)}
  %l{i} = load i32, ptr %r{i}
  %v{i + 1} = add i32 %l{i}, %v{i}"""
        for i in range(size)
    )


def big_initializer(size: int) -> str:
    values = ", ".join(f"i32 {i * 2654435761 % 2**31}" for i in range(size))
    load = f"""  %i = urem i32 %v0, {size}
  %p = getelementptr inbounds [{size} x i32], ptr @table, i32 0, i32 %i
  %v1 = load i32, ptr %p"""
    return shader([load], f"@table = internal constant [{size} x i32] [{values}]")


STEPS = 2000
# Each with the smaller of its two sizes.
SHAPES: list[tuple[str, Callable[[int], str], int]] = [
    ("a long chain", long_chain, STEPS),
    ("many blocks", many_blocks, STEPS),
    ("many accesses to one array", one_array, STEPS),
    ("many arrays", many_arrays, STEPS),
    ("vectors", vectors, STEPS),
    ("calls", calls, STEPS),
    ("resources", resources, STEPS),
    ("a big initializer", big_initializer, STEPS),
    # At the size above, the start of the process outweighs the work.
    ("a big initializer", big_initializer, 50000),
]
