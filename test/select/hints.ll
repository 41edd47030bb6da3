; Hints reach the container, whatever the stages make of the marked ops.

; RUN: dxil-opt %s --legalize --emit=llvm | FileCheck %s
; RUN: dxil-opt %s --legalize -o %t.dxil
; RUN: %if dxv %{ dxc -dumpbin %t.dxil | FileCheck %s %}

target triple = "dxilv1.3-pc-shadermodel6.3-library"

; CHECK-LABEL: define <2 x float> @precise(
; CHECK-COUNT-2: fmul float
; CHECK-COUNT-2: @dx.op.tertiary.f32(i32 46, {{.+}}, !dx.precise ![[PRECISE:[0-9]+]]
; CHECK-COUNT-2: fsub float -0.0
; CHECK-COUNT-2: fadd fast float
define <2 x float> @precise(<2 x float> %x) {
  %a = fmul fast <2 x float> %x, %x, !dx.precise !0
  %b = call fast <2 x float> @llvm.fmuladd(<2 x float> %a, <2 x float> %x, <2 x float> %x), !dx.precise !0
  %c = fneg fast <2 x float> %b, !dx.precise !0
  %d = fadd fast <2 x float> %c, %x
  ret <2 x float> %d
}

; CHECK-LABEL: define i32 @branches(
; CHECK: br i1 {{.+}}, !dx.controlflow.hints ![[BRANCH:[0-9]+]]
; CHECK: br i1 {{.+}}, !llvm.loop ![[LOOP:[0-9]+]]
define i32 @branches(i32 %n) {
entry:
  %any = icmp ne i32 %n, 0
  br i1 %any, label %loop, label %exit, !hlsl.controlflow.hint !1
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %next = mul i32 %i, 3
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !2
exit:
  %r = phi i32 [ 0, %entry ], [ %next, %loop ]
  ret i32 %r
}

; CHECK-DAG: ![[PRECISE]] = !{i32 1}
; CHECK-DAG: ![[BRANCH]] = distinct !{![[BRANCH]], !"dx.controlflow.hints", i32 1}
; CHECK-DAG: ![[LOOP]] = distinct !{![[LOOP]], ![[UNROLL:[0-9]+]]}
; CHECK-DAG: ![[UNROLL]] = !{!"llvm.loop.unroll.count", i32 4}
!0 = !{i32 1}
!1 = !{!"hlsl.controlflow.hint", i32 1}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.mustprogress"}
!4 = !{!"llvm.loop.unroll.count", i32 4}
