; A lane that only a debugger would see is not loaded.
; RUN: dxil-opt --legalize %s --emit=llvm | FileCheck %s --implicit-check-not='= load'
; RUN: dxil-opt --legalize %s --embed-debug -o %t.dxil 2>&1 | count 0

; CHECK: %[[FIRST:.+]] = load i32
; CHECK: #dbg_value(i32 %[[FIRST]], {{.*}}fragment, 0, 32)
; CHECK: #dbg_value(i32 undef, {{.*}}fragment, 32, 32)

target triple = "dxilv1.3-pc-shadermodel6.3-library"

@shared = addrspace(3) global [2 x i32] undef

define i32 @first() !dbg !3 {
  %pair = load <2 x i32>, ptr addrspace(3) @shared, align 4, !dbg !5
    #dbg_value(<2 x i32> %pair, !4, !DIExpression(), !5)
  %first = extractelement <2 x i32> %pair, i32 0, !dbg !5
  ret i32 %first, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "pair.c", directory: "/project")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "first", file: !1, line: 1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "pair", scope: !3, file: !1, line: 2, type: !DIBasicType(name: "int2", size: 64))
!5 = !DILocation(line: 2, column: 3, scope: !3)
