; RUN: dxil-opt %s --only-rule=Matrices | FileCheck %s
; RUN: dxil-opt %s --only-rule=ExpandIntegerMatrixProduct | FileCheck %s --check-prefix=INTEGER

; The rows of [a c e / b d f] become the columns [a c e] and [b d f].
; CHECK-LABEL: @transpose_reads_along_the_rows(
; CHECK-NEXT: llvm.shufflevector %arg0, %arg0 [0, 2, 4, 1, 3, 5]
define <6 x float> @transpose_reads_along_the_rows(<6 x float> %m) {
  %r = call <6 x float> @llvm.matrix.transpose(<6 x float> %m, i32 2, i32 3)
  ret <6 x float> %r
}

; CHECK-LABEL: @a_product_is_a_sum_of_columns_times_rows(
; CHECK-NEXT: %[[COLUMN1:.+]] = llvm.shufflevector %arg0, %arg0 [3, 4, 5, 3, 4, 5]
; CHECK-NEXT: %[[ROW1:.+]] = llvm.shufflevector %arg1, %arg1 [1, 1, 1, 3, 3, 3]
; CHECK-NEXT: %[[A:.+]] = llvm.shufflevector %arg0, %arg0 [0, 1, 2]
; CHECK-NEXT: %[[B:.+]] = llvm.shufflevector %arg1, %arg1 [0, 2]
; CHECK-NEXT: %[[COLUMN0:.+]] = llvm.shufflevector %[[A]], %[[A]] [0, 1, 2, 0, 1, 2]
; CHECK-NEXT: %[[ROW0:.+]] = llvm.shufflevector %[[B]], %[[B]] [0, 0, 0, 1, 1, 1]
; CHECK-NEXT: %[[FIRST:.+]] = llvm.fmul %[[COLUMN0]], %[[ROW0]]
; CHECK-NEXT: llvm.intr.fmuladd(%[[COLUMN1]], %[[ROW1]], %[[FIRST]])
; INTEGER-LABEL: @a_product_is_a_sum_of_columns_times_rows(
; INTEGER-NEXT: llvm.intr.matrix.multiply %arg0, %arg1
define <6 x float> @a_product_is_a_sum_of_columns_times_rows(<6 x float> %a, <4 x float> %b) {
  %r = call <6 x float> @llvm.matrix.multiply(<6 x float> %a, <4 x float> %b, i32 3, i32 2, i32 2)
  ret <6 x float> %r
}

; CHECK-LABEL: @integers_multiply_and_add_too(
; CHECK: llvm.mul
; CHECK-COUNT-2: dx.imad
define <1 x i32> @integers_multiply_and_add_too(<3 x i32> %a, <3 x i32> %b) {
  %r = call <1 x i32> @llvm.matrix.multiply(<3 x i32> %a, <3 x i32> %b, i32 1, i32 3, i32 1)
  ret <1 x i32> %r
}

; INTEGER-LABEL: @outer_product_has_nothing_to_add(
; INTEGER-NEXT:  llvm.intr.matrix.multiply %arg0, %arg1
define <4 x i32> @outer_product_has_nothing_to_add(<2 x i32> %a, <2 x i32> %b) {
  %r = call <4 x i32> @llvm.matrix.multiply(<2 x i32> %a, <2 x i32> %b, i32 2, i32 1, i32 2)
  ret <4 x i32> %r
}
