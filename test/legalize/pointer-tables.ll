; RUN: dxil-opt --legalize --profile=lib_6_3 --emit=llvm %s | FileCheck %s
; RUN: %same-values %s

@a = internal constant i32 1
@b = internal constant i32 20
@c = internal constant i32 300
@d = internal constant i32 4000
@first = internal constant [2 x ptr] [ptr @a, ptr @b]
@second = internal constant [2 x ptr] [ptr @c, ptr @d]
@both = internal constant [2 x ptr] [ptr @first, ptr @second]

; CHECK-LABEL: @a_table_leads_only_to_what_it_holds(
; CHECK:       br i1
; CHECK-NOT:   br i1
define i32 @a_table_leads_only_to_what_it_holds(i1 %i) {
  %index = zext i1 %i to i32
  %slot = getelementptr ptr, ptr @second, i32 %index
  %p = load ptr, ptr %slot
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @a_table_of_tables(
; CHECK-COUNT-4: br i1
; CHECK-NOT:   br i1
define i32 @a_table_of_tables(i1 %i, i1 %j) {
  %row = zext i1 %i to i32
  %column = zext i1 %j to i32
  %outer = getelementptr ptr, ptr @both, i32 %row
  %table = load ptr, ptr %outer
  %inner = getelementptr ptr, ptr %table, i32 %column
  %p = load ptr, ptr %inner
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @a_table_that_is_written_by_name_by_a_copy_and_by_an_address(
define i32 @a_table_that_is_written_by_name_by_a_copy_and_by_an_address(i1 %i, i1 %j, i1 %k) {
  %own = alloca [2 x ptr]
  %other = alloca [2 x ptr]
  %row = zext i1 %i to i32
  %column = zext i1 %j to i32
  %last = getelementptr ptr, ptr %own, i32 1
  %copied = getelementptr ptr, ptr @second, i32 %row
  %held = load ptr, ptr %copied
  store ptr @a, ptr %own
  store ptr %held, ptr %last
  %either = select i1 %k, ptr %own, ptr %other
  %target = getelementptr ptr, ptr %either, i32 %row
  store ptr @b, ptr %target
  %slot = getelementptr ptr, ptr %own, i32 %column
  %p = load ptr, ptr %slot
  %r = load i32, ptr %p
  ret i32 %r
}

@counted = internal global [2 x { ptr, i32 }] [{ ptr, i32 } { ptr @a, i32 0 }, { ptr, i32 } { ptr @b, i32 0 }]

; CHECK-LABEL: @a_number_beside_a_pointer_is_no_address(
; CHECK:       br i1
; CHECK-NOT:   br i1
define i32 @a_number_beside_a_pointer_is_no_address(i1 %i, i1 %j, i32 %n) {
  %row = zext i1 %i to i32
  %column = zext i1 %j to i32
  %count = getelementptr { ptr, i32 }, ptr @counted, i32 %row, i32 1
  store i32 %n, ptr %count
  %slot = getelementptr { ptr, i32 }, ptr @counted, i32 %column
  %p = load ptr, ptr %slot
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @a_computed_address_may_lead_anywhere(
define i32 @a_computed_address_may_lead_anywhere(i1 %i, i1 %j, i64 %key) {
  %own = alloca [2 x { i32, ptr }]
  %row = zext i1 %i to i32
  %column = zext i1 %j to i32
  %first = getelementptr { i32, ptr }, ptr %own, i32 0, i32 1
  %second = getelementptr { i32, ptr }, ptr %own, i32 1, i32 1
  store ptr @a, ptr %first
  store ptr @b, ptr %second
  %address = ptrtoint ptr @d to i64
  %hidden = add i64 %address, %key
  %found = sub i64 %hidden, %key
  %target = getelementptr { i32, ptr }, ptr %own, i32 %row, i32 1
  store i64 %found, ptr %target
  %slot = getelementptr { i32, ptr }, ptr %own, i32 %column, i32 1
  %p = load ptr, ptr %slot
  %r = load i32, ptr %p
  ret i32 %r
}
