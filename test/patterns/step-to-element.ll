; RUN: dxil-opt --only-rule=StepToElement --profile=lib_6_3 --emit=llvm %s | FileCheck %s

; CHECK-LABEL: @whole_elements_go_to_the_index(
; CHECK:       [[SUM:%.+]] = add i32 %n, %i
; CHECK:       [[P:%.+]] = call ptr @llvm.dx.resource.getpointer{{.+}}, i32 [[SUM]])
; CHECK-NEXT:  load <4 x float>, ptr [[P]]
define <4 x float> @whole_elements_go_to_the_index(i32 %i, i32 %n) {
  %h = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <4 x float>, 1, 0) %h, i32 %i)
  %q = getelementptr inbounds <4 x float>, ptr %p, i32 %n
  %r = load <4 x float>, ptr %q
  ret <4 x float> %r
}

; CHECK-LABEL: @smaller_steps_are_divided(
; CHECK-DAG:   urem i32 [[WORD:%.+]], 3
; CHECK-DAG:   udiv i32 [[WORD]], 3
; CHECK:       store i32 1
define void @smaller_steps_are_divided(i32 %i, i32 %n) {
  %h = call target("dx.RawBuffer", { i32, i32, i32 }, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", { i32, i32, i32 }, 1, 0) %h, i32 %i)
  %q = getelementptr inbounds i32, ptr %p, i32 %n
  store i32 1, ptr %q
  ret void
}

; CHECK-LABEL: @updates_step_too(
; CHECK:       [[P:%.+]] = call ptr @llvm.dx.resource.getpointer{{.+}}, i32 {{.+}})
; CHECK-NEXT:  atomicrmw add ptr [[P]], i32 1 acquire
; CHECK:       [[Q:%.+]] = call ptr @llvm.dx.resource.getpointer{{.+}}, i32 {{.+}})
; CHECK-NEXT:  cmpxchg ptr [[Q]], i32 1, i32 2 release monotonic
define void @updates_step_too() {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 3)
  %q = getelementptr inbounds i32, ptr %p, i32 -1
  atomicrmw add ptr %q, i32 1 acquire
  cmpxchg ptr %q, i32 1, i32 2 release monotonic
  ret void
}

; CHECK-LABEL: @an_index_into_a_member_stays(
; CHECK:       getpointer
; CHECK-NOT:   getpointer
; CHECK:       ret void
define void @an_index_into_a_member_stays(i32 %i, i32 %n) {
  %h = call target("dx.RawBuffer", { i32, [3 x i32] }, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", { i32, [3 x i32] }, 1, 0) %h, i32 %i)
  %q = getelementptr inbounds { i32, [3 x i32] }, ptr %p, i32 0, i32 1, i32 %n
  %x = load i32, ptr %q
  store i32 %x, ptr %p
  atomicrmw add ptr %q, i32 1 monotonic
  cmpxchg ptr %q, i32 1, i32 2 monotonic monotonic
  ret void
}
