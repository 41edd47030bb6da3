"""Numbers as bits and as text."""

import math
import struct

FLOAT_CODES = {16: "<e", 32: "<f", 64: "<d"}
# What stands in for an undefined value, so that a test sees its use.
JUNK = 0xCDCDCDCDCDCDCDCD


def to_signed(bits: int, width: int) -> int:
    return bits - (bits >> (width - 1) << width)


def to_real(bits: int, width: int) -> float:
    return float(struct.unpack(FLOAT_CODES[width], bits.to_bytes(width // 8, "little"))[0])


def from_real(real: float, width: int) -> int:
    try:
        return int.from_bytes(struct.pack(FLOAT_CODES[width], real), "little")
    except OverflowError:
        return from_real(math.copysign(math.inf, real), width)


def parse(format: str, text: str) -> bytearray:
    """The bytes of a list such as `7,0*3,1..4`."""
    width, data = int(format[1:]), bytearray()
    for item in text.split(","):
        number, _, times = item.partition("*")
        first, is_range, last = number.partition("..")
        for each in map(str, range(int(first), int(last) + 1)) if is_range else [number]:
            bits = from_real(float(each), width) if format[0] == "f" else int(each, 0) % 2**width
            data += bits.to_bytes(width // 8, "little") * int(times or 1)
    return data


def show(format: str, data: bytearray) -> str:
    width = int(format[1:])
    digits = {16: 5, 32: 9, 64: 17}

    def show_one(bits: int) -> str:
        if format[0] == "f":
            return f"{to_real(bits, width):.{digits[width]}g}"
        if format[0] == "x":
            return f"0x{bits:0{width // 4}x}"
        return str(to_signed(bits, width) if format[0] == "i" else bits)

    starts = range(0, len(data), width // 8)
    return " ".join(show_one(int.from_bytes(data[n : n + width // 8], "little")) for n in starts)
