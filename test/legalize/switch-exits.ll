; A switch that leaves its loop by two cases goes straight to the one return.
; RUN: dxil-opt --legalize --profile=lib_6_3 %s -o %t.ll && FileCheck %s < %t.ll

; CHECK: switch i32 %{{.+}}, label %[[EXIT:[0-9]+]] [
; CHECK-NEXT: i32 4, label %[[EXIT]]
; CHECK: {{^}}[[EXIT]]:
; CHECK-NEXT: ret void
; CHECK-NOT: ret void

@shared = addrspace(3) global i32 poison

define void @count(i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %start, %entry ], [ %next, %body ]
  switch i32 %i, label %never [
    i32 4, label %done
    i32 3, label %body
    i32 2, label %body
  ]
body:
  store i32 %i, ptr addrspace(3) @shared
  %next = add i32 %i, 1
  br label %loop
never:
  unreachable
done:
  ret void
}
