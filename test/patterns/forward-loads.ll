; RUN: dxil-opt %s --only-rule=ForwardLoads | FileCheck %s --implicit-check-not=llvm.load
; RUN: dxil-opt %s --only-rule=ForwardCopy | FileCheck %s --check-prefix=COPY
; RUN: %same-values %s

@numbers = internal constant [2 x i32] [i32 1, i32 2]
@variable = internal global [2 x i32] [i32 3, i32 4]
@replaceable = weak constant i32 5
@address = internal constant ptr @variable

;===- Stores and loads -----------------------------------------------------===;

; CHECK-LABEL: @a_load_takes_its_bytes_from_a_store(
; CHECK:       %[[R:.+]] = dx.coerce %arg0 {offset = 4 : i64} : (i64) -> f32
; CHECK-NEXT:  llvm.return %[[R]]
define float @a_load_takes_its_bytes_from_a_store(i64 %x) {
  %p = alloca i64
  store i64 %x, ptr %p
  %high = getelementptr i8, ptr %p, i32 4
  %r = load float, ptr %high
  ret float %r
}

; CHECK-LABEL: @a_load_takes_its_bytes_from_a_load(
; CHECK:       %[[WORD:.+]] = llvm.load {{.+}} -> i32
; CHECK:       dx.coerce %[[WORD]] {offset = 2 : i64} : (i32) -> i16
define { i32, i16 } @a_load_takes_its_bytes_from_a_load(ptr %p) {
  %word = load i32, ptr %p
  %high = getelementptr i8, ptr %p, i32 2
  %half = load i16, ptr %high
  %first = insertvalue { i32, i16 } poison, i32 %word, 0
  %r = insertvalue { i32, i16 } %first, i16 %half, 1
  ret { i32, i16 } %r
}

; CHECK-LABEL: @a_store_to_other_bytes_is_no_obstacle(
; CHECK:       dx.coerce %arg0 {offset = 0 : i64} : (i32) -> i16
define i16 @a_store_to_other_bytes_is_no_obstacle(i32 %x, i32 %y) {
  %p = alloca [2 x i32]
  %second = getelementptr i32, ptr %p, i32 1
  store i32 %x, ptr %p
  store i32 %y, ptr %second
  %r = load i16, ptr %p
  ret i16 %r
}

; CHECK-LABEL: @a_load_past_the_end_of_the_store_stays(
; CHECK:       llvm.load {{.+}} -> i32
define i32 @a_load_past_the_end_of_the_store_stays(i32 %x, i32 %y) {
  %p = alloca [2 x i32]
  %second = getelementptr i32, ptr %p, i32 1
  store i32 %y, ptr %second
  store i32 %x, ptr %p
  %between = getelementptr i8, ptr %p, i32 2
  %r = load i32, ptr %between, align 2
  ret i32 %r
}

; CHECK-LABEL: @a_load_of_partly_overwritten_bytes_stays(
; CHECK:       llvm.load {{.+}} -> i32
define i32 @a_load_of_partly_overwritten_bytes_stays(i32 %x, i8 %byte) {
  %p = alloca i32
  store i32 %x, ptr %p
  %last = getelementptr i8, ptr %p, i32 3
  store i8 %byte, ptr %last
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @a_store_at_an_unknown_index_is_an_obstacle(
; CHECK:       llvm.load {{.+}} -> i32
define i32 @a_store_at_an_unknown_index_is_an_obstacle(i32 %x, i32 %y, i1 %at) {
  %p = alloca [2 x i32]
  store i32 %x, ptr %p
  %i = zext i1 %at to i32
  %any = getelementptr i32, ptr %p, i32 %i
  store i32 %y, ptr %any
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @a_volatile_load_stays(
; CHECK:       llvm.load volatile
define i32 @a_volatile_load_stays(i32 %x) {
  %p = alloca i32
  store i32 %x, ptr %p
  %r = load volatile i32, ptr %p
  ret i32 %r
}

;===- Fills and copies -----------------------------------------------------===;

; CHECK-LABEL: @filled_bytes_repeat_the_byte(
; CHECK:       %[[R:.+]] = dx.repeat_byte %arg0 : (i8) -> f32
; CHECK-NEXT:  llvm.return %[[R]]
define float @filled_bytes_repeat_the_byte(i8 %byte) {
  %p = alloca [2 x i32]
  call void @llvm.memset(ptr %p, i8 %byte, i32 8, i1 false)
  %second = getelementptr i32, ptr %p, i32 1
  %r = load float, ptr %second
  ret float %r
}

; CHECK-LABEL: @a_load_past_the_end_of_the_fill_stays(
; CHECK:       llvm.load {{.+}} -> i32
define i32 @a_load_past_the_end_of_the_fill_stays(i32 %x, i8 %byte) {
  %p = alloca i32
  store i32 %x, ptr %p
  call void @llvm.memset(ptr %p, i8 %byte, i32 3, i1 false)
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @a_copy_of_a_constant_is_read_at_its_source(
; CHECK:       %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
; CHECK-NEXT:  dx.coerce %[[TWO]] {offset = 0 : i64} : (i32) -> f32
; COPY-LABEL:  @a_copy_of_a_constant_is_read_at_its_source(
; COPY:        %[[NUMBERS:.+]] = llvm.mlir.addressof @numbers
; COPY:        %[[SECOND:.+]] = llvm.getelementptr %[[NUMBERS]][4]
; COPY-NEXT:   llvm.load %[[SECOND]] {{.+}} -> f32
define float @a_copy_of_a_constant_is_read_at_its_source() {
  %p = alloca [2 x i32]
  call void @llvm.memcpy(ptr %p, ptr @numbers, i32 8, i1 false)
  %second = getelementptr i8, ptr %p, i32 4
  %r = load float, ptr %second
  ret float %r
}

; CHECK-LABEL: @a_copy_of_a_variable_is_read_from_the_copy(
; CHECK:       %[[P:.+]] = llvm.alloca
; CHECK:       llvm.load %[[P]]
define i32 @a_copy_of_a_variable_is_read_from_the_copy() {
  %p = alloca [2 x i32]
  call void @llvm.memcpy(ptr %p, ptr @variable, i32 8, i1 false)
  %r = load i32, ptr %p
  ret i32 %r
}

;===- Constants ------------------------------------------------------------===;

; CHECK-LABEL: @a_constant_is_read_across_its_elements(
; CHECK:       %[[BITS:.+]] = llvm.mlir.constant(131072 : i32)
; CHECK-NEXT:  dx.coerce %[[BITS]] {offset = 0 : i64} : (i32) -> f32
define float @a_constant_is_read_across_its_elements() {
  %r = load float, ptr getelementptr (i8, ptr @numbers, i32 2), align 2
  ret float %r
}

; CHECK-LABEL: @a_constant_at_an_unknown_index_is_loaded(
; CHECK:       llvm.load
define i32 @a_constant_at_an_unknown_index_is_loaded(i1 %at) {
  %i = zext i1 %at to i32
  %p = getelementptr i32, ptr @numbers, i32 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @a_constant_that_a_linker_may_replace_is_loaded(
; CHECK:       llvm.load
define i32 @a_constant_that_a_linker_may_replace_is_loaded() {
  %r = load i32, ptr @replaceable
  ret i32 %r
}

; CHECK-LABEL: @a_constant_gives_the_address_that_it_holds(
; CHECK:       %[[VARIABLE:.+]] = llvm.mlir.addressof @variable
; CHECK-NEXT:  %[[P:.+]] = dx.coerce %[[VARIABLE]] {offset = 0 : i64}
; CHECK-NEXT:  llvm.load %[[P]] {{.+}} -> i32
define i32 @a_constant_gives_the_address_that_it_holds() {
  %p = load ptr, ptr @address
  %r = load i32, ptr %p
  ret i32 %r
}
