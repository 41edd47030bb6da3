; RUN: dxil-opt --legalize --emit=llvm %s | FileCheck %s
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

; A device may allow more than 65,535 groups in a row, so the mask stays. The stores still merge.
; CHECK:     and i32 %{{.+}}, 65535
; CHECK:     call void @dx.op.rawBufferStore
; CHECK-NOT: call void @dx.op.rawBufferStore
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %group = call i32 @llvm.dx.group.id(i32 0)
  %thread = call i32 @llvm.dx.thread.id(i32 0)
  %low = and i32 %group, 65535
  %first = mul i32 %thread, 12
  %second = add i32 %first, 4
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %first)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %second)
  store i32 %low, ptr %p
  store i32 %thread, ptr %q
  ret void
}
