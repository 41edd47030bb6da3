; RUN: %execute %s u0=u8:1,0*3,1..200,1..200 u1=u8:0*304 | FileCheck %s
; RUN: dxil-opt --legalize --emit=llvm %s | FileCheck %s --check-prefix=LOOPS
; CHECK: u0: 1 0 0 0 1 2 3 4 1 2 3 {{.+}} 99 100 105 106
; CHECK: u1: 0 2 3 4 {{.+}} 100 101 0 0 0{{$}}

; A copy that may be unaligned, and a move that may overlap, are loops.
; LOOPS-COUNT-4: call {{.+}}@dx.op.rawBufferLoad
; LOOPS-NOT:     call {{.+}}@dx.op.rawBufferLoad

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %header = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %in, i32 0)
  %n = load i32, ptr %header
  %data = getelementptr i8, ptr %header, i32 4
  %from = getelementptr i8, ptr %data, i32 %n
  %to = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %out, i32 %n)
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 300, i1 false)
  %later = getelementptr i32, ptr %data, i32 %n
  call void @llvm.memmove.p0.p0.i32(ptr align 4 %later, ptr align 4 %data, i32 300, i1 false)
  ret void
}
