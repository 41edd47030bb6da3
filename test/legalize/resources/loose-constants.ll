; The buffer of loose constants takes the first free register, though clang declares it last.
; RUN: dxil-opt %s --legalize | FileCheck %s
; CHECK-DAG: dxil.resource @Fixed cbuffer {{.*}}register 0
; CHECK-DAG: dxil.resource @"$Globals" cbuffer {{.*}}register 1
; CHECK-DAG: dxil.resource @Named cbuffer {{.*}}register 2
target triple = "dxil-pc-shadermodel6.3-library"

%Constants = type target("dx.CBuffer", <{ i32 }>)
@fixed = private constant [6 x i8] c"Fixed\00"
@named = private constant [6 x i8] c"Named\00"
@loose = private constant [9 x i8] c"$Globals\00"

define i32 @sum() {
  %fixed = call %Constants @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @fixed)
  %named = call %Constants @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @named)
  %loose = call %Constants @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr @loose)
  %fixed.row = call { i32, i32, i32, i32 } @llvm.dx.resource.load.cbufferrow.4(%Constants %fixed, i32 0)
  %a = extractvalue { i32, i32, i32, i32 } %fixed.row, 0
  %named.row = call { i32, i32, i32, i32 } @llvm.dx.resource.load.cbufferrow.4(%Constants %named, i32 0)
  %b = extractvalue { i32, i32, i32, i32 } %named.row, 0
  %loose.row = call { i32, i32, i32, i32 } @llvm.dx.resource.load.cbufferrow.4(%Constants %loose, i32 0)
  %c = extractvalue { i32, i32, i32, i32 } %loose.row, 0
  %ab = add i32 %a, %b
  %r = add i32 %ab, %c
  ret i32 %r
}
