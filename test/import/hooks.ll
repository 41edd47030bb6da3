; What clang emits and the stock importer cannot take, there and back.
; RUN: dxil-opt %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=MLIR
; RUN: dxil-opt %s -o %t.ll && FileCheck %s --check-prefix=LLVM < %t.ll
; RUN: dxil-opt %t.ll --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=AGAIN

; MLIR: llvm.data_layout = "e-p:32:32-v96:32:32"
; LLVM: target datalayout = "e-p:32:32-v96:32:32"
target datalayout = "e-p:32:32-v96:32:32"
target triple = "dxilv1.2-pc-shadermodel6.2-compute"

%Members = type <{ float, target("dx.Padding", 12), <3 x float>, i32 }>
%Holder = type { target("dx.RawBuffer", i32, 1, 0) }

; MLIR: llvm.mlir.global external @handle() {{.*}} : !llvm.struct<(target<"dx.CBuffer"
; LLVM: @handle = global target("dx.CBuffer", %Members) poison
@handle = global target("dx.CBuffer", %Members) poison
; MLIR:  @last() {{.*}} dx.cbuffer = @handle, dx.cbuffer_offset = 28 : i32} : i32 loc("last"("{{.*}}hooks.ll":[[#@LINE+2]]:1))
; AGAIN: @last() {{.*}} dx.cbuffer = @handle, dx.cbuffer_offset = 28 : i32}
@last = external addrspace(2) global i32
@zero = global %Holder zeroinitializer

; A version, no parameters or samplers, and the flags.
; MLIR:  @main() {{.*}}dxil.root_signature = array<i8: 2, 0, 0, 0, 0, 0, 0, 0, {{.*}}, 1, 0, 0, 0>
; AGAIN: @main() {{.*}}dxil.root_signature = array<i8: 2, 0, 0, 0, 0, 0, 0, 0, {{.*}}, 1, 0, 0, 0>
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  ret void
}

; MLIR-LABEL: @intrinsics(%arg0: f32 loc("x"(
; LLVM-LABEL: @intrinsics(float %x)
define float @intrinsics(float %x) {
  ; MLIR: dx.frac %arg0 {fastmathFlags = #llvm.fastmath<nnan>} {{.*}} loc("fraction"("{{.*}}hooks.ll":[[#@LINE+2]]:3))
  ; LLVM: %fraction = call nnan float @llvm.dx.frac.f32(float %x)
  %fraction = call nnan float @llvm.dx.frac.f32(float %x)
  ; MLIR: llvm.call_intrinsic "llvm.canonicalize.f32"
  ; LLVM: %generic = call float @llvm.canonicalize.f32(float %fraction)
  %generic = call float @llvm.canonicalize.f32(float %fraction)
  ; MLIR: llvm.fadd {{.*}} {dxil.precise}
  %precise = fadd float %generic, %x, !dx.precise !{i32 1}
  ret float %precise
}

; MLIR-LABEL: @handles(
; LLVM-LABEL: @handles(
define void @handles(i1 %c) {
entry:
  ; MLIR: llvm.alloca {{.*}} x !llvm.struct<(target<"dx.Sampler", 0>)>
  ; LLVM: %slot = alloca target("dx.Sampler", 0)
  %slot = alloca target("dx.Sampler", 0)
  ; MLIR: dx.load_handle
  ; LLVM: %loaded = load target("dx.Sampler", 0), ptr %slot
  %loaded = load target("dx.Sampler", 0), ptr %slot
  ; MLIR: llvm.cond_br {{.*}} {dxil.branch_hint = 2 : i32}
  br i1 %c, label %then, label %join, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 2}
then:
  br label %join
join:
  ; MLIR: ^bb2(%{{.*}} loc("chosen"("{{.*}}hooks.ll":[[#@LINE+2]]:3)))
  ; LLVM: %chosen = phi target("dx.Sampler", 0)
  %chosen = phi target("dx.Sampler", 0) [ %loaded, %entry ], [ poison, %then ]
  ; MLIR: dx.store_handle
  ; LLVM: store target("dx.Sampler", 0) %chosen, ptr %slot
  store target("dx.Sampler", 0) %chosen, ptr %slot
  ret void
}

!hlsl.cbs = !{!0}
!dx.rootsignatures = !{!1}
!0 = !{ptr @handle, null, null, ptr addrspace(2) @last}
!1 = !{ptr @main, !{!{!"RootFlags", i32 1}}, i32 2}
