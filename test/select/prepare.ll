; RUN: dxil-opt %s --dxil-prepare --emit=llvm | FileCheck %s
; RUN: dxil-opt %s --dxil-prepare --dxil-prepare --emit=llvm | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

@table = global [4 x i32] zeroinitializer

; CHECK-LABEL: @agreeing_uses_need_no_cast(
; CHECK-NOT: bitcast
define i64 @agreeing_uses_need_no_cast(ptr %p, i32 %i) {
  store i64 0, ptr %p
  %e = getelementptr [4 x i32], ptr @table, i32 0, i32 %i
  store i32 1, ptr %e
  %v = load i64, ptr %p
  ret i64 %v
}

; CHECK-LABEL: @conflicting_uses_make_it_bytes(
; CHECK-NEXT: %[[A:.+]] = bitcast ptr %p to ptr
; CHECK-NEXT: store i32 0, ptr %[[A]]
; CHECK-NEXT: store i8 0, ptr %p
; CHECK-NEXT: %[[B:.+]] = bitcast ptr %p to ptr
; CHECK-NEXT: load i64, ptr %[[B]]
define i64 @conflicting_uses_make_it_bytes(ptr %p) {
  store i32 0, ptr %p
  store i8 0, ptr %p
  %v = load i64, ptr %p
  ret i64 %v
}

; CHECK-LABEL: @definition_decides(
; CHECK-NEXT: %slot = alloca { i32, float }
; CHECK-NEXT: %field = getelementptr { i32, float }, ptr %slot, i32 0, i32 1
; CHECK-NEXT: store float 0.000000e+00, ptr %field
; CHECK-NEXT: %[[A:.+]] = bitcast ptr %slot to ptr
; CHECK-NEXT: getelementptr i8, ptr %[[A]]
; CHECK-NEXT: %[[B:.+]] = bitcast ptr @table to ptr
; CHECK-NEXT: load volatile i32, ptr %[[B]]
define ptr @definition_decides(i32 %i) {
  %slot = alloca { i32, float }
  %field = getelementptr { i32, float }, ptr %slot, i32 0, i32 1
  store float 0.0, ptr %field
  %byte = getelementptr i8, ptr %slot, i32 %i
  %first = load volatile i32, ptr @table
  ret ptr %byte
}

; A stored pointer is a value, and says nothing of what it points to.
; CHECK-LABEL: @stored_pointer_is_no_access(
; CHECK-NOT: bitcast
define i32 @stored_pointer_is_no_access(ptr %p, ptr %q) {
  store ptr %p, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: define zeroext i8 @attributes(ptr noalias align 4 %p, float %f) #[[OLD:[0-9]+]]
; CHECK-NEXT: call zeroext i8 @attributes(ptr nonnull %p, float %f) #[[CALL:[0-9]+]]
define noundef zeroext range(i8 0, 9) i8 @attributes(ptr noalias noundef align 4 %p, float nofpclass(nan) %f) #0 {
  %r = call noundef zeroext i8 @attributes(ptr noundef nonnull %p, float noundef %f) willreturn memory(argmem: read)
  ret i8 %r
}

; CHECK: declare void @writes(){{$}}
declare void @writes() memory(write) nocallback

; CHECK: attributes #[[OLD]] = { cold nounwind memory(read) "fp32-denorm-mode"="ftz" }
; CHECK: attributes #[[CALL]] = { memory(read) }
attributes #0 = { cold mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "fp32-denorm-mode"="ftz" "frame-pointer"="all" "no-trapping-math"="true" "target-cpu"="znver4" }
