; RUN: split-file %s %t
; DEFINE: %{cut} = dxil-opt --only-rule=CopyWords --profile=lib_6_3 --emit=llvm
; RUN: %{cut} %t/copies.ll | FileCheck %t/copies.ll
; RUN: %{cut} %t/computes.ll | FileCheck %t/computes.ll
; RUN: dxil-opt --legalize --profile=lib_6_3 --emit=llvm %t/copies.ll | not grep '%.* i64'
; RUN: %same-values %t/packs.ll
; RUN: dxil-opt --legalize --profile=lib_6_3 --emit=llvm %t/packs.ll | not grep '%.* i64'

;--- copies.ll
@pairs = internal addrspace(3) global [4 x { i32, i32 }] undef

; CHECK-LABEL: @a_copy_is_of_words(
; CHECK:       load <2 x i32>, ptr addrspace(3) @pairs, align 4
; CHECK:       store i64 %{{.+}}, ptr %p
; CHECK:       store <2 x i32> %{{.+}}, ptr addrspace(3) %to, align 4
define i32 @a_copy_is_of_words(i32 %i) {
  %h = call target("dx.RawBuffer", { i32, i32 }, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", { i32, i32 }, 1, 0) %h, i32 %i)
  %to = getelementptr { i32, i32 }, ptr addrspace(3) @pairs, i32 %i
  %pair = load i64, ptr addrspace(3) @pairs, align 4
  store i64 %pair, ptr %p, align 1
  store i64 %pair, ptr addrspace(3) %to, align 4
  %r = load i32, ptr addrspace(3) @pairs
  ret i32 %r
}

; CHECK-LABEL: @an_aligned_address_makes_no_number(
define i32 @an_aligned_address_makes_no_number(i32 %i) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %at = shl i32 %i, 3
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 0)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %at)
  %pair = load i64, ptr %p, align 1
  store i64 %pair, ptr %q, align 1
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 4 @pairs, ptr align 4 %q, i64 8, i1 false)
  %top = ashr i64 %pair, 48
  %r = trunc i64 %top to i32
  ret i32 %r
}

;--- computes.ll
@total = internal global i64 0

; CHECK-LABEL: @a_sum_stays_whole(
; CHECK:       load i64
; CHECK:       store i64
define void @a_sum_stays_whole() {
  %old = load i64, ptr @total
  %new = add i64 %old, 1
  store i64 %new, ptr @total
  ret void
}

;--- packs.ll
@pairs = internal global [2 x { i32, i32 }] [{ i32, i32 } { i32 1, i32 2 }, { i32, i32 } { i32 3, i32 4 }]

define i32 @packed_chosen_and_unpacked(i32 %a, i16 %b, i1 %c, i1 %i) {
entry:
  %low = zext i32 %a to i64
  %wide = zext i16 %b to i64
  %high = shl nuw i64 %wide, 32
  %packed = or disjoint i64 %low, %high
  %index = zext i1 %i to i32
  %p = getelementptr { i32, i32 }, ptr @pairs, i32 %index
  br i1 %c, label %read, label %done
read:
  %stored = load i64, ptr %p, align 4
  %masked = and i64 %stored, -4294967041
  br label %done
done:
  %pair = phi i64 [ %packed, %entry ], [ %masked, %read ]
  %either = select i1 %i, i64 %pair, i64 81985529216486895
  %first = trunc i64 %either to i8
  %shifted = lshr i64 %either, 24
  %second = trunc i64 %shifted to i32
  %byte = zext i8 %first to i32
  %r = add i32 %second, %byte
  ret i32 %r
}
