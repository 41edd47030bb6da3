; RUN: dxil-opt --only-rule=BitOperations %s \
; RUN:   | FileCheck %s --implicit-check-not='llvm.intr.{{ct|bitreverse|bswap|fsh}}'
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s --check-prefix=LEGAL
; RUN: dxil-opt --only-rule=WidenByteSwap %s | FileCheck %s --check-prefix=WIDEN
; RUN: %same-values %s
; RUN: %same-values %s --enable-16bit-types

; LEGAL-LABEL: @ctpop_i32(
; LEGAL: @dx.op.unaryBits.i32(i32 31, i32 %a)
; CHECK-LABEL: @ctpop_i32(
; CHECK-NEXT: dxil.countbits %arg0
define i32 @ctpop_i32(i32 %a) {
  %r = call i32 @llvm.ctpop(i32 %a)
  ret i32 %r
}

; LEGAL-LABEL: @bitreverse_i32(
; LEGAL: @dx.op.unary.i32(i32 30, i32 %a)
; CHECK-LABEL: @bitreverse_i32(
; CHECK-NEXT: dxil.bfrev %arg0
define i32 @bitreverse_i32(i32 %a) {
  %r = call i32 @llvm.bitreverse(i32 %a)
  ret i32 %r
}

; LEGAL-LABEL: @ctlz_of_nonzero(
; LEGAL: @dx.op.unaryBits.i32(i32 33,
; LEGAL-NEXT: ret
; CHECK-LABEL: @ctlz_of_nonzero(
; CHECK: dxil.firstbit_hi
; CHECK-NEXT: llvm.return
define i32 @ctlz_of_nonzero(i32 %a) {
  %x = or i32 %a, 256
  %r = call i32 @llvm.ctlz(i32 %x, i1 true)
  ret i32 %r
}

; LEGAL-LABEL: @cttz_of_nonzero(
; LEGAL: @dx.op.unaryBits.i32(i32 32,
; LEGAL-NEXT: ret
; CHECK-LABEL: @cttz_of_nonzero(
; CHECK: dxil.firstbit_lo
; CHECK-NEXT: llvm.return
define i32 @cttz_of_nonzero(i32 %a) {
  %x = or i32 %a, 256
  %r = call i32 @llvm.cttz(i32 %x, i1 true)
  ret i32 %r
}

define i1 @ctpop_i1(i1 %a) {
  %r = call i1 @llvm.ctpop(i1 %a)
  ret i1 %r
}

define i16 @ctpop_i16(i16 %a) {
  %r = call i16 @llvm.ctpop(i16 %a)
  ret i16 %r
}

define i64 @ctpop_i64(i64 %a) {
  %r = call i64 @llvm.ctpop(i64 %a)
  ret i64 %r
}

define i128 @ctpop_i128(i128 %a) {
  %r = call i128 @llvm.ctpop(i128 %a)
  ret i128 %r
}

define i1 @bitreverse_i1(i1 %a) {
  %r = call i1 @llvm.bitreverse(i1 %a)
  ret i1 %r
}

define i16 @bitreverse_i16(i16 %a) {
  %r = call i16 @llvm.bitreverse(i16 %a)
  ret i16 %r
}

define i64 @bitreverse_i64(i64 %a) {
  %r = call i64 @llvm.bitreverse(i64 %a)
  ret i64 %r
}

define i128 @bitreverse_i128(i128 %a) {
  %r = call i128 @llvm.bitreverse(i128 %a)
  ret i128 %r
}

define i1 @ctlz_i1(i1 %a) {
  %r = call i1 @llvm.ctlz(i1 %a, i1 false)
  ret i1 %r
}

define i16 @ctlz_i16(i16 %a) {
  %r = call i16 @llvm.ctlz(i16 %a, i1 false)
  ret i16 %r
}

define i32 @ctlz_i32(i32 %a) {
  %r = call i32 @llvm.ctlz(i32 %a, i1 false)
  ret i32 %r
}

define i64 @ctlz_i64(i64 %a) {
  %r = call i64 @llvm.ctlz(i64 %a, i1 false)
  ret i64 %r
}

define i200 @ctlz_i200(i200 %a) {
  %r = call i200 @llvm.ctlz(i200 %a, i1 false)
  ret i200 %r
}

define i1 @cttz_i1(i1 %a) {
  %r = call i1 @llvm.cttz(i1 %a, i1 false)
  ret i1 %r
}

define i16 @cttz_i16(i16 %a) {
  %r = call i16 @llvm.cttz(i16 %a, i1 false)
  ret i16 %r
}

define i32 @cttz_i32(i32 %a) {
  %r = call i32 @llvm.cttz(i32 %a, i1 false)
  ret i32 %r
}

define i64 @cttz_i64(i64 %a) {
  %r = call i64 @llvm.cttz(i64 %a, i1 false)
  ret i64 %r
}

define i200 @cttz_i200(i200 %a) {
  %r = call i200 @llvm.cttz(i200 %a, i1 false)
  ret i200 %r
}

; WIDEN-LABEL: @two_bytes_swap_without_widening(
; WIDEN-NEXT: llvm.intr.bswap(%arg0) : (i16)
; CHECK-LABEL: @two_bytes_swap_without_widening(
; CHECK: llvm.shl %arg0, %{{.+}} : i16
; CHECK: llvm.lshr %arg0, %{{.+}} : i16
define i16 @two_bytes_swap_without_widening(i16 %a) {
  %r = call i16 @llvm.bswap(i16 %a)
  ret i16 %r
}

define i32 @bswap_i32(i32 %a) {
  %r = call i32 @llvm.bswap(i32 %a)
  ret i32 %r
}

; WIDEN-LABEL: @bswap_i48(
; WIDEN: llvm.intr.bswap(%{{.+}}) : (i64)
define i48 @bswap_i48(i48 %a) {
  %r = call i48 @llvm.bswap(i48 %a)
  ret i48 %r
}

define i64 @bswap_i64(i64 %a) {
  %r = call i64 @llvm.bswap(i64 %a)
  ret i64 %r
}

define i128 @bswap_i128(i128 %a) {
  %r = call i128 @llvm.bswap(i128 %a)
  ret i128 %r
}

define i1 @fshl_i1(i1 %a, i1 %b, i1 %c) {
  %r = call i1 @llvm.fshl(i1 %a, i1 %b, i1 %c)
  ret i1 %r
}

define i24 @fshl_i24(i24 %a, i24 %b, i24 %c) {
  %r = call i24 @llvm.fshl(i24 %a, i24 %b, i24 %c)
  ret i24 %r
}

define i32 @fshl_i32(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.fshl(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i128 @fshl_i128(i128 %a, i128 %b, i128 %c) {
  %r = call i128 @llvm.fshl(i128 %a, i128 %b, i128 %c)
  ret i128 %r
}

define i1 @fshr_i1(i1 %a, i1 %b, i1 %c) {
  %r = call i1 @llvm.fshr(i1 %a, i1 %b, i1 %c)
  ret i1 %r
}

define i24 @fshr_i24(i24 %a, i24 %b, i24 %c) {
  %r = call i24 @llvm.fshr(i24 %a, i24 %b, i24 %c)
  ret i24 %r
}

define i32 @fshr_i32(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.fshr(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i128 @fshr_i128(i128 %a, i128 %b, i128 %c) {
  %r = call i128 @llvm.fshr(i128 %a, i128 %b, i128 %c)
  ret i128 %r
}
