; RUN: dxil-opt %s --only-rule=ExpandTransfers --disable-rule=MakeBlocks \
; RUN:   | FileCheck %s --implicit-check-not=llvm.intr.mem --implicit-check-not='dx.repeat %'
; RUN: dxil-opt %s --only-rule=ExpandMemsetAtOnce,ExpandMemmoveEitherWay | FileCheck %s --check-prefix=SOME
; RUN: sed '/^;===- Not for the host/,$d' %s > %t.host.ll
; RUN: %same-values %t.host.ll

%Mixed = type { i16, i16, float }

@numbers = internal global [20 x i32] [
  i32 1, i32 -2, i32 3, i32 -4, i32 5, i32 -6, i32 7, i32 -8, i32 9, i32 -10,
  i32 11, i32 -12, i32 13, i32 -14, i32 15, i32 -16, i32 17, i32 -18, i32 19, i32 -20]
@large = internal global { [64 x i32], i32, i32 } { [64 x i32] zeroinitializer, i32 -5, i32 -6 }

;===- memset ---------------------------------------------------------------===;

; CHECK-LABEL: @a_short_fill_follows_the_declared_fields(
; CHECK:       %[[A:.+]] = dx.repeat_byte %arg0 : (i8) -> i16
; CHECK-NEXT:  %[[B:.+]] = dx.repeat_byte %arg0 : (i8) -> i16
; CHECK-NEXT:  %[[C:.+]] = dx.repeat_byte %arg0 : (i8) -> f32
; CHECK-NEXT:  %[[ALL:.+]] = dx.fields %[[A]], %[[B]], %[[C]] :
; CHECK-NEXT:  llvm.store %[[ALL]], %{{.+}} {alignment = 4 : i64}
; SOME-LABEL:  @a_short_fill_follows_the_declared_fields(
; SOME:        dx.repeat_byte %arg0 : (i8) -> !llvm.struct<packed (i16, i16, f32)>
define i64 @a_short_fill_follows_the_declared_fields(i8 %byte) {
  %p = alloca %Mixed
  call void @llvm.memset(ptr align 4 %p, i8 %byte, i32 8, i1 false)
  %r = load i64, ptr %p
  ret i64 %r
}

; CHECK-LABEL: @a_long_fill_is_a_loop_and_a_rest(
; CHECK:       %[[P:.+]] = llvm.alloca
; CHECK:       %[[LENGTH:.+]] = llvm.mlir.constant(262 : i32)
; CHECK-NEXT:  %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
; CHECK-NEXT:  %[[COUNT:.+]] = llvm.lshr %[[LENGTH]], %[[TWO]]
; CHECK:       dx.repeat %
; CHECK-NEXT:  ^bb0(%[[I:.+]]: i32):
; CHECK-NEXT:  %[[WORD:.+]] = dx.repeat_byte %arg0 : (i8) -> i32
; CHECK-NEXT:  %[[TO:.+]] = llvm.getelementptr %[[P]][%[[I]]] {{.+}}, i32
; CHECK-NEXT:  llvm.store %[[WORD]], %[[TO]]
; CHECK:       %[[NEXT:.+]] = llvm.add %[[I]],
; CHECK-NEXT:  %[[MORE:.+]] = llvm.icmp "ult" %[[NEXT]], %[[COUNT]]
; CHECK-NEXT:  dx.while %[[MORE]], %[[NEXT]]
; CHECK:       %[[REST:.+]] = llvm.getelementptr %[[P]][260]
; CHECK-NEXT:  llvm.store %{{.+}}, %[[REST]] {{.+}} : !llvm.struct<packed (i16)>
; SOME-LABEL:  @a_long_fill_is_a_loop_and_a_rest(
; SOME:        llvm.intr.memset
define i64 @a_long_fill_is_a_loop_and_a_rest(i8 %byte) {
  %p = alloca [66 x i32]
  %tail = getelementptr i32, ptr %p, i32 64
  store i64 0, ptr %tail
  call void @llvm.memset(ptr %p, i8 %byte, i32 262, i1 false)
  %r = load i64, ptr %tail
  ret i64 %r
}

; CHECK-LABEL: @a_fill_of_unknown_length_ends_with_bytes(
; CHECK:       %[[LENGTH:.+]] = llvm.zext %arg1
; CHECK:       %[[COUNT:.+]] = llvm.lshr %[[LENGTH]], %[[SHIFT:[0-9]+]]
; CHECK:       %[[ANY:.+]] = llvm.icmp "ult" %{{.+}}, %[[COUNT]]
; CHECK:       dx.repeat %[[ANY]],
; CHECK:       dx.repeat_byte %arg0 : (i8) -> i32
; CHECK:       %[[DONE:.+]] = llvm.shl %[[COUNT]], %[[SHIFT]]
; CHECK-NEXT:  %[[REMAIN:.+]] = llvm.icmp "ult" %[[DONE]], %[[LENGTH]]
; CHECK-NEXT:  dx.repeat %[[REMAIN]], %[[DONE]]
; CHECK:       dx.repeat_byte %arg0 : (i8) -> i8
; CHECK:       llvm.icmp "ult" %{{.+}}, %[[LENGTH]]
define i64 @a_fill_of_unknown_length_ends_with_bytes(i8 %byte, i3 %n) {
  %p = alloca [2 x i32]
  store i64 0, ptr %p
  %length = zext i3 %n to i32
  call void @llvm.memset(ptr %p, i8 %byte, i32 %length, i1 false)
  %r = load i64, ptr %p
  ret i64 %r
}

; CHECK-LABEL: @a_multiple_of_the_element_needs_one_loop(
; CHECK:       dx.repeat %
; CHECK:       dx.repeat_byte %arg0 : (i8) -> i16
define i64 @a_multiple_of_the_element_needs_one_loop(i8 %byte, i2 %n) {
  %p = alloca [4 x i16]
  store i64 0, ptr %p
  %count = zext i2 %n to i64
  %length = shl i64 %count, 1
  call void @llvm.memset(ptr %p, i8 %byte, i64 %length, i1 false)
  %r = load i64, ptr %p
  ret i64 %r
}

; CHECK-LABEL: @a_fill_of_no_bytes_has_no_pieces(
; CHECK:       dx.repeat_byte %arg1 : (i8) -> !llvm.struct<packed ()>
define void @a_fill_of_no_bytes_has_no_pieces(ptr %p, i8 %byte) {
  call void @llvm.memset(ptr %p, i8 %byte, i32 0, i1 false)
  ret void
}

; CHECK-LABEL: @a_short_inline_fill_is_one_store(
; CHECK:       llvm.store {{.+}} : !llvm.struct<packed (i32, i16, i8)>
define void @a_short_inline_fill_is_one_store(ptr %p, i8 %byte) {
  call void @llvm.memset.inline(ptr %p, i8 %byte, i32 7, i1 false)
  ret void
}

; CHECK-LABEL: @a_long_inline_fill_is_a_loop(
; CHECK:       llvm.mlir.constant(400 : i32)
; CHECK:       dx.repeat %
; CHECK:       dx.repeat_byte %arg1 : (i8) -> i32
define void @a_long_inline_fill_is_a_loop(ptr %p, i8 %byte) {
  call void @llvm.memset.inline(ptr %p, i8 %byte, i64 400, i1 false)
  ret void
}

;===- memcpy ---------------------------------------------------------------===;

; CHECK-LABEL: @a_short_copy_keeps_the_alignment_of_each_end(
; CHECK:       %[[X:.+]] = llvm.load %arg1 {alignment = 2 : i64} : !llvm.ptr -> !llvm.struct<packed (i32, i16)>
; CHECK-NEXT:  llvm.store %[[X]], %arg0 {alignment = 8 : i64}
define void @a_short_copy_keeps_the_alignment_of_each_end(ptr %to, ptr %from) {
  call void @llvm.memcpy(ptr align 8 %to, ptr align 2 %from, i32 6, i1 false)
  ret void
}

; CHECK-LABEL: @a_copy_takes_the_padding_along(
; CHECK:       llvm.load {{.+}} -> !llvm.struct<packed (i8, i8, i16, i32)>
define i64 @a_copy_takes_the_padding_along(i64 %x) {
  %from = alloca i64
  %to = alloca { i8, i32 }
  store i64 %x, ptr %from
  call void @llvm.memcpy(ptr %to, ptr %from, i32 8, i1 false)
  %r = load i64, ptr %to
  ret i64 %r
}

; CHECK-LABEL: @a_long_copy_is_a_loop_and_a_rest(
; CHECK:       %[[LARGE:.+]] = llvm.mlir.addressof @large
; CHECK:       %[[P:.+]] = llvm.alloca
; CHECK:       dx.repeat %
; CHECK-NEXT:  ^bb0(%[[I:.+]]: i32):
; CHECK-NEXT:  %[[FROM:.+]] = llvm.getelementptr %[[LARGE]][%[[I]]] {{.+}}, i32
; CHECK-NEXT:  %[[X:.+]] = llvm.load %[[FROM]]
; CHECK-NEXT:  %[[TO:.+]] = llvm.getelementptr %[[P]][%[[I]]] {{.+}}, i32
; CHECK-NEXT:  llvm.store %[[X]], %[[TO]]
; CHECK:       %[[FROM_REST:.+]] = llvm.getelementptr %[[LARGE]][260]
; CHECK-NEXT:  %[[REST:.+]] = llvm.load %[[FROM_REST]] {{.+}} -> !llvm.struct<packed (i16, i8)>
; CHECK-NEXT:  %[[TO_REST:.+]] = llvm.getelementptr %[[P]][260]
; CHECK-NEXT:  llvm.store %[[REST]], %[[TO_REST]]
define i64 @a_long_copy_is_a_loop_and_a_rest(i64 %old) {
  %p = alloca [66 x i32]
  %tail = getelementptr i32, ptr %p, i32 64
  store i64 %old, ptr %tail
  call void @llvm.memcpy(ptr %p, ptr @large, i32 263, i1 false)
  %r = load i64, ptr %tail
  ret i64 %r
}

; CHECK-LABEL: @a_copy_of_unknown_length_ends_with_bytes(
; CHECK:       dx.repeat %
; CHECK-NEXT:  ^bb0
; CHECK-NEXT:  llvm.getelementptr {{.+}}, i32{{$}}
; CHECK:       dx.repeat %
; CHECK-NEXT:  ^bb0
; CHECK-NEXT:  llvm.getelementptr {{.+}}, i8{{$}}
define i64 @a_copy_of_unknown_length_ends_with_bytes(i64 %old, i3 %n) {
  %p = alloca [2 x i32]
  store i64 %old, ptr %p
  %length = zext i3 %n to i32
  call void @llvm.memcpy(ptr %p, ptr @numbers, i32 %length, i1 false)
  %r = load i64, ptr %p
  ret i64 %r
}

; CHECK-LABEL: @a_short_inline_copy_is_one_load_and_one_store(
; CHECK-NEXT:  %[[X:.+]] = llvm.load %arg1 {{.+}} -> !llvm.struct<packed (i32, i32)>
; CHECK-NEXT:  llvm.store %[[X]], %arg0
define void @a_short_inline_copy_is_one_load_and_one_store(ptr %to, ptr %from) {
  call void @llvm.memcpy.inline(ptr %to, ptr %from, i32 8, i1 false)
  ret void
}

; CHECK-LABEL: @a_long_inline_copy_stays_volatile(
; CHECK:       dx.repeat %
; CHECK:       %[[X:.+]] = llvm.load volatile {{.+}} {alignment = 4 : i64} : !llvm.ptr -> i32
; CHECK:       llvm.store volatile %[[X]], {{.+}} {alignment = 2 : i64}
; CHECK:       dx.while
define void @a_long_inline_copy_stays_volatile(ptr %to, ptr %from) {
  call void @llvm.memcpy.inline(ptr align 2 %to, ptr align 16 %from, i32 400, i1 true)
  ret void
}

;===- memmove --------------------------------------------------------------===;

; CHECK-LABEL: @a_short_move_reads_all_before_it_writes(
; CHECK:       %[[X:.+]] = llvm.load {{.+}} -> !llvm.struct<packed (i16, i16, i16)>
; CHECK-NEXT:  llvm.store %[[X]],
define i64 @a_short_move_reads_all_before_it_writes(i64 %x) {
  %p = alloca [4 x i16]
  store i64 %x, ptr %p
  %to = getelementptr i16, ptr %p, i32 1
  call void @llvm.memmove(ptr %to, ptr %p, i32 6, i1 false)
  %r = load i64, ptr %p
  ret i64 %r
}

; CHECK-LABEL: @a_move_between_objects_goes_forward(
; CHECK-NOT:   "ugt"
; CHECK:       dx.repeat %
; CHECK-NOT:   llvm.select
; CHECK:       dx.while
; SOME-LABEL:  @a_move_between_objects_goes_forward(
; SOME:        llvm.intr.memmove
define i32 @a_move_between_objects_goes_forward(i4 %at) {
  %p = alloca [20 x i32]
  call void @llvm.memmove(ptr %p, ptr @numbers, i32 80, i1 false)
  %i = zext i4 %at to i32
  %element = getelementptr i32, ptr %p, i32 %i
  %r = load i32, ptr %element
  ret i32 %r
}

; CHECK-LABEL: @a_move_of_unknown_length_between_objects_ends_with_bytes(
; CHECK:       dx.repeat %
; CHECK-NEXT:  ^bb0
; CHECK-NEXT:  llvm.getelementptr {{.+}}, i32{{$}}
; CHECK:       dx.repeat %
; CHECK-NEXT:  ^bb0
; CHECK-NEXT:  llvm.getelementptr {{.+}}, i8{{$}}
define i64 @a_move_of_unknown_length_between_objects_ends_with_bytes(i64 %old, i3 %n) {
  %p = alloca [2 x i32]
  store i64 %old, ptr %p
  %length = zext i3 %n to i32
  call void @llvm.memmove(ptr %p, ptr @numbers, i32 %length, i1 false)
  %r = load i64, ptr %p
  ret i64 %r
}

; CHECK-LABEL: @a_move_upward_starts_from_the_last_element(
; CHECK:       %[[TO:.+]] = llvm.getelementptr
; CHECK:       %[[FROM:.+]] = llvm.getelementptr
; CHECK:       %[[BACKWARDS:.+]] = llvm.icmp "ugt" %[[TO]], %[[FROM]]
; CHECK:       %[[COUNT:.+]] = llvm.lshr
; CHECK:       dx.repeat %
; CHECK-NEXT:  ^bb0(%[[I:.+]]: i32):
; CHECK:       %[[TURNS:.+]] = llvm.add %[[I]],
; CHECK-NEXT:  %[[MIRRORED:.+]] = llvm.sub %[[COUNT]], %[[TURNS]]
; CHECK-NEXT:  %[[AT:.+]] = llvm.select %[[BACKWARDS]], %[[MIRRORED]], %[[I]]
; CHECK-NEXT:  llvm.getelementptr %[[FROM]][%[[AT]]] {{.+}}, i16
; CHECK-NEXT:  llvm.load
; CHECK-NEXT:  llvm.getelementptr %[[TO]][%[[AT]]] {{.+}}, i16
define i128 @a_move_upward_starts_from_the_last_element(i128 %x, i2 %a, i2 %b, i2 %n) {
  %p = alloca [8 x i16]
  store i128 %x, ptr %p
  %i = zext i2 %a to i32
  %j = zext i2 %b to i32
  %to = getelementptr i16, ptr %p, i32 %i
  %from = getelementptr i16, ptr %p, i32 %j
  %count = zext i2 %n to i32
  %length = shl i32 %count, 1
  call void @llvm.memmove(ptr %to, ptr %from, i32 %length, i1 false)
  %r = load i128, ptr %p
  ret i128 %r
}

; CHECK-LABEL: @an_overlapping_move_with_a_rest_goes_by_bytes(
; CHECK:       dx.repeat %
; CHECK:       llvm.select
; CHECK-NEXT:  llvm.getelementptr {{.+}}, i8{{$}}
define i128 @an_overlapping_move_with_a_rest_goes_by_bytes(i128 %x, i3 %a, i3 %b, i3 %n) {
  %p = alloca [4 x i32]
  store i128 %x, ptr %p
  %i = zext i3 %a to i32
  %j = zext i3 %b to i32
  %to = getelementptr i8, ptr %p, i32 %i
  %from = getelementptr i8, ptr %p, i32 %j
  %length = zext i3 %n to i32
  call void @llvm.memmove(ptr %to, ptr %from, i32 %length, i1 false)
  %r = load i128, ptr %p
  ret i128 %r
}

;===- Not for the host -----------------------------------------------------===;

; CHECK-LABEL: @more_than_any_object_holds_is_not_moved(
; CHECK-NEXT:  llvm.return
define void @more_than_any_object_holds_is_not_moved(ptr %to, ptr %from) {
  call void @llvm.memset(ptr %to, i8 0, i32 -1, i1 false)
  call void @llvm.memset.inline(ptr %to, i8 0, i64 2147483648, i1 false)
  call void @llvm.memcpy(ptr %to, ptr %from, i64 4294967300, i1 false)
  call void @llvm.memcpy.inline(ptr %to, ptr %from, i64 -1, i1 false)
  call void @llvm.memmove(ptr %to, ptr %from, i64 2147483648, i1 false)
  ret void
}
