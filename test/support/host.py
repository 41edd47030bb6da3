"""Runs LLVM IR on the host with lli, with stand-ins for DXIL's arithmetic."""

import re
import subprocess

INTRINSICS = {
    **{6: "fabs", 12: "cos", 13: "sin", 14: "tan", 15: "acos", 16: "asin", 17: "atan"},
    **{18: "cosh", 19: "sinh", 20: "tanh", 21: "exp2", 23: "log2", 24: "sqrt"},
    **{26: "roundeven", 27: "floor", 28: "ceil", 29: "trunc", 30: "bitreverse"},
    **{35: "maxnum", 36: "minnum", 37: "smax", 38: "smin", 39: "umax", 40: "umin"},
    **{46: "fmuladd", 47: "fma"},
}
FLOAT_CLASSES = {8: 0x3, 9: 0x204, 10: 0x1F8, 11: 0x108}

# Each body leaves in %r, of type R, the result for %x, %y and %z, of type T.
COUNT = "%r = RESIZE T %count to i32"
OR_NONE = "%none = icmp eq T %w, 0\n%count = select i1 %none, T -1, T %n\n" + COUNT
FROM_TOP = "%n = call T @llvm.ctlz(T %w, i1 false)\n" + OR_NONE
BOTH = "%p = insertvalue R undef, i32 %first, 0\n%r = insertvalue R %p, i32 %second, 1"
PRODUCT = (
    "%u = {0} i32 %x to i64\n%v = {0} i32 %y to i64\n%m = mul i64 %u, %v\n%h = lshr i64 %m, 32\n"
    "%first = trunc i64 %h to i32\n%second = trunc i64 %m to i32\n" + BOTH
)
FIELD = (
    "%width = and i32 %x, 31\n%offset = and i32 %y, 31\n"
    "%top = shl i32 1, %width\n%mask = add i32 %top, -1\n"
)
PARAMETERS = "xyzabcde"


def dot(lanes: int) -> str:
    pairs = zip(PARAMETERS, PARAMETERS[lanes : 2 * lanes], strict=False)
    steps = [
        f"%s{n + 1} = call T @llvm.fmuladd(T %{left}, T %{right}, T %s{n})"
        for n, (left, right) in enumerate(pairs)
    ]
    return "\n".join(["%s0 = fneg T 0.0", *steps, f"%r = freeze T %s{lanes}"])


BODIES = {
    7: "%low = call T @llvm.maxnum(T %x, T 0.0)\n%r = call T @llvm.minnum(T %low, T 1.0)",
    22: "%whole = call T @llvm.floor(T %x)\n%r = fsub T %x, %whole",
    25: "%root = call T @llvm.sqrt(T %x)\n%r = fdiv T 1.0, %root",
    31: "%count = call T @llvm.ctpop(T %x)\n" + COUNT,
    32: "%w = or T %x, 0\n%n = call T @llvm.cttz(T %w, i1 false)\n" + OR_NONE,
    33: "%w = or T %x, 0\n" + FROM_TOP,
    34: "%not = xor T %x, -1\n%w = call T @llvm.smax(T %x, T %not)\n" + FROM_TOP,
    41: PRODUCT.format("sext"),
    42: PRODUCT.format("zext"),
    48: "%m = mul T %x, %y\n%r = add T %m, %z",
    49: "%m = mul T %x, %y\n%r = add T %m, %z",
    51: FIELD + "%s = ashr i32 %z, %offset\n%f = and i32 %s, %mask\n%sign = lshr i32 %top, 1\n"
    "%flipped = xor i32 %f, %sign\n%r = sub i32 %flipped, %sign",
    52: FIELD + "%s = lshr i32 %z, %offset\n%r = and i32 %s, %mask",
    53: FIELD + "%place = shl i32 %mask, %offset\n%others = xor i32 %place, -1\n"
    "%moved = shl i32 %z, %offset\n%new = and i32 %moved, %place\n"
    "%old = and i32 %a, %others\n%r = or i32 %new, %old",
    **{52 + lanes: dot(lanes) for lanes in (2, 3, 4)},
    101: "%low = insertelement <2 x i32> poison, i32 %x, i32 0\n"
    "%both = insertelement <2 x i32> %low, i32 %y, i32 1\n%r = bitcast <2 x i32> %both to double",
    102: "%b = bitcast double %x to i64\n%h = lshr i64 %b, 32\n"
    "%first = trunc i64 %b to i32\n%second = trunc i64 %h to i32\n" + BOTH,
    # It rounds toward zero, as on a GPU, wherever the half is a normal number.
    130: "%b = bitcast float %x to i32\n%c = and i32 %b, -8192\n%f = bitcast i32 %c to float\n"
    "%h = fptrunc float %f to half\n%s = bitcast half %h to i16\n%r = zext i16 %s to i32",
    131: "%s = trunc i32 %x to i16\n%h = bitcast i16 %s to half\n%r = fpext half %h to float",
}


def is_arithmetic(opcode: int) -> bool:
    return opcode in INTRINSICS or opcode in FLOAT_CLASSES or opcode in BODIES


def split_operands(text: str) -> list[str]:
    """Splits at the commas that are outside all brackets."""
    operands, depth = [""], 0
    for character in text:
        depth += (character in "([{<") - (character in ")]}>")
        if character == "," and depth == 0:
            operands.append("")
        else:
            operands[-1] += character
    return [operand.strip() for operand in operands if operand.strip()]


def define_dx_op(opcode: int, result: str, types: list[str]) -> str:
    type = types[0]
    parameters = ", ".join(f"{each} %{name}" for each, name in zip(types, PARAMETERS, strict=False))
    if opcode in INTRINSICS:
        body = f"%r = call T @llvm.{INTRINSICS[opcode]}({parameters})"
    elif opcode in FLOAT_CLASSES:
        body = f"%r = call i1 @llvm.is.fpclass(T %x, i32 {FLOAT_CLASSES[opcode]})"
    else:
        body = BODIES[opcode]
    text = f"define R @op{opcode}.{type}({parameters}) {{\n{body}\nret R %r\n}}\n"
    resize = {"i16": "sext", "i64": "trunc"}.get(type, "bitcast")
    words = {"T": type, "R": result, "RESIZE": resize}
    return re.sub(r"\b(T|R|RESIZE)\b", lambda word: words[word[0]], text)


def define_by_lane(opcode: int, lanes: int, result: str, type: str, operands: int) -> str:
    vector, whole, names = f"<{lanes} x {type}>", f"<{lanes} x {result}>", PARAMETERS[:operands]
    parameters = ", ".join(f"{vector} %{name}" for name in names)
    lines = [f"define {whole} @op{opcode}.v{lanes}{type}({parameters}) {{"]
    lines.append(f"%r0 = freeze {whole} poison")
    for n in range(lanes):
        lines += [f"%{name}{n} = extractelement {vector} %{name}, i32 {n}" for name in names]
        arguments = ", ".join(f"{type} %{name}{n}" for name in names)
        lines.append(f"%lane{n} = call {result} @op{opcode}.{type}({arguments})")
        lines.append(f"%r{n + 1} = insertelement {whole} %r{n}, {result} %lane{n}, i32 {n}")
    return "\n".join([*lines, f"ret {whole} %r{lanes}", "}\n"])


def port_to_host(module: str) -> str:
    definitions = set()

    def replace_call(call: re.Match[str]) -> str:
        whole, lanes, lane, opcode, operands = call.groups()
        types = [re.findall(r"(?:<\d+ x )?(\w+)", each)[0] for each in split_operands(operands)]
        definitions.add(define_dx_op(int(opcode), lane or whole, types))
        if not lanes:
            return f"{whole} @op{opcode}.{types[0]}({operands})"
        definitions.add(define_by_lane(int(opcode), int(lanes), lane, types[0], len(types)))
        return f"{whole} @op{opcode}.v{lanes}{types[0]}({operands})"

    # One thread needs no barrier.
    text = re.sub(r"^(target |;| *call void @dx\.op\.barrier\().*", "", module, flags=re.M)
    call = r"(<(\d+) x (\w+)>|\S+) @dx\.op\.[\w.]+\(i32 (\d+), (.*)\)"
    return re.sub(call, replace_call, text) + "".join(sorted(definitions))


def run(module: str) -> list[str]:
    """The words that the module's `main` prints."""
    command = ["lli", "-O0", "--jit-kind=mcjit"]
    return subprocess.check_output(command, input=port_to_host(module), text=True).split()
