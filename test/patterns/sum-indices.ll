; RUN: dxil-opt %s --only-rule=SumIndices,SumIndicesAcrossCast --emit=llvm | FileCheck %s
; RUN: dxil-opt %s --dxil-forward-loads --emit=llvm | FileCheck %s --check-prefix=FORWARD
; RUN: %same-values %s

@squares = internal constant [24 x i32] [i32 0, i32 1, i32 4, i32 9, i32 16, i32 25, i32 36, i32 49, i32 64, i32 81, i32 100, i32 121, i32 144, i32 169, i32 196, i32 225, i32 256, i32 289, i32 324, i32 361, i32 400, i32 441, i32 484, i32 529]

; CHECK-LABEL: @a_long_walk_starts_again_from_its_object(
; CHECK:       %p8 = getelementptr i32, ptr %p7
; CHECK:       [[SUMMED:%.+]] = getelementptr [4 x i8], ptr @squares, i64
; CHECK-NEXT:  [[P9:%.+]] = getelementptr i8, ptr [[SUMMED]], i32 4
; CHECK:       %p10 = getelementptr i32, ptr [[P9]]
define i32 @a_long_walk_starts_again_from_its_object(i32 %steps) {
  %p0 = getelementptr i32, ptr @squares, i32 1
  %bits1 = lshr i32 %steps, 1
  %step1 = and i32 %bits1, 1
  %p1 = getelementptr i32, ptr %p0, i32 %step1
  %bits2 = lshr i32 %steps, 2
  %step2 = and i32 %bits2, 1
  %p2 = getelementptr i32, ptr %p1, i32 %step2
  %bits3 = lshr i32 %steps, 3
  %step3 = and i32 %bits3, 1
  %p3 = getelementptr i64, ptr %p2, i32 %step3
  %bits4 = lshr i32 %steps, 4
  %step4 = and i32 %bits4, 1
  %p4 = getelementptr i32, ptr %p3, i32 %step4
  %bits5 = lshr i32 %steps, 5
  %step5 = and i32 %bits5, 1
  %p5 = getelementptr i32, ptr %p4, i32 %step5
  %bits6 = lshr i32 %steps, 6
  %step6 = and i32 %bits6, 1
  %p6 = getelementptr i32, ptr %p5, i32 %step6
  %bits7 = lshr i32 %steps, 7
  %step7 = and i32 %bits7, 1
  %p7 = getelementptr i32, ptr %p6, i32 %step7
  %bits8 = lshr i32 %steps, 8
  %step8 = and i32 %bits8, 1
  %p8 = getelementptr i32, ptr %p7, i32 %step8
  %bits9 = lshr i32 %steps, 9
  %step9 = and i32 %bits9, 1
  %p9 = getelementptr i32, ptr %p8, i32 %step9
  %bits10 = lshr i32 %steps, 10
  %step10 = and i32 %bits10, 1
  %p10 = getelementptr i32, ptr %p9, i32 %step10
  %middle = load i32, ptr %p8
  %last = load i32, ptr %p10
  %r = xor i32 %middle, %last
  ret i32 %r
}

@shared = internal addrspace(3) global [16 x i32] undef
@cursor = internal global ptr null

; CHECK-LABEL: @a_cast_is_no_new_start(
; CHECK:       getelementptr [4 x i8], ptr addrspace(3) @shared
define i32 @a_cast_is_no_new_start(i1 %a, i1 %b) {
  %start = addrspacecast ptr addrspace(3) @shared to ptr
  %i0 = zext i1 %a to i32
  %p0 = getelementptr i32, ptr %start, i32 %i0
  %i1 = select i1 %b, i32 %i0, i32 1
  %p1 = getelementptr i32, ptr %p0, i32 %i1
  %i2 = select i1 %b, i32 %i1, i32 0
  %p2 = getelementptr i32, ptr %p1, i32 %i2
  %i3 = select i1 %b, i32 %i2, i32 1
  %p3 = getelementptr i32, ptr %p2, i32 %i3
  %i4 = select i1 %b, i32 %i3, i32 0
  %p4 = getelementptr i32, ptr %p3, i32 %i4
  %i5 = select i1 %b, i32 %i4, i32 1
  %p5 = getelementptr i32, ptr %p4, i32 %i5
  %i6 = select i1 %b, i32 %i5, i32 0
  %p6 = getelementptr i32, ptr %p5, i32 %i6
  %i7 = select i1 %b, i32 %i6, i32 1
  %p7 = getelementptr i32, ptr %p6, i32 %i7
  %cast = addrspacecast ptr %p7 to ptr addrspace(3)
  %i8 = zext i1 %b to i32
  %p8 = getelementptr i32, ptr addrspace(3) %cast, i32 %i8
  store i32 5, ptr addrspace(3) %p8
  %r = load volatile i32, ptr addrspace(3) %p8
  ret i32 %r
}

; FORWARD-LABEL: @a_walk_by_way_of_memory(
; FORWARD:       getelementptr [4 x i8], ptr @squares
define i32 @a_walk_by_way_of_memory(i1 %a, i1 %b) {
  %i0 = zext i1 %a to i32
  %p0 = getelementptr i32, ptr @squares, i32 %i0
  %i1 = select i1 %b, i32 %i0, i32 1
  %p1 = getelementptr i32, ptr %p0, i32 %i1
  %i2 = select i1 %b, i32 %i1, i32 0
  %p2 = getelementptr i32, ptr %p1, i32 %i2
  %i3 = select i1 %b, i32 %i2, i32 1
  %p3 = getelementptr i32, ptr %p2, i32 %i3
  %i4 = select i1 %b, i32 %i3, i32 0
  %p4 = getelementptr i32, ptr %p3, i32 %i4
  %i5 = select i1 %b, i32 %i4, i32 1
  %p5 = getelementptr i32, ptr %p4, i32 %i5
  %i6 = select i1 %b, i32 %i5, i32 0
  %p6 = getelementptr i32, ptr %p5, i32 %i6
  %i7 = select i1 %b, i32 %i6, i32 1
  %p7 = getelementptr i32, ptr %p6, i32 %i7
  store ptr %p7, ptr @cursor
  %kept = load ptr, ptr @cursor
  %i8 = zext i1 %b to i32
  %p8 = getelementptr i32, ptr %kept, i32 %i8
  %r = load i32, ptr %p8
  ret i32 %r
}
