; A field of the wrong kind, which LLVM's verifier would miss or crash on, costs only the debug information.
; DEFINE: %{legalize} = dxil-opt --legalize --profile=lib_6_3 --emit=llvm - 2>&1
; DEFINE: %{ignored} = %{legalize} | FileCheck %s --check-prefix=IGNORED --implicit-check-not=!DI

; RUN: cat %s | %{legalize} | FileCheck %s --check-prefix=KEPT --implicit-check-not=warning
; RUN: sed 's/expr: !DIExpression()/expr: null/' %s | %{legalize} \
; RUN:   | FileCheck %s --check-prefix=KEPT --implicit-check-not=warning
; KEPT: !DIGlobalVariable(name: "g"

; RUN: sed 's/expr: !DIExpression()/expr: !{}/' %s | %{ignored}
; RUN: sed 's/var: !4/var: !{}/' %s | %{ignored}
; RUN: sed 's/file: !1, line: 3/file: !{}, line: 3/' %s | %{ignored}
; RUN: sed 's/inlinedAt: !9/inlinedAt: !0/' %s | %{ignored}
; IGNORED: warning: ignoring debug information that is not valid
; IGNORED: store i32

@g = addrspace(3) global i32 undef, !dbg !3

define void @f(i32 %x) !dbg !6 {
  store i32 %x, ptr addrspace(3) @g, !dbg !8
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!3})
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "g", scope: !0, type: !5, isLocal: false, isDefinition: true)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DILexicalBlock(scope: !6, file: !1, line: 3)
!8 = !DILocation(line: 4, scope: !7, inlinedAt: !9)
!9 = !DILocation(line: 9, scope: !6)
