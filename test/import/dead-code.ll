; Only Out is used, so it must get u0. Each branch to %dead is never taken.
; RUN: %execute %s u0=i32:0*2 | FileCheck %s --match-full-lines
; RUN: dxil-translate --import-dx %s | FileCheck %s --check-prefix=IMPORT \
; RUN:   --implicit-check-not=@report --implicit-check-not=inline_asm --implicit-check-not=llvm.switch
; CHECK: u0: 5 12
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

@axes = internal constant <3 x i32> zeroinitializer
@modes = internal constant [2 x i32] [i32 4, i32 9]
@debug = internal global i32 0
@verbose = internal global i32 0
@count = internal global i32 0

declare void @report()

define internal void @trace_if(i1 %wanted) {
  br i1 %wanted, label %dead, label %end
dead:
  %trace = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %trace, i32 0)
  store i32 99, ptr %p
  call void @report()
  call void asm sideeffect "nop", ""()
  br label %end
end:
  ret void
}

define internal void @by_intrinsics() {
  %axes = load <3 x i32>, ptr @axes
  %any = call i1 @llvm.dx.any(<3 x i32> %axes)
  call void @trace_if(i1 %any)
  %all = call i1 @llvm.dx.all(<2 x float> <float 1.0, float -0.0>)
  call void @trace_if(i1 %all)
  %dot = call i32 @llvm.dx.sdot(<2 x i32> <i32 2, i32 -3>, <2 x i32> <i32 5, i32 7>)
  %mad = call i32 @llvm.dx.imad(i32 %dot, i32 2, i32 1)
  %same = call i32 @llvm.dx.sclamp(i32 %mad, i32 -30, i32 30)
  %not.21 = icmp ne i32 %same, -21
  call void @trace_if(i1 %not.21)
  %high = call i32 @llvm.dx.uclamp(i32 %mad, i32 3, i32 8)
  %not.8 = icmp ne i32 %high, 8
  call void @trace_if(i1 %not.8)
  %sum = call float @llvm.dx.fdot(<2 x float> <float 1.0, float 2.0>, <2 x float> <float 3.0, float -4.0>)
  %low = call float @llvm.dx.saturate(float %sum)
  %not.0 = fcmp une float %low, 0.0
  call void @trace_if(i1 %not.0)
  %nan = call i1 @llvm.dx.isnan(float %sum)
  call void @trace_if(i1 %nan)
  %infinite = call i1 @llvm.dx.isinf(float %sum)
  call void @trace_if(i1 %infinite)
  %sign = call i32 @llvm.dx.sign(float %sum)
  %not.negative = icmp ne i32 %sign, -1
  call void @trace_if(i1 %not.negative)
  %step = call float @llvm.dx.step(float -6.0, float %sum)
  %between = call float @llvm.dx.lerp(float %step, float 9.0, float 0.25)
  %bounded = call float @llvm.dx.nclamp(float %between, float 0x7FF8000000000000, float 4.0)
  %not.3 = fcmp une float %bounded, 3.0
  call void @trace_if(i1 %not.3)
  ret void
}

define internal void @by_one_operand(i1 %unknown) {
  %both = and i1 %unknown, false
  call void @trace_if(i1 %both)
  %neither = select i1 %both, i1 %unknown, i1 false
  call void @trace_if(i1 %neither)
  ret void
}

define internal void @by_a_switch_and_a_dead_loop(i1 %unknown) {
entry:
  %mode = load i32, ptr getelementptr (i32, ptr @modes, i32 1)
  switch i32 %mode, label %loop [ i32 4, label %loop
                                  i32 9, label %end ]
loop:
  br i1 %unknown, label %loop, label %end
end:
  %looped = phi i1 [ false, %entry ], [ true, %loop ]
  call void @trace_if(i1 %looped)
  ret void
}

; Only dead code writes @verbose.
define internal void @by_variables() {
  %debug = load i32, ptr @debug
  %on = icmp ne i32 %debug, 0
  br i1 %on, label %dead, label %end
dead:
  store i32 1, ptr @verbose
  br label %end
end:
  %verbose = load i32, ptr @verbose
  %loud = icmp ne i32 %verbose, 0
  call void @trace_if(i1 %loud)
  ret void
}

; A variable that a branch may write is not known.
; IMPORT-COUNT-2: llvm.cond_br
; IMPORT-NOT: llvm.cond_br
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %odd = trunc i32 %i to i1
  call void @by_intrinsics()
  call void @by_one_operand(i1 %odd)
  call void @by_a_switch_and_a_dead_loop(i1 %odd)
  call void @by_variables()
  br i1 %odd, label %set, label %test
set:
  store i32 1, ptr @count
  br label %test
test:
  %count = load i32, ptr @count
  %counted = icmp ne i32 %count, 0
  br i1 %counted, label %more, label %end
more:
  br label %end
end:
  %result = phi i32 [ 5, %test ], [ 12, %more ]
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 %i)
  store i32 %result, ptr %p
  ret void
}
