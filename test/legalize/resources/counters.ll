; Each function of a library chooses the direction of a counter for itself.
; RUN: dxil-opt %s --legalize --profile=lib_6_3 --split-input-file --verify-diagnostics
; RUN: sed "/^; .. -----/,$d" %s | dxil-opt --legalize --profile=lib_6_3 | FileCheck %s
; CHECK: dxil.resource {{.*}}{{[{ ]}}counter
; CHECK: step(1)
; CHECK: step(-1)
%Queue = type target("dx.RawBuffer", i32, 1, 0)
define void @fills() {
  %h = call %Queue @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call i32 @llvm.dx.resource.updatecounter(%Queue %h, i8 1)
  ret void
}
define void @empties() {
  %h = call %Queue @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call i32 @llvm.dx.resource.updatecounter(%Queue %h, i8 -1)
  ret void
}
define i32 @counts_nothing() {
  %h = call %Queue @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %r = call i32 @llvm.dx.resource.getdimensions.x(%Queue %h)
  ret i32 %r
}

; // -----

%Queue = type target("dx.RawBuffer", i32, 1, 0)
define void @does_both() {
  %h = call %Queue @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ; expected-error @below {{has its counter both incremented and decremented}}
  call i32 @llvm.dx.resource.updatecounter(%Queue %h, i8 1)
  ; expected-note @below {{the other use is here}}
  call i32 @llvm.dx.resource.updatecounter(%Queue %h, i8 -1)
  ret void
}
define void @fills() {
  %h = call %Queue @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call i32 @llvm.dx.resource.updatecounter(%Queue %h, i8 1)
  ret void
}
