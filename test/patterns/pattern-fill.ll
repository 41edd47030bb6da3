; RUN: dxil-opt %s --only-rule=PatternFill --disable-rule=MakeBlocks \
; RUN:   | FileCheck %s --implicit-check-not=memset.pattern
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=LEGAL --implicit-check-not=@llvm.
; RUN: %same-values %s

; Only MLIR can spell a call with too few arguments.
; RUN: echo 'llvm.func @a_call_without_a_count_stays(%a: !llvm.ptr, %x: i32) { \
; RUN:   llvm.call_intrinsic "llvm.experimental.memset.pattern"(%a, %x) : (!llvm.ptr, i32) -> () \
; RUN:   llvm.return }' > %t.mlir
; RUN: dxil-opt %t.mlir --only-rule=PatternFill | FileCheck %s --check-prefix=SHORT
; SHORT-LABEL: @a_call_without_a_count_stays(
; SHORT-NEXT:  llvm.call_intrinsic "llvm.experimental.memset.pattern"

; CHECK-LABEL: @pattern_fills_only_its_count(
; CHECK:       %[[ARRAY:.+]] = llvm.alloca
; CHECK:       %[[COUNT:.+]] = llvm.trunc %{{.+}} : i64 to i32
; CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-NEXT:  %[[ANY:.+]] = llvm.icmp "ult" %[[ZERO]], %[[COUNT]]
; CHECK-NEXT:  dx.repeat %[[ANY]], %[[ZERO]] {
; CHECK-NEXT:  ^bb0(%[[I:.+]]: i32):
; CHECK-NEXT:  %[[TO:.+]] = llvm.getelementptr %[[ARRAY]][%[[I]]] {{.+}}, i16
; CHECK-NEXT:  llvm.store %arg0, %[[TO]]
; CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK-NEXT:  %[[NEXT:.+]] = llvm.add %[[I]], %[[ONE]]
; CHECK-NEXT:  %[[MORE:.+]] = llvm.icmp "ult" %[[NEXT]], %[[COUNT]]
; CHECK-NEXT:  dx.while %[[MORE]], %[[NEXT]]
; LEGAL-LABEL: @pattern_fills_only_its_count(
define i16 @pattern_fills_only_its_count(i16 %pattern, i2 %n, i2 %at) {
  %array = alloca [4 x i16], align 8
  store i64 0, ptr %array
  %count = zext i2 %n to i64
  call void @llvm.experimental.memset.pattern(ptr %array, i16 %pattern, i64 %count, i1 false)
  %i = zext i2 %at to i32
  %p = getelementptr i16, ptr %array, i32 %i
  %r = load i16, ptr %p
  ret i16 %r
}

; An i8 of 200 is negative as an index.
; CHECK-LABEL: @count_is_unsigned(
; CHECK:       llvm.mlir.constant(200 : i32)
; LEGAL-LABEL: @count_is_unsigned(
; LEGAL-NOT:   ashr
; LEGAL:       icmp ult i32 %{{.+}}, 200
define void @count_is_unsigned(ptr %array) {
  call void @llvm.experimental.memset.pattern(ptr %array, i32 7, i8 200, i1 false)
  ret void
}

; CHECK-LABEL: @a_pattern_may_be_a_vector(
; CHECK:       %[[TO:.+]] = llvm.getelementptr {{.+}}, vector<2xi16>
; CHECK-NEXT:  llvm.store %{{.+}}, %[[TO]] {{.+}} : vector<2xi16>
define i128 @a_pattern_may_be_a_vector(i32 %bits, i2 %n) {
  %array = alloca [8 x i16]
  store i128 0, ptr %array
  %pattern = bitcast i32 %bits to <2 x i16>
  %count = zext i2 %n to i32
  call void @llvm.experimental.memset.pattern(ptr %array, <2 x i16> %pattern, i32 %count, i1 false)
  %r = load i128, ptr %array
  ret i128 %r
}

; CHECK-LABEL: @a_store_is_no_more_aligned_than_its_stride(
; CHECK:       llvm.store %arg1, %{{.+}} {alignment = 4 : i64}
define void @a_store_is_no_more_aligned_than_its_stride(ptr %array, float %x, i32 %n) {
  call void @llvm.experimental.memset.pattern(ptr align 16 %array, float %x, i32 %n, i1 false)
  ret void
}

; CHECK-LABEL: @a_volatile_fill_makes_volatile_stores(
; CHECK:       llvm.store volatile %arg1
define void @a_volatile_fill_makes_volatile_stores(ptr %array, i32 %x, i32 %n) {
  call void @llvm.experimental.memset.pattern(ptr align 4 %array, i32 %x, i32 %n, i1 true)
  ret void
}

; CHECK-LABEL: @another_intrinsic_is_no_fill(
; CHECK-NEXT:  llvm.call_intrinsic "llvm.donothing"
define i32 @another_intrinsic_is_no_fill(i32 %x) {
  call void @llvm.donothing()
  ret i32 %x
}
