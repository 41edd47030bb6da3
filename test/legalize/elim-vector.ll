; RUN: dxil-opt --dxil-elim-vector %s --emit=llvm | FileCheck %s --implicit-check-not='x float>'
; RUN: sed 's/^; TRIPLE //' %s | dxil-opt --dxil-elim-vector --emit=llvm | FileCheck %s --check-prefix=NATIVE

; TRIPLE target triple = "dxilv1.9-pc-shadermodel6.9-library"

; CHECK-LABEL: @alloca_is_promoted(
; CHECK-NEXT:  ret float %x
; NATIVE:      alloca <4 x float>
; NATIVE:      extractelement <4 x float> %v, i64 2
define float @alloca_is_promoted(float %x) {
  %slot = alloca <4 x float>
  store <4 x float> zeroinitializer, ptr %slot
  %lane = getelementptr float, ptr %slot, i32 2
  store float %x, ptr %lane
  %v = load <4 x float>, ptr %slot
  %r = extractelement <4 x float> %v, i64 2
  ret float %r
}

; CHECK-LABEL: @debug_value_becomes_fragments(
; CHECK-DAG:   #dbg_value(float %x, {{.*}}DW_OP_LLVM_fragment, 0, 32)
; CHECK-DAG:   #dbg_value(float %y, {{.*}}DW_OP_LLVM_fragment, 32, 32)
; CHECK-DAG:   #dbg_value(float %x, {{.*}}DW_OP_LLVM_fragment, 64, 32)
; CHECK-DAG:   #dbg_value(float %y, {{.*}}DW_OP_LLVM_fragment, 96, 32)
define float @debug_value_becomes_fragments(float %x, float %y) !dbg !3 {
  %first = insertelement <2 x float> poison, float %x, i32 0
  %v = insertelement <2 x float> %first, float %y, i32 1
    #dbg_value(<2 x float> %v, !5, !DIExpression(), !7)
    #dbg_value(<2 x float> %v, !5, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !7)
  %r = extractelement <2 x float> %v, i32 1
  ret float %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "lanes.c", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "v", scope: !3, file: !1, type: !6)
!6 = !DIBasicType(name: "float4", size: 128, encoding: DW_ATE_float)
!7 = !DILocation(line: 1, scope: !3)
