; RUN: dxil-opt --only-rule=Overflow,RebuildAggregate %s \
; RUN:   --dxil-expand-intrinsics --dxil-elim-vector --emit=llvm \
; RUN:   | FileCheck %s --implicit-check-not='call {{.*}}@llvm.{{.*(overflow|sat)}}'
; RUN: %same-values %s

define { i32, i1 } @uadd_with_overflow_i32(i32 %a, i32 %b) {
  %r = call { i32, i1 } @llvm.uadd.with.overflow(i32 %a, i32 %b)
  ret { i32, i1 } %r
}

define { i32, i1 } @usub_with_overflow_i32(i32 %a, i32 %b) {
  %r = call { i32, i1 } @llvm.usub.with.overflow(i32 %a, i32 %b)
  ret { i32, i1 } %r
}

; CHECK-LABEL: @umul_with_overflow_i32(
; CHECK: @dx.op.{{.+}}(i32 42, i32 %a, i32 %b)
define { i32, i1 } @umul_with_overflow_i32(i32 %a, i32 %b) {
  %r = call { i32, i1 } @llvm.umul.with.overflow(i32 %a, i32 %b)
  ret { i32, i1 } %r
}

; CHECK-LABEL: @smul_with_overflow_i32(
; CHECK: @dx.op.{{.+}}(i32 41, i32 %a, i32 %b)
define { i32, i1 } @smul_with_overflow_i32(i32 %a, i32 %b) {
  %r = call { i32, i1 } @llvm.smul.with.overflow(i32 %a, i32 %b)
  ret { i32, i1 } %r
}

define { i8, i1 } @uadd_with_overflow_i8(i8 %a, i8 %b) {
  %r = call { i8, i1 } @llvm.uadd.with.overflow(i8 %a, i8 %b)
  ret { i8, i1 } %r
}

define { i64, i1 } @uadd_with_overflow_i64(i64 %a, i64 %b) {
  %r = call { i64, i1 } @llvm.uadd.with.overflow(i64 %a, i64 %b)
  ret { i64, i1 } %r
}

define { i8, i1 } @usub_with_overflow_i8(i8 %a, i8 %b) {
  %r = call { i8, i1 } @llvm.usub.with.overflow(i8 %a, i8 %b)
  ret { i8, i1 } %r
}

define { i64, i1 } @usub_with_overflow_i64(i64 %a, i64 %b) {
  %r = call { i64, i1 } @llvm.usub.with.overflow(i64 %a, i64 %b)
  ret { i64, i1 } %r
}

define { i8, i1 } @sadd_with_overflow_i8(i8 %a, i8 %b) {
  %r = call { i8, i1 } @llvm.sadd.with.overflow(i8 %a, i8 %b)
  ret { i8, i1 } %r
}

define { i64, i1 } @sadd_with_overflow_i64(i64 %a, i64 %b) {
  %r = call { i64, i1 } @llvm.sadd.with.overflow(i64 %a, i64 %b)
  ret { i64, i1 } %r
}

define { i8, i1 } @ssub_with_overflow_i8(i8 %a, i8 %b) {
  %r = call { i8, i1 } @llvm.ssub.with.overflow(i8 %a, i8 %b)
  ret { i8, i1 } %r
}

define { i64, i1 } @ssub_with_overflow_i64(i64 %a, i64 %b) {
  %r = call { i64, i1 } @llvm.ssub.with.overflow(i64 %a, i64 %b)
  ret { i64, i1 } %r
}

define { i8, i1 } @umul_with_overflow_i8(i8 %a, i8 %b) {
  %r = call { i8, i1 } @llvm.umul.with.overflow(i8 %a, i8 %b)
  ret { i8, i1 } %r
}

define { i64, i1 } @umul_with_overflow_i64(i64 %a, i64 %b) {
  %r = call { i64, i1 } @llvm.umul.with.overflow(i64 %a, i64 %b)
  ret { i64, i1 } %r
}

define { i8, i1 } @smul_with_overflow_i8(i8 %a, i8 %b) {
  %r = call { i8, i1 } @llvm.smul.with.overflow(i8 %a, i8 %b)
  ret { i8, i1 } %r
}

define { i64, i1 } @smul_with_overflow_i64(i64 %a, i64 %b) {
  %r = call { i64, i1 } @llvm.smul.with.overflow(i64 %a, i64 %b)
  ret { i64, i1 } %r
}

define i8 @uadd_sat_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.uadd.sat(i8 %a, i8 %b)
  ret i8 %r
}

define i32 @uadd_sat_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.uadd.sat(i32 %a, i32 %b)
  ret i32 %r
}

define i8 @usub_sat_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.usub.sat(i8 %a, i8 %b)
  ret i8 %r
}

define i32 @usub_sat_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.usub.sat(i32 %a, i32 %b)
  ret i32 %r
}

define i8 @sadd_sat_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.sadd.sat(i8 %a, i8 %b)
  ret i8 %r
}

define i32 @sadd_sat_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.sadd.sat(i32 %a, i32 %b)
  ret i32 %r
}

define i8 @ssub_sat_i8(i8 %a, i8 %b) {
  %r = call i8 @llvm.ssub.sat(i8 %a, i8 %b)
  ret i8 %r
}

define i32 @ssub_sat_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.ssub.sat(i32 %a, i32 %b)
  ret i32 %r
}

define i8 @ushl_sat(i8 %a, i8 %b) {
  %n = and i8 %b, 7
  %r = call i8 @llvm.ushl.sat(i8 %a, i8 %n)
  ret i8 %r
}

define i8 @sshl_sat(i8 %a, i8 %b) {
  %n = and i8 %b, 7
  %r = call i8 @llvm.sshl.sat(i8 %a, i8 %n)
  ret i8 %r
}

define { i24, i1 } @umul_with_overflow_i24(i24 %a, i24 %b) {
  %r = call { i24, i1 } @llvm.umul.with.overflow(i24 %a, i24 %b)
  ret { i24, i1 } %r
}

define { i24, i1 } @smul_with_overflow_i24(i24 %a, i24 %b) {
  %r = call { i24, i1 } @llvm.smul.with.overflow(i24 %a, i24 %b)
  ret { i24, i1 } %r
}
