; RUN: split-file %s %t
; RUN: dxil-opt %t/shapes.mlir --only-rule=CompareMemory --disable-rule=MakeBlocks | FileCheck %t/shapes.mlir
; RUN: dxil-opt %t/namesakes.ll --only-rule=CompareMemory | FileCheck %t/namesakes.ll
; RUN: %same-values %t/values.ll

;--- shapes.mlir
llvm.func @memcmp(!llvm.ptr, !llvm.ptr, i64) -> i16
llvm.func @strncmp(!llvm.ptr, !llvm.ptr, i64) -> i32
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i32) -> i32

// CHECK-LABEL: @words_then_bytes(
// CHECK:       dx.repeat
// CHECK-COUNT-2: llvm.load {{.+}} -> i32
// CHECK:       %[[R:.+]]:2 = dx.repeat
// CHECK-COUNT-2: llvm.load {{.+}} -> i8
// CHECK:       llvm.trunc %[[R]]#0 : i32 to i16
llvm.func @words_then_bytes(%a: !llvm.ptr, %b: !llvm.ptr, %n: i64) -> i16 {
  %r = llvm.call @memcmp(%a, %b, %n) : (!llvm.ptr, !llvm.ptr, i64) -> i16
  llvm.return %r : i16
}

// CHECK-LABEL: @bcmp_is_the_same(
// CHECK-COUNT-2: dx.repeat
llvm.func @bcmp_is_the_same(%a: !llvm.ptr, %b: !llvm.ptr, %n: i32) -> i32 {
  %r = llvm.call @bcmp(%a, %b, %n) : (!llvm.ptr, !llvm.ptr, i32) -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @another_function_stays(
// CHECK-NEXT:  llvm.call @strncmp
llvm.func @another_function_stays(%a: !llvm.ptr, %b: !llvm.ptr, %n: i64) -> i32 {
  %r = llvm.call @strncmp(%a, %b, %n) : (!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.return %r : i32
}

;--- namesakes.ll
declare i32 @memcmp(i32, i32, i32)
declare i32 @bcmp(ptr, ptr, float)

; CHECK-LABEL: @functions_of_other_types_stay(
; CHECK-NEXT:  llvm.call @memcmp
; CHECK-NEXT:  llvm.call @bcmp
define void @functions_of_other_types_stay(ptr %p, i32 %i, float %x) {
  call i32 @memcmp(i32 %i, i32 %i, i32 %i)
  call i32 @bcmp(ptr %p, ptr %p, float %x)
  ret void
}

;--- values.ll
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @bcmp(ptr, ptr, i64)

define i32 @order_at_a_run_time_length(i96 %x, i96 %flip, i4 %n, i2 %from) {
  %a = alloca [5 x i32]
  %b = alloca [5 x i32]
  ; A few bits differ, so that there is a run of equal bytes to skip.
  %mask = zext i4 %n to i96
  %place = urem i96 %flip, 92
  %change = shl i96 %mask, %place
  %y = xor i96 %x, %change
  %wide.x = zext i96 %x to i160
  %wide.y = zext i96 %y to i160
  store i160 %wide.x, ptr %a, align 4
  store i160 %wide.y, ptr %b, align 4
  %offset = zext i2 %from to i32
  %p = getelementptr i8, ptr %a, i32 %offset
  %q = getelementptr i8, ptr %b, i32 %offset
  %some = lshr i96 %flip, 3
  %few = trunc i96 %some to i4
  %length = zext i4 %few to i64
  %order = call i32 @memcmp(ptr %p, ptr %q, i64 %length)
  %r = call i32 @llvm.scmp(i32 %order, i32 0)
  ret i32 %r
}

define i1 @equality_at_a_constant_length(i96 %x, i96 %flip, i4 %n, i2 %from) {
  %a = alloca [5 x i32]
  %b = alloca [5 x i32]
  ; A few bits differ, so that there is a run of equal bytes to skip.
  %mask = zext i4 %n to i96
  %place = urem i96 %flip, 92
  %change = shl i96 %mask, %place
  %y = xor i96 %x, %change
  %wide.x = zext i96 %x to i160
  %wide.y = zext i96 %y to i160
  store i160 %wide.x, ptr %a, align 4
  store i160 %wide.y, ptr %b, align 4
  %offset = zext i2 %from to i32
  %p = getelementptr i8, ptr %a, i32 %offset
  %q = getelementptr i8, ptr %b, i32 %offset
  %order = call i32 @bcmp(ptr %p, ptr %q, i64 7)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}
