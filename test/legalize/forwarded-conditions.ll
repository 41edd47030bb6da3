; Each condition is known only once its load is forwarded. Nothing that runs uses
; Trace or takes a derivative, so Out is u0 and shader model 6.0 will do.
; RUN: %execute %s u0=i32:0 | FileCheck %s --match-full-lines
; CHECK: u0: 7
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

@mode = internal global i32 0
@debug = internal global i32 0
@axes = internal global <2 x i32> <i32 1, i32 1>

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  store i32 2, ptr @mode
  store i32 0, ptr @debug
  store <2 x i32> zeroinitializer, ptr @axes
  %mode = load i32, ptr @mode
  switch i32 %mode, label %dead [ i32 1, label %set
                                  i32 2, label %join ]
set:
  store i32 1, ptr @debug
  br label %join
join:
  %was.set = phi i1 [ true, %set ], [ false, %entry ]
  %result = phi i32 [ 3, %set ], [ 7, %entry ]
  br i1 %was.set, label %dead, label %second
second:
  %debug = load i32, ptr @debug
  %quiet = icmp eq i32 %debug, 0
  br i1 %quiet, label %third, label %dead
third:
  %axes = load <2 x i32>, ptr @axes
  %any = call i1 @llvm.dx.any(<2 x i32> %axes)
  br i1 %any, label %dead, label %end
dead:
  %trace = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %trace, i32 0)
  %x = load float, ptr %q
  %slope = call float @llvm.dx.ddx.coarse(float %x)
  store float %slope, ptr %q
  ret void
end:
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  store i32 %result, ptr %p
  ret void
}
