; A library may call what another defines, and its exports may use variables that need a constructor.
; RUN: dxil-opt --legalize %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --legalize %s -o %t.dxil
; RUN: sed 's/^define .*@main/define internal void @other/' %s | dxil-opt --legalize -o %t.exports.dxil
; RUN: not dxil-opt --legalize --profile=cs_6_6 %s 2>&1 | FileCheck %s --check-prefix=SHADER
; SHADER: error: call of the undefined function 'mix'
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%Words = type target("dx.RawBuffer", i32, 1, 0)
@words = internal global %Words poison
@seed = internal global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @construct, ptr null }]

define internal void @construct() {
  %h = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store %Words %h, ptr @words
  %first = call i32 @llvm.dx.resource.updatecounter(%Words %h, i8 1)
  store i32 %first, ptr @seed
  ret void
}

; CHECK-LABEL: define i32 @next(
; CHECK:       load i32, ptr @constructed
; CHECK:       br i1
; CHECK:       store i32 1, ptr @constructed
; CHECK:       @dx.op.bufferUpdateCounter
; CHECK:       load i32, ptr @seed
; CHECK:       call i32 @mix(i32 %{{.+}}, i32 %{{.+}}, <2 x float> %
define i32 @next(i8 %salt, <2 x float> %v) {
  %old = load i32, ptr @seed
  %new = call i32 @mix(i32 %old, i8 %salt, <2 x float> %v)
  store i32 %new, ptr @seed
  %h = load %Words, ptr @words
  %p = call ptr @llvm.dx.resource.getpointer(%Words %h, i32 0)
  store i32 %new, ptr %p
  ret i32 %new
}

; CHECK: declare i32 @mix(i32, i32, <2 x float>)
declare i32 @mix(i32, i8, <2 x float>)

; CHECK-LABEL: define void @main(
; CHECK:       store i32 1, ptr @constructed
; CHECK:       call i32 @mix(
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call i32 @next(i8 1, <2 x float> zeroinitializer)
  ret void
}
