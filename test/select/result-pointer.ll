; LLVM allows sret only on the first two parameters, and splitting one moves the rest.
; RUN: dxil-opt %s --legalize --profile=lib_6_3 --emit=llvm | FileCheck %s
; RUN: dxil-opt %s --legalize --profile=lib_6_3 -o %t.dxil

; CHECK: define void @moves(i64 %{{[^,]+}}, i64 %{{[^,]+}}, ptr %
define void @moves(i128 %x, ptr sret(i32) %result) {
  %low = trunc i128 %x to i32
  store i32 %low, ptr %result
  ret void
}

; CHECK: define void @stays(i32 %{{[^,]+}}, ptr sret(i32) %
define void @stays(i32 %x, ptr sret(i32) %result) {
  store i32 %x, ptr %result
  ret void
}
