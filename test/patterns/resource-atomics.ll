; RUN: dxil-opt %s --profile=cs_6_6 \
; RUN:   --only-rule=BindResources,LowerResourceAccesses,ResourceAtomics,TakePart,Simplify,FoldConstants,ShareEqualValues \
; RUN:   | FileCheck %s

%Pairs = type target("dx.RawBuffer", {i32, i32}, 1, 0)
%Bytes = type target("dx.RawBuffer", i8, 1, 0)
%Image = type target("dx.TypedBuffer", i32, 1, 0, 0)

; CHECK-LABEL: @each_operation_has_its_kind(
; CHECK-SAME: %[[I:.+]]: i32, %[[X:.+]]: i32)
; CHECK-DAG: %[[FOUR:.+]] = llvm.mlir.constant(4 : i32)
; CHECK-DAG: %[[UNDEF:.+]] = dxil.undef
; CHECK:      dxil.atomic_bin_op %{{.+}}, %[[I]], %[[FOUR]], %[[UNDEF]], %[[X]] kind(add)
; CHECK-NEXT: kind(and)
; CHECK-NEXT: kind(or)
; CHECK-NEXT: kind(xor)
; CHECK-NEXT: kind(imin)
; CHECK-NEXT: kind(imax)
; CHECK-NEXT: kind(umin)
; CHECK-NEXT: kind(umax)
; CHECK-NEXT: kind(exchange)
; CHECK:      %[[MINUS:.+]] = llvm.sub %{{.+}}, %[[X]]
; CHECK-NEXT: dxil.atomic_bin_op {{.+}}, %[[MINUS]] kind(add)
define void @each_operation_has_its_kind(i32 %i, i32 %x) {
  %h = call %Pairs @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pair = call ptr @llvm.dx.resource.getpointer(%Pairs %h, i32 %i)
  %p = getelementptr {i32, i32}, ptr %pair, i32 0, i32 1
  atomicrmw add ptr %p, i32 %x monotonic
  atomicrmw and ptr %p, i32 %x monotonic
  atomicrmw or ptr %p, i32 %x monotonic
  atomicrmw xor ptr %p, i32 %x monotonic
  atomicrmw min ptr %p, i32 %x monotonic
  atomicrmw max ptr %p, i32 %x monotonic
  atomicrmw umin ptr %p, i32 %x monotonic
  atomicrmw umax ptr %p, i32 %x monotonic
  atomicrmw xchg ptr %p, i32 %x monotonic
  atomicrmw sub ptr %p, i32 %x monotonic
  ret void
}

; CHECK-LABEL: @a_float_is_exchanged_as_its_bits(
; CHECK: %[[BITS:.+]] = llvm.bitcast %arg1 : f32 to i32
; CHECK: %[[OLD:.+]] = dxil.atomic_bin_op %{{.+}}, %arg0, %[[UNDEF:.+]], %[[UNDEF]], %[[BITS]] kind(exchange)
; CHECK: llvm.bitcast %[[OLD]] : i32 to f32
define float @a_float_is_exchanged_as_its_bits(i32 %address, float %x) {
  %h = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Bytes %h, i32 %address)
  %old = atomicrmw xchg ptr %p, float %x monotonic
  ret float %old
}

; CHECK-LABEL: @an_ordered_exchange_has_fences_and_succeeds_on_equality(
; CHECK:      llvm.fence release
; CHECK:      %[[OLD:.+]] = dxil.atomic_compare_exchange %{{.+}}, %arg0, {{.+}}, %arg1, %arg2
; CHECK-NEXT: %[[DONE:.+]] = llvm.icmp "eq" %[[OLD]], %arg1
; CHECK-NEXT: llvm.fence acquire
; CHECK-NEXT: llvm.return %[[DONE]]
define i1 @an_ordered_exchange_has_fences_and_succeeds_on_equality(i32 %i, i32 %expected, i32 %x) {
  %h = call %Image @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Image %h, i32 %i)
  %result = cmpxchg ptr %p, i32 %expected, i32 %x seq_cst seq_cst
  %done = extractvalue {i32, i1} %result, 1
  ret i1 %done
}

; CHECK-LABEL: @atomic_loads_and_stores_stay_atomic(
; CHECK: %[[X:.+]] = dxil.atomic_bin_op {{.+}} kind(or)
; CHECK: dxil.atomic_bin_op {{.+}}, %[[X]] kind(exchange)
define void @atomic_loads_and_stores_stay_atomic(i32 %i) {
  %h = call %Image @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Image %h, i32 %i)
  %x = load atomic i32, ptr %p monotonic, align 4
  store atomic i32 %x, ptr %p monotonic, align 4
  ret void
}
