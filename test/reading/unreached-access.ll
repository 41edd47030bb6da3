; The entry's signature is never asked for an element that a dead function names.
; RUN: not dxil-opt %s -o %t.dxil 2>&1 | FileCheck %s
; CHECK: error: 'dxil.store_output' op is in no entry's own function [Instr.SignatureOperationNotInEntry]

define void @main() {
  ret void
}

define void @dead() {
  call void @dx.op.storeOutput.f32(i32 5, i32 100000000, i32 0, i8 0, float 1.0)
  ret void
}

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float)

!dx.shaderModel = !{!0}
!dx.entryPoints = !{!1}

!0 = !{!"vs", i32 6, i32 0}
!1 = !{ptr @main, !"main", !{!2, null, null}, null, null}
!2 = !{!{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, null}}
