"""Prints a machine that may start in any of its states, each of which jumps to two others."""

import sys

count = int(sys.argv[1])
print("define i32 @run(i32 %start, i32 %input) {\n  %x = alloca i32\n  store i32 %input, ptr %x")
print("  switch i32 %start, label %s0 [", *(f"i32 {n}, label %s{n}" for n in range(count)), "]")
for n in range(count):
    print(f"s{n}:\n  %in{n} = load i32, ptr %x\n  %out{n} = lshr i32 %in{n}, 1")
    print(f"  store i32 %out{n}, ptr %x\n  %odd{n} = trunc i32 %in{n} to i1")
    print(f"  br i1 %odd{n}, label %s{(n + 1) % count}, label %s{(n - 1) % count}")
print("}")
