; Forms that the llvm dialect has no op for arrive as ones that it has.
; RUN: dxil-opt %s | FileCheck %s

; CHECK-LABEL: @address(
; CHECK-NEXT:    llvm.ptrtoint %arg0
define i64 @address(ptr %p) {
  %r = ptrtoaddr ptr %p to i64
  ret i64 %r
}

; CHECK-LABEL: @scale_each_lane(
; CHECK-COUNT-2: llvm.intr.ldexp({{.*}}) {fastmathFlags = #llvm.fastmath<nnan>} : (f32, i32) -> f32
define <2 x float> @scale_each_lane(<2 x float> %x, <2 x i32> %n) {
  %r = call nnan <2 x float> @llvm.ldexp(<2 x float> %x, <2 x i32> %n)
  ret <2 x float> %r
}
