target triple = "dxil-pc-shadermodel6.2-compute"

@name = private constant [4 x i8] c"Out\00"
@shared = internal addrspace(3) global [4 x float] undef, !dbg !30

define internal float @twice(float %v) !dbg !10 {
    #dbg_value(float %v, !11, !DIExpression(), !12)
  %r = fadd fast float %v, %v, !dbg !12
  ret float %r, !dbg !12
}

define void @main() #0 !dbg !5 {
  %out = call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name), !dbg !20
  %id = call i32 @llvm.dx.thread.id(i32 0), !dbg !20
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x float>, 1, 0) %out, i32 %id), !dbg !20
  %pair = load <2 x float>, ptr %p, !dbg !20
    #dbg_value(<2 x float> %pair, !21, !DIExpression(), !20)
    #dbg_value(!DIArgList(i32 %id), !22, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_stack_value), !20)
  %x = extractelement <2 x float> %pair, i32 0, !dbg !23
  %y = call float @twice(float %x), !dbg !23
  %slot = getelementptr [4 x float], ptr addrspace(3) @shared, i32 0, i32 %id, !dbg !24
  store float %y, ptr addrspace(3) %slot, !dbg !24
  %next = add i32 %id, 1, !dbg !24
    #dbg_value(!DIArgList(i32 %id, i32 %next), !22, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_mul, DW_OP_stack_value), !24)
  %other = getelementptr [4 x float], ptr addrspace(3) @shared, i32 0, i32 %next, !dbg !24
  %z = load float, ptr addrspace(3) %other, !dbg !24
  %new = insertelement <2 x float> %pair, float %z, i32 0, !dbg !25
  store <2 x float> %new, ptr %p, !dbg !25
  ret void, !dbg !25
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!dx.source.contents = !{!3}

!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !1, emissionKind: FullDebug, globals: !{!30})
!1 = !DIFile(filename: "shader.hlsl", directory: "/project")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"shader.hlsl", !"// The text of the shader."}
!4 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!5 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 5, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DISubroutineType(types: !{null})
!7 = !DIBasicType(name: "uint", size: 32, encoding: DW_ATE_unsigned)
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 64, flags: DIFlagVector, elements: !{!DISubrange(count: 2)})
!10 = distinct !DISubprogram(name: "twice", scope: !1, file: !1, line: 2, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocalVariable(name: "v", arg: 1, scope: !10, file: !1, line: 2, type: !4)
!12 = !DILocation(line: 3, column: 12, scope: !10)
!20 = !DILocation(line: 6, column: 17, scope: !5)
!21 = !DILocalVariable(name: "pair", scope: !5, file: !1, line: 6, type: !8)
!22 = !DILocalVariable(name: "index", scope: !5, file: !1, line: 6, type: !7)
!23 = !DILocation(line: 7, column: 13, scope: !5)
!24 = !DILocation(line: 8, column: 3, scope: !26)
!25 = !DILocation(line: 9, column: 3, scope: !5)
!26 = distinct !DILexicalBlock(scope: !5, file: !1, line: 8, column: 1)
!30 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression())
!31 = distinct !DIGlobalVariable(name: "shared", scope: !0, file: !1, line: 1, type: !32, isLocal: true, isDefinition: true)
!32 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 128, elements: !{!DISubrange(count: 4)})
