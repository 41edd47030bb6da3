; RUN: dxil-translate --import-dx %s --mlir-print-debuginfo --mlir-print-local-scope 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=convergence --implicit-check-not=warning
; What is exported can be read again.
; RUN: dxil-opt %s --emit=llvm | dxil-opt - | FileCheck %s --check-prefix=AGAIN
; RUN: dxil-opt %s --emit=bitcode | dxil-opt - | FileCheck %s --check-prefix=AGAIN
; AGAIN: dx.all.memory.barrier
; AGAIN: dx.resource.getpointer

target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.3-unknown-shadermodel6.3-library"

; CHECK-LABEL: @flags_and_attributes(
define float @flags_and_attributes(i32 %x, ptr dead_on_return(4) %p) memory(read, target_mem: none) {
  ; CHECK: llvm.uitofp nneg %arg0 {{.*}}syntax.ll":[[#@LINE+1]]:3
  %r = uitofp reassoc nnan nneg i32 %x to float
  ret float %r
}

; LLVM 22 would take the barrier for an overload of `all`. The loop token is out
; of place, as clang's optimizer leaves it.
; CHECK-LABEL: @barrier(
; CHECK:         dx.all.memory.barrier
define void @barrier() convergent {
  %entry = call token @llvm.experimental.convergence.entry()
  call void @llvm.dx.all.memory.barrier() [ "convergencectrl"(token %entry) ]
  %loop = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %entry) ]
  ret void
}

define internal void @bind(ptr %slot, i32 %size, i32 %index) {
  %h = call target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 1, i32 2, i32 %size, i32 %index, ptr null)
  store target("dx.Texture", float, 1, 0, 0, 2) %h, ptr %slot
  ret void
}

; CHECK-LABEL: @unbounded_textures(
; CHECK:         %[[SIZE:.+]] = llvm.mlir.constant(-1 : i32)
; CHECK:         %[[H:.+]] = dx.resource.handlefrombinding %{{.+}}, %{{.+}}, %[[SIZE]], %arg0,
; CHECK:         dx.resource.getpointer %[[H]], %arg1 : ({{.*}}, vector<2xi32>)
define float @unbounded_textures(i32 %index, <2 x i32> %at) {
  %slot = alloca target("dx.Texture", float, 1, 0, 0, 2)
  call void @bind(ptr %slot, i32 0, i32 %index)
  %h = load target("dx.Texture", float, 1, 0, 0, 2), ptr %slot
  %p = call ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_1_0_0_2t.v2i32(target("dx.Texture", float, 1, 0, 0, 2) %h, <2 x i32> %at)
  %v = load float, ptr %p
  ret float %v
}

; CHECK-LABEL: @ballot(
; CHECK:         %[[MASK:.+]] = dx.wave.ballot %arg0 : (i1) -> !llvm.struct<(i32, i32, i32, i32)>
; CHECK:         llvm.extractvalue %[[MASK]][1]
define i32 @ballot(i1 %vote) {
  %mask = call { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1 %vote)
  %r = extractvalue { i32, i32, i32, i32 } %mask, 1
  ret i32 %r
}

@count = internal global i32 0, !dbg !4

; CHECK-LABEL: @static_local(
; CHECK:         llvm.load {{.*}}"counter.hlsl":3:10
define i32 @static_local() !dbg !3 {
  %v = load i32, ptr @count, !dbg !DILocation(line: 3, column: 10, scope: !3)
  ret i32 %v
}

declare void @llvm.dx.all.memory.barrier() convergent
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_1_0_0_2t.v2i32(target("dx.Texture", float, 1, 0, 0, 2), <2 x i32>)
declare { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1)

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "counter.hlsl", directory: ".")
!3 = distinct !DISubprogram(name: "static_local", file: !2, line: 1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1, retainedNodes: !{!4})
!4 = !DIGlobalVariableExpression(var: !5, expr: !DIExpression())
!5 = distinct !DIGlobalVariable(name: "count", scope: !3, file: !2, line: 2, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed), isLocal: true, isDefinition: true)
