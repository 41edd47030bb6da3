; A variable that an import gets a pointer to keeps its layout, as an array of words.
; RUN: split-file %s %t
; RUN: dxil-opt --legalize --profile=lib_6_3 %t/lent.ll --emit=llvm | FileCheck %t/lent.ll --implicit-check-not=byval
; RUN: dxil-opt --legalize --profile=lib_6_3 %t/lent.ll -o %t/lent.dxil
; RUN: dxil-opt --legalize --profile=lib_6_3 %t/errors.ll --split-input-file --verify-diagnostics

; Both sides agree on it, so the two libraries compute what the source does.
; RUN: dxil-opt --legalize --profile=lib_6_3 %t/other.ll --disable-rule=BitFields -o %t/other.legal.ll
; RUN: dxil-opt --legalize --profile=lib_6_3 %t/lent.ll --disable-rule=BitFields -o %t/lent.legal.ll
; RUN: llvm-link -S %t/lent.legal.ll %t/other.legal.ll | sed '/^target/d' | lli --entry-function=check

;--- lent.ll
%Mixed = type { i8, i16, float }
@table = internal global [3 x i32] [i32 1, i32 2, i32 3]
declare void @update(ptr)
declare void @twice(ptr)
declare float @last(ptr byval(%Mixed))
declare { i32, i32 } @pair()

; CHECK: @table = internal global [3 x i32]
; CHECK-LABEL: define i32 @check(
; CHECK:       alloca [2 x i32]
; CHECK:       call void @update(ptr
define i32 @check() {
  %mixed = alloca %Mixed
  store %Mixed { i8 5, i16 300, float 1.5 }, ptr %mixed
  call void @update(ptr %mixed)
  %short = getelementptr %Mixed, ptr %mixed, i32 0, i32 1
  %sum = load i16, ptr %short
  %a = icmp ne i16 %sum, 305

  %real = call float @last(ptr byval(%Mixed) %mixed)
  %b = fcmp une float %real, 1.5

  %third = getelementptr i32, ptr @table, i32 2
  call void @twice(ptr %third)
  %doubled = load i32, ptr %third
  %c = icmp ne i32 %doubled, 6

  %both = call { i32, i32 } @pair()
  %second = extractvalue { i32, i32 } %both, 1
  %d = icmp ne i32 %second, 8

  %ab = or i1 %a, %b
  %cd = or i1 %c, %d
  %wrong = or i1 %ab, %cd
  %r = zext i1 %wrong to i32
  ret i32 %r
}

;--- other.ll
%Mixed = type { i8, i16, float }
define void @update(ptr %mixed) {
  %byte = load i8, ptr %mixed
  %wide = zext i8 %byte to i16
  %short = getelementptr %Mixed, ptr %mixed, i32 0, i32 1
  %old = load i16, ptr %short
  %new = add i16 %old, %wide
  store i16 %new, ptr %short
  ret void
}
define void @twice(ptr %p) {
  %old = load i32, ptr %p
  %new = shl i32 %old, 1
  store i32 %new, ptr %p
  ret void
}
define float @last(ptr %mixed) {
  %real = getelementptr %Mixed, ptr %mixed, i32 0, i32 2
  %r = load float, ptr %real
  ret float %r
}
define { i32, i32 } @pair() {
  ret { i32, i32 } { i32 7, i32 8 }
}

;--- errors.ll
declare void @take(ptr)
define i32 @inside_a_word() {
  %word = alloca i32
  %byte = getelementptr i8, ptr %word, i32 1
  ; expected-error @below {{DXIL cannot pass a pointer to 'llvm.call'}}
  call void @take(ptr %byte)
  %r = load i32, ptr %word
  ret i32 %r
}

; // -----

@own = internal global i32 0
declare void @take(ptr)
define i32 @an_address_from_the_import() {
  %slot = alloca ptr
  store ptr @own, ptr %slot
  call void @take(ptr %slot)
  %p = load ptr, ptr %slot
  ; expected-error @below {{this address may come from outside the module}}
  %r = load i32, ptr %p
  ret i32 %r
}
