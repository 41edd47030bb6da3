"""Prints a function whose local arrays each get a value from the one before."""

import sys

count = int(sys.argv[1])
print("define float @f(i32 %i, i32 %j, float %v0) {")
for k in range(count):
    print(f"""
  %a{k} = alloca [4 x float]
  %p{k} = getelementptr float, ptr %a{k}, i32 %i
  store float %v{k}, ptr %p{k}
  %q{k} = getelementptr float, ptr %a{k}, i32 %j
  %v{k + 1} = load float, ptr %q{k}""")
print(f"  %r = fmul fast float %v{count}, 0.0\n  ret float %r\n}}")
