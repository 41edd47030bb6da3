; RUN: %same-values %s
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s --implicit-check-not='switch i64'

; A value whose low half equals a case must not take it.
; CHECK-LABEL: @small_cases(
; CHECK: switch i32
define i32 @small_cases(i64 %x) {
  switch i64 %x, label %other [ i64 1, label %a
                                i64 4294967294, label %b ]
a:
  ret i32 10
b:
  ret i32 20
other:
  ret i32 30
}

; CHECK-LABEL: @large_cases(
; CHECK: switch i32
define i32 @large_cases(i64 %x) {
  switch i64 %x, label %other [ i64 -1, label %a
                                i64 4294967295, label %b
                                i64 4294967296, label %a ]
a:
  ret i32 10
b:
  ret i32 20
other:
  ret i32 30
}

; CHECK-LABEL: @odd_width(
; CHECK: switch i32
define i32 @odd_width(i40 %x) {
  switch i40 %x, label %other [ i40 0, label %a
                                i40 41, label %b ]
a:
  ret i32 10
b:
  ret i32 20
other:
  ret i32 30
}
