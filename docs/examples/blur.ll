; ModuleID = 'blur.hlsl'
source_filename = "blur.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Pass = type <{ <2 x i32>, <2 x float> }>

@.str = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Target\00", align 1
@.str.4 = private unnamed_addr constant [9 x i8] c"Bilinear\00", align 1
@Pass.cb = internal global target("dx.CBuffer", %__cblayout_Pass) poison
@Size = external hidden local_unnamed_addr addrspace(2) global <2 x i32>, align 4
@Direction = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 4
@Pass.str = private unnamed_addr constant [5 x i8] c"Pass\00", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @Pass.cb], section "llvm.metadata"

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Pass) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Passst(i32, i32, i32, i32, ptr) #1

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %__cblayout_Pass) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Passst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Pass.str)
  store target("dx.CBuffer", %__cblayout_Pass) %2, ptr @Pass.cb, align 4
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call i32 @llvm.dx.thread.id(i32 1)
  %5 = load <2 x i32>, ptr addrspace(2) @Size, align 4
  %6 = extractelement <2 x i32> %5, i64 0
  %7 = icmp ult i32 %3, %6
  %8 = extractelement <2 x i32> %5, i64 1
  %9 = icmp ult i32 %4, %8
  %10 = select i1 %7, i1 %9, i1 false
  br i1 %10, label %11, label %34

11:                                               ; preds = %0
  %12 = tail call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %13 = tail call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %14 = tail call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %15 = insertelement <2 x i32> poison, i32 %3, i64 0
  %16 = insertelement <2 x i32> %15, i32 %4, i64 1
  %17 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %5 to <2 x float>
  %18 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %17
  %19 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %16 to <2 x float>
  %20 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %19, splat (float 5.000000e-01)
  %21 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %20, %18
  %22 = load <2 x float>, ptr addrspace(2) @Direction, align 4, !tbaa !8
  %23 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %18, splat (float 1.200000e+00)
  %24 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %23, %22
  %25 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %14, target("dx.Sampler", 0) %12, <2 x float> nofpclass(nan inf) %21, float 0.000000e+00, <2 x i32> zeroinitializer)
  %26 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %21, %24
  %27 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %14, target("dx.Sampler", 0) %12, <2 x float> nofpclass(nan inf) %26, float 0.000000e+00, <2 x i32> zeroinitializer)
  %28 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %24, %21
  %29 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %14, target("dx.Sampler", 0) %12, <2 x float> nofpclass(nan inf) %28, float 0.000000e+00, <2 x i32> zeroinitializer)
  %30 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %29, %27
  %31 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %30, splat (float 3.125000e-01)
  %32 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %25, <4 x float> splat (float 3.750000e-01), <4 x float> %31)
  %33 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %13, <2 x i32> %16) [ "convergencectrl"(token %1) ]
  store <4 x float> %32, ptr %33, align 4, !tbaa !8
  br label %34

34:                                               ; preds = %0, %11
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #5

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read) "frame-pointer"="all" "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{ptr @Pass.cb, ptr addrspace(2) @Size, ptr addrspace(2) @Direction}
!1 = !{i32 1, i32 8}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
