"""Prints a library whose payloads each hold the one before: nested_payloads.py COUNT FIELDS."""

import sys


def main(count: int, fields: int) -> None:
    print("%s0 = type i32")
    for level in range(1, count + 1):
        print(f"%s{level} = type {{{', '.join([f'%s{level - 1}'] * fields)}}}")
    payloads = "".join(f", %s{level} undef, !3" for level in range(1, count + 1))
    print(f"""
!dx.shaderModel = !{{!0}}
!dx.entryPoints = !{{!1}}
!dx.dxrPayloadAnnotations = !{{!2}}
!0 = !{{!"lib", i32 6, i32 6}}
!1 = !{{null, !"", null, null, null}}
!2 = !{{i32 0{payloads}}}
!3 = !{{{", ".join(["null"] * fields)}}}""")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
