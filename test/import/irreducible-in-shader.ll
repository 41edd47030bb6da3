; A loop with two entries chooses a buffer and a pointer into it, and has two exits.
; RUN: %execute %s u0=i32:1,2,3,4 u1=i32:10,20,30,40 | FileCheck %s --match-full-lines
; CHECK: u0: 1 2 11 4
; CHECK: u1: 10 20 30 102

; Drivers get no switch, and a loop with one latch.
; RUN: dxil-translate --import-dx %s | FileCheck %s --check-prefix=IMPORT --implicit-check-not=llvm.switch
; RUN: dxil-opt --legalize %s --emit=llvm | opt -passes='print<loops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LOOP --implicit-check-not='<latch>'
; IMPORT: llvm.func @main
; LOOP: <latch>
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
entry:
  %thread = call i32 @llvm.dx.thread.id(i32 0)
  %u0 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %u1 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %odd = trunc i32 %thread to i1
  br i1 %odd, label %double, label %add
add:
  %i = phi i32 [ 0, %entry ], [ %j, %double ]
  %sum = phi i32 [ 0, %entry ], [ %doubled, %double ]
  %buffer = phi target("dx.RawBuffer", i32, 1, 0) [ %u0, %entry ], [ %same, %double ]
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 %i)
  %x = load i32, ptr %p
  %added = add i32 %sum, %x
  %next = add i32 %i, 1
  switch i32 %x, label %double [ i32 3, label %small
                                 i32 40, label %large ]
double:
  %j = phi i32 [ 2, %entry ], [ %next, %add ]
  %kept = phi i32 [ 1, %entry ], [ %added, %add ]
  %same = phi target("dx.RawBuffer", i32, 1, 0) [ %u1, %entry ], [ %buffer, %add ]
  %doubled = shl i32 %kept, 1
  %huge = icmp ugt i32 %doubled, 1000
  br i1 %huge, label %end, label %add
end:
  ret void
small:
  store i32 %added, ptr %p
  ret void
large:
  %less = sub i32 %added, 2
  store i32 %less, ptr %p
  ret void
}
