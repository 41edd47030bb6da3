; RUN: split-file %s %t
; DEFINE: %{run} = dxil-opt --legalize --profile=lib_6_3
; RUN: %{run} %t/hlsl.ll | FileCheck %t/hlsl.ll --implicit-check-not=denorm-mode
; RUN: %{run} %t/hlsl.ll -o %t/hlsl.dxil
; RUN: %{run} %t/other.ll | FileCheck %t/other.ll --implicit-check-not=denorm-mode
; RUN: %{run} %t/errors.ll --split-input-file --verify-diagnostics

; Before shader model 6.2 there is no choice, and the device flushes.
; RUN: sed s/MODE/preserve-sign/ %t/old.ll | dxil-opt --legalize --profile=cs_6_0 | not grep denorm-mode
; RUN: sed s/MODE/ieee/ %t/old.ll | not dxil-opt --legalize --profile=cs_6_0 2>&1 | FileCheck %t/old.ll

;--- hlsl.ll
target triple = "dxilv1.3-pc-shadermodel6.3-library"

; CHECK-LABEL: dxil.func @hlsl_leaves_it_to_the_driver(
define float @hlsl_leaves_it_to_the_driver(float %x) {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @flushes(
; CHECK-SAME:  fp32-denorm-mode=ftz
define float @flushes(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @keeps(
; CHECK-SAME:  fp32-denorm-mode=preserve
define float @keeps(float %x) "denormal-fp-math"="ieee" {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @results_need_not_be_flushed(
; CHECK-SAME:  fp32-denorm-mode=preserve
define float @results_need_not_be_flushed(float %x) "denormal-fp-math"="preserve-sign,ieee" {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @the_mode_of_float_wins(
; CHECK-SAME:  fp32-denorm-mode=ftz
define float @the_mode_of_float_wins(float %x) "denormal-fp-math"="ieee" "denormal-fp-math-f32"="preserve-sign" {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @dynamic_takes_any(
define float @dynamic_takes_any(float %x) "denormal-fp-math"="dynamic" {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @dxils_own_attribute_wins(
; CHECK-SAME:  fp32-denorm-mode=any
define float @dxils_own_attribute_wins(float %x) "denormal-fp-math"="ieee" "fp32-denorm-mode"="any" {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @llvm_23_for_all(
; CHECK-SAME:  fp32-denorm-mode=ftz
define float @llvm_23_for_all(float %x) denormal_fpenv(preservesign) {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @llvm_23_for_float(
; CHECK-SAME:  fp32-denorm-mode=ftz
define float @llvm_23_for_float(float %x) denormal_fpenv(float: preservesign) {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @llvm_23_for_each(
; CHECK-SAME:  fp32-denorm-mode=preserve
define float @llvm_23_for_each(float %x) denormal_fpenv(positivezero|dynamic, float: preservesign|ieee) {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @a_callee_chooses(
; CHECK-SAME:  fp32-denorm-mode=ftz
define float @a_callee_chooses(float %x) {
  %r = call float @flushes(float %x)
  ret float %r
}

;--- other.ll
target triple = "wasm32-unknown-unknown"

; CHECK-LABEL: dxil.func @llvm_keeps_subnormals(
; CHECK-SAME:  fp32-denorm-mode=preserve
define float @llvm_keeps_subnormals(float %x) {
  %r = fadd float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @fast_code_needs_no_mode(
define float @fast_code_needs_no_mode(float %x) {
  %r = fadd fast float %x, %x
  ret float %r
}

; CHECK-LABEL: dxil.func @moving_a_float_needs_none(
define float @moving_a_float_needs_none(float %x) {
  %r = freeze float %x
  ret float %r
}

;--- errors.ll
; expected-error @below {{DXIL has no denormal mode like "positive-zero,positive-zero"}}
define float @loses_the_sign(float %x) "denormal-fp-math"="positive-zero" {
  %r = fadd float %x, %x
  ret float %r
}

; // -----

; expected-error @below {{DXIL has no denormal mode like "ieee,preserve-sign"}}
define float @flushes_only_operands(float %x) "denormal-fp-math"="ieee,preserve-sign" {
  %r = fadd float %x, %x
  ret float %r
}

; // -----

; expected-error @below {{'inner' needs another denormal mode than 'outer'}}
define internal float @inner(float %x) "denormal-fp-math"="preserve-sign" {
  %r = fadd float %x, %x
  ret float %r
}
; expected-note @below {{the other function is here}}
define float @outer(float %x) {
  %y = call float @inner(float %x)
  %r = fmul float %y, %x
  ret float %r
}

;--- old.ll
; CHECK: error: the denormal mode "ieee,ieee" needs shader model 6.2 or later
@shared = external addrspace(3) global float
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "denormal-fp-math"="MODE" {
  %x = load float, ptr addrspace(3) @shared
  %r = fadd float %x, %x
  store float %r, ptr addrspace(3) @shared
  ret void
}
