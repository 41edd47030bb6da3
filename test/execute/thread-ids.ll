; Each thread writes its four ids as the digits of a number.
; RUN: %execute %s --groups=2x1x2 u0=i32:0*16 | FileCheck %s --match-full-lines
; CHECK: u0: 0 1 100 101 2010 2011 2110 2111 10000 10001 10100 10101 12010 12011 12110 12111
target triple = "dxil-pc-shadermodel6.0-compute"
%Words = type target("dx.RawBuffer", i32, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,2,1" {
  %out = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %flat = call i32 @llvm.dx.flattened.thread.id.in.group()
  %x = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %y = call i32 @llvm.dx.thread.id.in.group(i32 1)
  %group = call i32 @llvm.dx.group.id(i32 0)
  %global = call i32 @llvm.dx.thread.id(i32 0)
  %z = call i32 @llvm.dx.thread.id(i32 2)
  %start = sub i32 %global, %x
  %a = call i32 @llvm.dx.umad(i32 %group, i32 10, i32 %x)
  %b = call i32 @llvm.dx.umad(i32 %y, i32 100, i32 %a)
  %c = call i32 @llvm.dx.umad(i32 %start, i32 1000, i32 %b)
  %digits = call i32 @llvm.dx.umad(i32 %z, i32 10000, i32 %c)
  %row = call i32 @llvm.dx.umad(i32 %z, i32 2, i32 %group)
  %index = call i32 @llvm.dx.umad(i32 %row, i32 4, i32 %flat)
  %p = call ptr @llvm.dx.resource.getpointer(%Words %out, i32 %index)
  store i32 %digits, ptr %p
  ret void
}
