; RUN: dxil-opt %s --only-rule=MatrixAccesses,SplitAccesses | FileCheck %s --implicit-check-not=llvm.intr.matrix
; RUN: dxil-opt %s --only-rule=StoreFirstColumn | FileCheck %s --check-prefix=FIRST

; CHECK-LABEL: @columns_are_loaded_a_stride_apart(
; CHECK:         llvm.getelementptr %arg0[4]
; CHECK:         %[[SECOND:.+]] = llvm.getelementptr %arg0[%arg1] : {{.+}}, f32
; CHECK:         llvm.getelementptr %[[SECOND]][4]
; CHECK:         dx.lanes {{.+}} -> vector<4xf32>
define <4 x float> @columns_are_loaded_a_stride_apart(ptr %p, i32 %stride) {
  %m = call <4 x float> @llvm.matrix.column.major.load(ptr %p, i32 %stride, i1 false, i32 2, i32 2)
  ret <4 x float> %m
}

; CHECK-LABEL: @columns_are_stored_a_stride_apart(
; CHECK:         llvm.shufflevector %arg0, %arg0 [0, 1]
; CHECK-COUNT-2: llvm.store volatile
; CHECK:         llvm.shufflevector %arg0, %arg0 [2, 3]
; CHECK:         %[[SECOND:.+]] = llvm.getelementptr %arg1[%arg2] : {{.+}}, f32
; CHECK:         llvm.store volatile %{{.+}}, %[[SECOND]]
; CHECK:         llvm.store volatile
define void @columns_are_stored_a_stride_apart(<4 x float> %m, ptr %p, i32 %stride) {
  call void @llvm.matrix.column.major.store(<4 x float> %m, ptr %p, i32 %stride, i1 true, i32 2, i32 2)
  ret void
}

; FIRST-LABEL: @one_column_is_not_peeled(
; FIRST-NEXT:  llvm.intr.matrix.column.major.store %arg0, %arg1,
define void @one_column_is_not_peeled(<2 x float> %m, ptr %p, i32 %stride) {
  call void @llvm.matrix.column.major.store(<2 x float> %m, ptr %p, i32 %stride, i1 false, i32 2, i32 1)
  ret void
}
