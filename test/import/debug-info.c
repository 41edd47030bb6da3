// DEFINE: %{compile} = clang -cc1 -triple dxil-pc-shadermodel6.3-library -emit-llvm %s
// RUN: %{compile} -debug-info-kind=standalone -o %t.debug.ll
// RUN: %{compile} -o %t.plain.ll

// It survives, with each debug value where its assignment was.
// RUN: dxil-translate --import-dx --mlir-print-debuginfo %t.debug.ll | dxil-opt - -o %t.out.ll
// RUN: opt -passes=verify -S %t.out.ll | FileCheck %s

// It does not change a container.
// RUN: dxil-opt --legalize %t.debug.ll -o %t.debug.dxil
// RUN: dxil-opt --legalize %t.plain.ll -o %t.plain.dxil
// RUN: cmp %t.debug.dxil %t.plain.dxil

// Errors point at the source even then.
// RUN: %{compile} -debug-info-kind=standalone -DBROKEN -o %t.broken.ll
// RUN: not dxil-opt --legalize %t.broken.ll -o %t.dxil 2>&1 | FileCheck %s --check-prefix=ERROR

static int square(int x) { return x * x; }
_Noreturn int missing(void);

// CHECK-LABEL: define {{.*}} @kernel(i32 {{.*}}%a, i32 {{.*}}%b)
// CHECK:         #dbg_value(i32 %a,
// CHECK:         %mul = mul nsw i32 %a, %a, !dbg ![[PLACE:[0-9]+]]
// CHECK-NEXT:    #dbg_value(i32 %mul,
// CHECK-NEXT:    #dbg_value(i32 %b,
// CHECK:       ![[PLACE]] = !DILocation(line: [[#@LINE-8]], column: 37, {{.*}} inlinedAt:
int kernel(int a, int b) {
  int last = a;
  int squared = square(last);
  last = b;
#ifdef BROKEN
  // ERROR: debug-info.c:[[#@LINE+1]]:3: error: call of the undefined function 'missing'
  missing();
#endif
  return squared + last;
}
