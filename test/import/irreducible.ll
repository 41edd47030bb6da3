; A loop with three headers, entered by a switch, gets one and keeps its value.
; RUN: dxil-translate --import-dx --profile=lib_6_3 %s | dxil-opt - -o %t.ll
; RUN: opt -passes='print<cycles>' -disable-output %t.ll 2>&1 | FileCheck %s --implicit-check-not=entries
; RUN: lli %s
; RUN: lli %t.ll

; CHECK: depth=1: entries({{[^ ]*}})
; CHECK: depth=1: entries({{[^ ]*}})

define i32 @walk(i32 %start) {
entry:
  switch i32 %start, label %a [ i32 1, label %b
                                i32 2, label %c ]
a:
  %in.a = phi i32 [ 1, %entry ], [ %out.c, %c ]
  %out.a = add i32 %in.a, 3
  br label %b
b:
  %in.b = phi i32 [ 2, %entry ], [ %out.a, %a ]
  %out.b = mul i32 %in.b, 2
  br label %c
c:
  %in.c = phi i32 [ 3, %entry ], [ %out.b, %b ]
  %out.c = add i32 %in.c, 1
  %more = icmp ult i32 %out.c, 100
  br i1 %more, label %a, label %exit
exit:
  ret i32 %out.c
}

define i32 @main() {
  %start = load volatile i32, ptr @one
  %r = call i32 @walk(i32 %start)
  %wrong = sub i32 %r, 185
  ret i32 %wrong
}

@one = global i32 1
