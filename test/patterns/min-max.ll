; RUN: dxil-opt --only-rule=MinMax %s --emit=llvm \
; RUN:   | FileCheck %s --implicit-check-not='@llvm.'
; RUN: %same-values %s

; CHECK-LABEL: @smax_i32(
; CHECK: @dx.op.binary.i32(i32 37, i32 %a, i32 %b)
define i32 @smax_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.smax(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @smin_i32(
; CHECK: @dx.op.binary.i32(i32 38, i32 %a, i32 %b)
define i32 @smin_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.smin(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @umax_i32(
; CHECK: @dx.op.binary.i32(i32 39, i32 %a, i32 %b)
define i32 @umax_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.umax(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @umin_i32(
; CHECK: @dx.op.binary.i32(i32 40, i32 %a, i32 %b)
define i32 @umin_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.umin(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @smax_i8(
; CHECK-NEXT: [[WINS:%.+]] = icmp sgt i8 %a, %b
; CHECK-NEXT: select i1 [[WINS]], i8 %a, i8 %b
define i8 @smax_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.smax(i8 %a, i8 %b)
  ret i8 %r
}

define i128 @smax_i128(i128 %a, i128 %b) {
  %r = call i128 @llvm.smax(i128 %a, i128 %b)
  ret i128 %r
}

define i8 @smin_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.smin(i8 %a, i8 %b)
  ret i8 %r
}

define i128 @smin_i128(i128 %a, i128 %b) {
  %r = call i128 @llvm.smin(i128 %a, i128 %b)
  ret i128 %r
}

define i8 @umax_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.umax(i8 %a, i8 %b)
  ret i8 %r
}

define i128 @umax_i128(i128 %a, i128 %b) {
  %r = call i128 @llvm.umax(i128 %a, i128 %b)
  ret i128 %r
}

define i8 @umin_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.umin(i8 %a, i8 %b)
  ret i8 %r
}

define i128 @umin_i128(i128 %a, i128 %b) {
  %r = call i128 @llvm.umin(i128 %a, i128 %b)
  ret i128 %r
}

define i32 @abs_i32(i32 %a) {
  %r = call i32 @llvm.abs(i32 %a, i1 false)
  ret i32 %r
}

define i8 @abs_i8(i8 %a) {
  %r = call i8 @llvm.abs(i8 %a, i1 false)
  ret i8 %r
}

define i128 @abs_i128(i128 %a) {
  %r = call i128 @llvm.abs(i128 %a, i1 false)
  ret i128 %r
}

define i8 @scmp_i24(i24 %a, i24 %b) {
  %r = call i8 @llvm.scmp(i24 %a, i24 %b)
  ret i8 %r
}

define i8 @ucmp_i24(i24 %a, i24 %b) {
  %r = call i8 @llvm.ucmp(i24 %a, i24 %b)
  ret i8 %r
}
