; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
; RUN: %same-values %s

@own = internal global i32 0
@shared = internal addrspace(3) global i32 undef

; CHECK-LABEL: @native_update_stays(
; CHECK:       atomicrmw umax
define { i32, i32 } @native_update_stays(i32 %a, i32 %b) {
  store i32 %a, ptr addrspace(3) @shared
  %old = atomicrmw umax ptr addrspace(3) @shared, i32 %b seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @subtraction_adds(
; CHECK:       atomicrmw add
define { i32, i32 } @subtraction_adds(i32 %a, i32 %b) {
  store i32 %a, ptr addrspace(3) @shared
  %old = atomicrmw sub ptr addrspace(3) @shared, i32 %b seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @float_exchange_is_on_bits(
; CHECK:       atomicrmw xchg {{.*}} i32
define { float, float } @float_exchange_is_on_bits(float %a, float %b) {
  store float %a, ptr addrspace(3) @shared
  %old = atomicrmw xchg ptr addrspace(3) @shared, float %b seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @float_sum_is_a_loop(
; CHECK:       cmpxchg
define { float, float } @float_sum_is_a_loop(float %a, float %b) {
  store float %a, ptr addrspace(3) @shared
  %old = atomicrmw fadd ptr addrspace(3) @shared, float %b seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @nand_is_a_loop(
; CHECK:       cmpxchg
define { i32, i32 } @nand_is_a_loop(i32 %a, i32 %b) {
  store i32 %a, ptr addrspace(3) @shared
  %old = atomicrmw nand ptr addrspace(3) @shared, i32 %b seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_uinc_wrap(
; CHECK-NOT:   {{atomicrmw|cmpxchg}}
; CHECK:       ret
define { i32, i32 } @private_uinc_wrap(i32 %a, i32 %b) {
  store i32 %a, ptr @own
  %old = atomicrmw uinc_wrap ptr @own, i32 %b seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_udec_wrap(
; CHECK-NOT:   {{atomicrmw|cmpxchg}}
; CHECK:       ret
define { i32, i32 } @private_udec_wrap(i32 %a, i32 %b) {
  store i32 %a, ptr @own
  %old = atomicrmw udec_wrap ptr @own, i32 %b seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_usub_cond(
; CHECK-NOT:   {{atomicrmw|cmpxchg}}
; CHECK:       ret
define { i32, i32 } @private_usub_cond(i32 %a, i32 %b) {
  store i32 %a, ptr @own
  %old = atomicrmw usub_cond ptr @own, i32 %b seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

define { i32, i1 } @private_exchange(i2 %a, i2 %b) {
  %x = zext i2 %a to i32
  %y = zext i2 %b to i32
  store i32 %x, ptr @own
  %outcome = cmpxchg ptr @own, i32 %y, i32 9 seq_cst seq_cst
  %new = load i32, ptr @own
  %r = insertvalue { i32, i1 } %outcome, i32 %new, 0
  ret { i32, i1 } %r
}
