; RUN: split-file %s %t
; DEFINE: %{expand} = dxil-opt --only-rule=ExpandAtomics,RebuildWhole --profile=lib_6_6 --emit=llvm
; RUN: %{expand} --dxil-flatten-memory --dxil-lower-resources --dxil-elim-vector %t/shapes.ll | FileCheck %t/shapes.ll
; RUN: %{expand} %t/updates.ll | FileCheck %t/updates.ll
; RUN: %same-values %t/updates.ll

;--- shapes.ll
@own = internal global i64 0
@shared = internal addrspace(3) global i64 undef

; Floats would never compare equal once the memory holds a NaN.
; CHECK-LABEL: @the_loop_ends_when_it_sees_the_bits_it_expects(
; CHECK-NEXT:  [[FIRST:%.+]] = load i64, ptr addrspace(3) @shared
; CHECK:       [[EXPECTED:%.+]] = phi i64 [ [[SEEN:%.+]], %[[LOOP:.+]] ], [ [[FIRST]], %{{.+}} ]
; CHECK:       [[OUTCOME:%.+]] = cmpxchg ptr addrspace(3) @shared, i64 [[EXPECTED]],
; CHECK-NEXT:  [[SEEN]] = extractvalue { i64, i1 } [[OUTCOME]], 0
; CHECK-NEXT:  [[AGAIN:%.+]] = icmp ne i64 [[SEEN]], [[EXPECTED]]
; CHECK-NEXT:  br i1 [[AGAIN]], label %[[LOOP]],
; CHECK:       [[LAST:%.+]] = phi i64 [ [[SEEN]], %[[LOOP]] ]
; CHECK-NEXT:  [[OLD:%.+]] = bitcast i64 [[LAST]] to double
; CHECK-NEXT:  ret double [[OLD]]
define double @the_loop_ends_when_it_sees_the_bits_it_expects(double %x) {
  %old = atomicrmw fadd ptr addrspace(3) @shared, double %x monotonic
  ret double %old
}

; CHECK-LABEL: @a_poison_lane_leaves_the_other_alone(
; CHECK:       [[SUM:%.+]] = fadd <2 x float>
; CHECK-NEXT:  [[FROZEN:%.+]] = freeze <2 x float> [[SUM]]
; CHECK-NEXT:  bitcast <2 x float> [[FROZEN]] to i64
; CHECK:       cmpxchg
define void @a_poison_lane_leaves_the_other_alone(float %x) {
  %lanes = insertelement <2 x float> poison, float %x, i32 0
  %old = atomicrmw fadd ptr addrspace(3) @shared, <2 x float> %lanes monotonic
  ret void
}

; CHECK-LABEL: @the_addition_keeps_scope_and_order(
; CHECK:       atomicrmw add ptr addrspace(3) @shared, i32 %{{.+}} syncscope("workgroup") acq_rel
define i32 @the_addition_keeps_scope_and_order(i32 %x) {
  %old = atomicrmw sub ptr addrspace(3) @shared, i32 %x syncscope("workgroup") acq_rel
  ret i32 %old
}

; CHECK-LABEL: @shared_updates_that_dxil_has_stay(
define void @shared_updates_that_dxil_has_stay(i32 %x) {
  atomicrmw xchg ptr addrspace(3) @shared, i32 %x monotonic    ; CHECK-NEXT: atomicrmw xchg ptr
  atomicrmw add ptr addrspace(3) @shared, i32 %x monotonic     ; CHECK-NEXT: atomicrmw add ptr
  atomicrmw and ptr addrspace(3) @shared, i32 %x monotonic     ; CHECK-NEXT: atomicrmw and ptr
  atomicrmw or ptr addrspace(3) @shared, i32 %x monotonic      ; CHECK-NEXT: atomicrmw or ptr
  atomicrmw xor ptr addrspace(3) @shared, i32 %x monotonic     ; CHECK-NEXT: atomicrmw xor ptr
  atomicrmw max ptr addrspace(3) @shared, i32 %x monotonic     ; CHECK-NEXT: atomicrmw max ptr
  atomicrmw min ptr addrspace(3) @shared, i32 %x monotonic     ; CHECK-NEXT: atomicrmw min ptr
  atomicrmw umax ptr addrspace(3) @shared, i32 %x monotonic    ; CHECK-NEXT: atomicrmw umax ptr
  atomicrmw umin ptr addrspace(3) @shared, i32 %x monotonic    ; CHECK-NEXT: atomicrmw umin ptr
  cmpxchg ptr addrspace(3) @shared, i32 0, i32 %x monotonic monotonic ; CHECK-NEXT: cmpxchg ptr
  ret void
}

; CHECK-LABEL: @part_of_a_word_is_left_to_later_rules(
define void @part_of_a_word_is_left_to_later_rules(i16 %x, half %y) {
  atomicrmw sub ptr addrspace(3) @shared, i16 %x monotonic   ; CHECK-NEXT: atomicrmw sub ptr
  atomicrmw xchg ptr addrspace(3) @shared, half %y monotonic ; CHECK-NEXT: atomicrmw xchg {{.+}}, half %y
  atomicrmw nand ptr addrspace(3) @shared, i16 %x monotonic  ; CHECK: cmpxchg {{.+}}, i16
  ret void
}

; CHECK-LABEL: @only_an_update_moves_64_shared_bits_at_once(
define void @only_an_update_moves_64_shared_bits_at_once(double %x) {
  load atomic i64, ptr addrspace(3) @shared monotonic, align 8       ; CHECK-NEXT: atomicrmw or {{.+}}, i64 0 monotonic
  store atomic double %x, ptr addrspace(3) @shared unordered, align 8 ; CHECK: atomicrmw xchg {{.+}}, i64 {{.+}} monotonic
  load volatile i64, ptr addrspace(3) @shared                        ; CHECK-NEXT: load volatile i64
  load atomic i32, ptr addrspace(3) @shared monotonic, align 8       ; CHECK-NEXT: load atomic i32
  load atomic i64, ptr @own monotonic, align 8                       ; CHECK-NEXT: load atomic i64
  ret void
}

; CHECK-LABEL: @a_volatile_update_stays_volatile(
; CHECK-NEXT:  load volatile i32, ptr @own
; CHECK:       store volatile i32
define void @a_volatile_update_stays_volatile() {
  atomicrmw volatile add ptr @own, i32 1 monotonic
  ret void
}

; CHECK-LABEL: @device_memory_is_left_to_be_refused(
; CHECK-NEXT:  atomicrmw nand
define void @device_memory_is_left_to_be_refused(ptr addrspace(1) %p) {
  atomicrmw nand ptr addrspace(1) %p, i32 1 monotonic
  ret void
}

; CHECK-LABEL: @a_private_update_may_have_any_width(
; CHECK-NEXT:  [[OLD:%.+]] = load i8, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = add i8 [[OLD]], %x
; CHECK-NEXT:  store i8 [[NEW]], ptr @own
; CHECK-NEXT:  ret i8 [[OLD]]
define i8 @a_private_update_may_have_any_width(i8 %x) {
  %old = atomicrmw add ptr @own, i8 %x monotonic
  ret i8 %old
}

; CHECK-LABEL: @a_resource_has_the_loop_too(
; CHECK:       cmpxchg ptr %p
define i32 @a_resource_has_the_loop_too(i32 %x) {
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 0)
  %old = atomicrmw nand ptr %p, i32 %x monotonic
  ret i32 %old
}

;--- updates.ll
@own = internal global i32 0
@shared = internal addrspace(3) global i32 undef

; CHECK-LABEL: @private_xchg_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  store i32 %x, ptr @own
define { i32, i32 } @private_xchg_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw xchg ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_add_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = add i32 [[OLD]], %x
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_add_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw add ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_sub_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = sub i32 [[OLD]], %x
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_sub_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw sub ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_and_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = and i32 [[OLD]], %x
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_and_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw and ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_or_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = or i32 [[OLD]], %x
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_or_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw or ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_xor_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = xor i32 [[OLD]], %x
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_xor_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw xor ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_max_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.smax.i32(i32 [[OLD]], i32 %x)
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_max_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw max ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_min_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.smin.i32(i32 [[OLD]], i32 %x)
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_min_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw min ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_umax_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.umax.i32(i32 [[OLD]], i32 %x)
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_umax_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw umax ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_umin_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.umin.i32(i32 [[OLD]], i32 %x)
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_umin_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw umin ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_fadd_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load float, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = fadd float [[OLD]], %x
; CHECK-NEXT:  store float [[NEW]], ptr @own
define { float, float } @private_fadd_loads_and_stores(float %initial, float %x) {
  store float %initial, ptr @own
  %old = atomicrmw fadd ptr @own, float %x seq_cst
  %new = load float, ptr @own
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @private_fsub_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load float, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = fsub float [[OLD]], %x
; CHECK-NEXT:  store float [[NEW]], ptr @own
define { float, float } @private_fsub_loads_and_stores(float %initial, float %x) {
  store float %initial, ptr @own
  %old = atomicrmw fsub ptr @own, float %x seq_cst
  %new = load float, ptr @own
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @private_fmax_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load float, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.maxnum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  store float [[NEW]], ptr @own
define { float, float } @private_fmax_loads_and_stores(float %initial, float %x) {
  store float %initial, ptr @own
  %old = atomicrmw fmax ptr @own, float %x seq_cst
  %new = load float, ptr @own
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @private_fmin_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load float, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.minnum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  store float [[NEW]], ptr @own
define { float, float } @private_fmin_loads_and_stores(float %initial, float %x) {
  store float %initial, ptr @own
  %old = atomicrmw fmin ptr @own, float %x seq_cst
  %new = load float, ptr @own
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @private_fmaximum_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load float, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.maximum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  store float [[NEW]], ptr @own
define { float, float } @private_fmaximum_loads_and_stores(float %initial, float %x) {
  store float %initial, ptr @own
  %old = atomicrmw fmaximum ptr @own, float %x seq_cst
  %new = load float, ptr @own
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @private_fminimum_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load float, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.minimum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  store float [[NEW]], ptr @own
define { float, float } @private_fminimum_loads_and_stores(float %initial, float %x) {
  store float %initial, ptr @own
  %old = atomicrmw fminimum ptr @own, float %x seq_cst
  %new = load float, ptr @own
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @private_usub_sat_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.usub.sat.i32(i32 [[OLD]], i32 %x)
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_usub_sat_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw usub_sat ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_nand_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[BOTH:%.+]] = and i32 [[OLD]], %x
; CHECK-NEXT:  [[NEW:%.+]] = xor i32 [[BOTH]], -1
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_nand_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw nand ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_usub_cond_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[FITS:%.+]] = icmp uge i32 [[OLD]], %x
; CHECK-NEXT:  [[LESS:%.+]] = sub i32 [[OLD]], %x
; CHECK-NEXT:  [[NEW:%.+]] = select i1 [[FITS]], i32 [[LESS]], i32 [[OLD]]
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_usub_cond_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw usub_cond ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_uinc_wrap_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[WRAPS:%.+]] = icmp uge i32 [[OLD]], %x
; CHECK-NEXT:  [[MORE:%.+]] = add i32 [[OLD]], 1
; CHECK-NEXT:  [[NEW:%.+]] = select i1 [[WRAPS]], i32 0, i32 [[MORE]]
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_uinc_wrap_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw uinc_wrap ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @private_udec_wrap_loads_and_stores(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[LESS:%.+]] = sub i32 [[OLD]], 1
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.umin.i32(i32 [[LESS]], i32 %x)
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i32 } @private_udec_wrap_loads_and_stores(i32 %initial, i32 %x) {
  store i32 %initial, ptr @own
  %old = atomicrmw udec_wrap ptr @own, i32 %x seq_cst
  %new = load i32, ptr @own
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @shared_fadd_is_a_loop(
; CHECK:       [[OLD:%.+]] = bitcast i32 [[EXPECTED:%.+]] to float
; CHECK-NEXT:  [[NEW:%.+]] = fadd float [[OLD]], %x
; CHECK-NEXT:  [[BITS:%.+]] = bitcast float [[NEW]] to i32
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[EXPECTED]], i32 [[BITS]]
define { float, float } @shared_fadd_is_a_loop(float %initial, float %x) {
  store float %initial, ptr addrspace(3) @shared
  %old = atomicrmw fadd ptr addrspace(3) @shared, float %x seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @shared_fsub_is_a_loop(
; CHECK:       [[OLD:%.+]] = bitcast i32 [[EXPECTED:%.+]] to float
; CHECK-NEXT:  [[NEW:%.+]] = fsub float [[OLD]], %x
; CHECK-NEXT:  [[BITS:%.+]] = bitcast float [[NEW]] to i32
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[EXPECTED]], i32 [[BITS]]
define { float, float } @shared_fsub_is_a_loop(float %initial, float %x) {
  store float %initial, ptr addrspace(3) @shared
  %old = atomicrmw fsub ptr addrspace(3) @shared, float %x seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @shared_fmax_is_a_loop(
; CHECK:       [[OLD:%.+]] = bitcast i32 [[EXPECTED:%.+]] to float
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.maxnum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  [[BITS:%.+]] = bitcast float [[NEW]] to i32
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[EXPECTED]], i32 [[BITS]]
define { float, float } @shared_fmax_is_a_loop(float %initial, float %x) {
  store float %initial, ptr addrspace(3) @shared
  %old = atomicrmw fmax ptr addrspace(3) @shared, float %x seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @shared_fmin_is_a_loop(
; CHECK:       [[OLD:%.+]] = bitcast i32 [[EXPECTED:%.+]] to float
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.minnum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  [[BITS:%.+]] = bitcast float [[NEW]] to i32
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[EXPECTED]], i32 [[BITS]]
define { float, float } @shared_fmin_is_a_loop(float %initial, float %x) {
  store float %initial, ptr addrspace(3) @shared
  %old = atomicrmw fmin ptr addrspace(3) @shared, float %x seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @shared_fmaximum_is_a_loop(
; CHECK:       [[OLD:%.+]] = bitcast i32 [[EXPECTED:%.+]] to float
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.maximum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  [[BITS:%.+]] = bitcast float [[NEW]] to i32
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[EXPECTED]], i32 [[BITS]]
define { float, float } @shared_fmaximum_is_a_loop(float %initial, float %x) {
  store float %initial, ptr addrspace(3) @shared
  %old = atomicrmw fmaximum ptr addrspace(3) @shared, float %x seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @shared_fminimum_is_a_loop(
; CHECK:       [[OLD:%.+]] = bitcast i32 [[EXPECTED:%.+]] to float
; CHECK-NEXT:  [[NEW:%.+]] = call float @llvm.minimum.f32(float [[OLD]], float %x)
; CHECK-NEXT:  [[BITS:%.+]] = bitcast float [[NEW]] to i32
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[EXPECTED]], i32 [[BITS]]
define { float, float } @shared_fminimum_is_a_loop(float %initial, float %x) {
  store float %initial, ptr addrspace(3) @shared
  %old = atomicrmw fminimum ptr addrspace(3) @shared, float %x seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @shared_usub_sat_is_a_loop(
; CHECK:       [[OLD:%.+]] = phi i32
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.usub.sat.i32(i32 [[OLD]], i32 %x)
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[OLD]], i32 [[NEW]]
define { i32, i32 } @shared_usub_sat_is_a_loop(i32 %initial, i32 %x) {
  store i32 %initial, ptr addrspace(3) @shared
  %old = atomicrmw usub_sat ptr addrspace(3) @shared, i32 %x seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @shared_nand_is_a_loop(
; CHECK:       [[OLD:%.+]] = phi i32
; CHECK-NEXT:  [[BOTH:%.+]] = and i32 [[OLD]], %x
; CHECK-NEXT:  [[NEW:%.+]] = xor i32 [[BOTH]], -1
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[OLD]], i32 [[NEW]]
define { i32, i32 } @shared_nand_is_a_loop(i32 %initial, i32 %x) {
  store i32 %initial, ptr addrspace(3) @shared
  %old = atomicrmw nand ptr addrspace(3) @shared, i32 %x seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @shared_usub_cond_is_a_loop(
; CHECK:       [[OLD:%.+]] = phi i32
; CHECK-NEXT:  [[FITS:%.+]] = icmp uge i32 [[OLD]], %x
; CHECK-NEXT:  [[LESS:%.+]] = sub i32 [[OLD]], %x
; CHECK-NEXT:  [[NEW:%.+]] = select i1 [[FITS]], i32 [[LESS]], i32 [[OLD]]
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[OLD]], i32 [[NEW]]
define { i32, i32 } @shared_usub_cond_is_a_loop(i32 %initial, i32 %x) {
  store i32 %initial, ptr addrspace(3) @shared
  %old = atomicrmw usub_cond ptr addrspace(3) @shared, i32 %x seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @shared_uinc_wrap_is_a_loop(
; CHECK:       [[OLD:%.+]] = phi i32
; CHECK-NEXT:  [[WRAPS:%.+]] = icmp uge i32 [[OLD]], %x
; CHECK-NEXT:  [[MORE:%.+]] = add i32 [[OLD]], 1
; CHECK-NEXT:  [[NEW:%.+]] = select i1 [[WRAPS]], i32 0, i32 [[MORE]]
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[OLD]], i32 [[NEW]]
define { i32, i32 } @shared_uinc_wrap_is_a_loop(i32 %initial, i32 %x) {
  store i32 %initial, ptr addrspace(3) @shared
  %old = atomicrmw uinc_wrap ptr addrspace(3) @shared, i32 %x seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @shared_udec_wrap_is_a_loop(
; CHECK:       [[OLD:%.+]] = phi i32
; CHECK-NEXT:  [[LESS:%.+]] = sub i32 [[OLD]], 1
; CHECK-NEXT:  [[NEW:%.+]] = call i32 @llvm.umin.i32(i32 [[LESS]], i32 %x)
; CHECK-NEXT:  cmpxchg ptr addrspace(3) @shared, i32 [[OLD]], i32 [[NEW]]
define { i32, i32 } @shared_udec_wrap_is_a_loop(i32 %initial, i32 %x) {
  store i32 %initial, ptr addrspace(3) @shared
  %old = atomicrmw udec_wrap ptr addrspace(3) @shared, i32 %x seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @shared_sub_adds_the_negation(
; CHECK:       [[MINUS:%.+]] = sub i32 0, %x
; CHECK-NEXT:  atomicrmw add ptr addrspace(3) @shared, i32 [[MINUS]] seq_cst
define { i32, i32 } @shared_sub_adds_the_negation(i32 %initial, i32 %x) {
  store i32 %initial, ptr addrspace(3) @shared
  %old = atomicrmw sub ptr addrspace(3) @shared, i32 %x seq_cst
  %new = load i32, ptr addrspace(3) @shared
  %first = insertvalue { i32, i32 } poison, i32 %old, 0
  %r = insertvalue { i32, i32 } %first, i32 %new, 1
  ret { i32, i32 } %r
}

; CHECK-LABEL: @shared_xchg_of_a_float_is_on_its_bits(
; CHECK:       [[BITS:%.+]] = bitcast float %x to i32
; CHECK-NEXT:  [[OLD:%.+]] = atomicrmw xchg ptr addrspace(3) @shared, i32 [[BITS]] seq_cst
; CHECK-NEXT:  bitcast i32 [[OLD]] to float
define { float, float } @shared_xchg_of_a_float_is_on_its_bits(float %initial, float %x) {
  store float %initial, ptr addrspace(3) @shared
  %old = atomicrmw xchg ptr addrspace(3) @shared, float %x seq_cst
  %new = load float, ptr addrspace(3) @shared
  %first = insertvalue { float, float } poison, float %old, 0
  %r = insertvalue { float, float } %first, float %new, 1
  ret { float, float } %r
}

; CHECK-LABEL: @private_cmpxchg_stores_a_choice(
; CHECK:       [[OLD:%.+]] = load i32, ptr @own
; CHECK-NEXT:  [[SAME:%.+]] = icmp eq i32 [[OLD]], %expected
; CHECK-NEXT:  [[NEW:%.+]] = select i1 [[SAME]], i32 %x, i32 [[OLD]]
; CHECK-NEXT:  store i32 [[NEW]], ptr @own
define { i32, i1, i32 } @private_cmpxchg_stores_a_choice(i32 %initial, i32 %expected, i32 %x) {
  store i32 %initial, ptr @own
  %outcome = cmpxchg ptr @own, i32 %expected, i32 %x seq_cst seq_cst
  %old = extractvalue { i32, i1 } %outcome, 0
  %stored = extractvalue { i32, i1 } %outcome, 1
  %new = load i32, ptr @own
  %first = insertvalue { i32, i1, i32 } poison, i32 %old, 0
  %second = insertvalue { i32, i1, i32 } %first, i1 %stored, 1
  %r = insertvalue { i32, i1, i32 } %second, i32 %new, 2
  ret { i32, i1, i32 } %r
}
