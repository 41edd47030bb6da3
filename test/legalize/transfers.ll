; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm --disable-rule=LocalTables \
; RUN:   | FileCheck %s --implicit-check-not=@llvm.mem
; RUN: %same-values %s

@letters = internal constant [16 x i8] c"0123456789abcdef"

; CHECK-LABEL:   @fill_repeats_the_byte(
; CHECK:         alloca [4 x i32]
; CHECK-COUNT-4: store i32 16843009
define i32 @fill_repeats_the_byte(i2 %n) {
  %array = alloca [4 x i32]
  call void @llvm.memset(ptr %array, i8 1, i32 16, i1 false)
  %i = zext i2 %n to i32
  %p = getelementptr i32, ptr %array, i32 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @long_fill_is_a_loop(
; CHECK:       alloca [256 x float]
; CHECK:       phi i32
; CHECK:       store float
; CHECK-NOT:   store
; CHECK:       ret
define float @long_fill_is_a_loop(i8 %byte, i8 %n) {
  %array = alloca [256 x float]
  call void @llvm.memset(ptr %array, i8 %byte, i64 1024, i1 false)
  %i = zext i8 %n to i32
  %p = getelementptr float, ptr %array, i32 %i
  %r = load float, ptr %p
  ret float %r
}

define i128 @lengths_at_run_time(i128 %old, i4 %copied, i3 %filled) {
  %array = alloca [4 x i32]
  store i128 %old, ptr %array, align 4
  %n = zext i4 %copied to i32
  call void @llvm.memcpy(ptr %array, ptr @letters, i32 %n, i1 false)
  %m = zext i3 %filled to i64
  %third = getelementptr i8, ptr %array, i32 3
  call void @llvm.memset(ptr %third, i8 -1, i64 %m, i1 false)
  %r = load i128, ptr %array, align 4
  ret i128 %r
}

define i128 @move_overlaps_either_way(i128 %old, i3 %a, i3 %b, i3 %length) {
  %array = alloca [16 x i8]
  store i128 %old, ptr %array, align 1
  %i = zext i3 %a to i32
  %j = zext i3 %b to i32
  %n = zext i3 %length to i32
  %to = getelementptr i8, ptr %array, i32 %i
  %from = getelementptr i8, ptr %array, i32 %j
  call void @llvm.memmove(ptr %to, ptr %from, i32 %n, i1 false)
  call void @llvm.memmove(ptr %from, ptr %to, i32 5, i1 false)
  %r = load i128, ptr %array, align 1
  ret i128 %r
}

define i64 @padding_is_copied_too(i64 %old, i1 %n) {
  %source = alloca { i8, i32 }
  %copies = alloca [2 x { i8, i32 }]
  store i64 %old, ptr %source, align 4
  store i128 0, ptr %copies, align 4
  %i = zext i1 %n to i32
  %p = getelementptr { i8, i32 }, ptr %copies, i32 %i
  call void @llvm.memcpy.inline(ptr %p, ptr %source, i32 8, i1 false)
  %r = load i64, ptr %copies, align 4
  ret i64 %r
}

@shared = internal addrspace(3) global [4 x i32] undef

define i128 @move_overlaps_across_address_spaces(i128 %old, i2 %words) {
  store i128 %old, ptr addrspace(3) @shared, align 4
  %second = getelementptr i32, ptr addrspace(3) @shared, i32 1
  %to = addrspacecast ptr addrspace(3) %second to ptr
  %count = zext i2 %words to i32
  %n = shl i32 %count, 2
  call void @llvm.memmove(ptr %to, ptr addrspace(3) @shared, i32 %n, i1 false)
  %r = load i128, ptr addrspace(3) @shared, align 4
  ret i128 %r
}

; CHECK-LABEL:    @move_between_parameters_reads_first(
; CHECK-NOT:      store
; CHECK-COUNT-20: load i32
; CHECK:          store i32
define void @move_between_parameters_reads_first(ptr %to, ptr %from) {
  call void @llvm.memmove(ptr align 4 %to, ptr align 4 %from, i32 80, i1 false)
  ret void
}
