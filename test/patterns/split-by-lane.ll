; RUN: split-file %s %t
; DEFINE: %{split} = dxil-opt --only-rule=SplitByLane,RebuildWhole --emit=llvm
; RUN: %{split} --profile=lib_6_3 %t/table.ll | FileCheck %t/table.ll
; RUN: %{split} --profile=lib_6_3 %t/operands.ll | FileCheck %t/operands.ll
; RUN: %{split} --profile=lib_6_9 %t/native.ll | FileCheck %t/native.ll
; RUN: dxil-opt --only-rule=SplitByLane --profile=lib_6_9 %t/ops.mlir | FileCheck %t/ops.mlir
; RUN: %same-values %t/values.ll
; RUN: %same-values %t/values.ll --profile=lib_6_9

;--- table.ll
; Each op feeds the next, as one without users is erased.

; CHECK-LABEL: @integer_instructions_keep_their_flags(
define <2 x i1> @integer_instructions_keep_their_flags(<2 x i32> %x, <2 x i32> %y) {
  %1 = and <2 x i32> %x, %y          ; CHECK-COUNT-2: = and i32 %
  %2 = or disjoint <2 x i32> %1, %y  ; CHECK-COUNT-2: = or disjoint i32 %
  %3 = xor <2 x i32> %2, %y          ; CHECK-COUNT-2: = xor i32 %
  %4 = add nsw <2 x i32> %3, %y      ; CHECK-COUNT-2: = add nsw i32 %
  %5 = sub nuw <2 x i32> %4, %y      ; CHECK-COUNT-2: = sub nuw i32 %
  %6 = mul nuw nsw <2 x i32> %5, %y  ; CHECK-COUNT-2: = mul nuw nsw i32 %
  %7 = udiv exact <2 x i32> %6, %y   ; CHECK-COUNT-2: = udiv exact i32 %
  %8 = sdiv exact <2 x i32> %7, %y   ; CHECK-COUNT-2: = sdiv exact i32 %
  %9 = urem <2 x i32> %8, %y         ; CHECK-COUNT-2: = urem i32 %
  %10 = srem <2 x i32> %9, %y        ; CHECK-COUNT-2: = srem i32 %
  %11 = shl nuw <2 x i32> %10, %y    ; CHECK-COUNT-2: = shl nuw i32 %
  %12 = lshr exact <2 x i32> %11, %y ; CHECK-COUNT-2: = lshr exact i32 %
  %13 = ashr exact <2 x i32> %12, %y ; CHECK-COUNT-2: = ashr exact i32 %
  %14 = icmp slt <2 x i32> %13, %y   ; CHECK-COUNT-2: = icmp slt i32 %
  ret <2 x i1> %14
}

; CHECK-LABEL: @float_instructions_keep_their_flags(
define <2 x float> @float_instructions_keep_their_flags(<2 x float> %x, <2 x float> %y) {
  %1 = fadd nnan <2 x float> %x, %y                           ; CHECK-COUNT-2: = fadd nnan float %
  %2 = fsub ninf <2 x float> %1, %y                           ; CHECK-COUNT-2: = fsub ninf float %
  %3 = fmul contract <2 x float> %2, %y                       ; CHECK-COUNT-2: = fmul contract float %
  %4 = fdiv arcp <2 x float> %3, %y                           ; CHECK-COUNT-2: = fdiv arcp float %
  %5 = frem fast <2 x float> %4, %y                           ; CHECK-COUNT-2: = frem fast float %
  %6 = fneg nsz <2 x float> %5                                ; CHECK-COUNT-2: = fneg nsz float %
  %7 = freeze <2 x float> %6                                  ; CHECK-COUNT-2: = freeze float %
  %8 = fcmp nnan ult <2 x float> %7, %y                       ; CHECK-COUNT-2: = fcmp nnan ult float %
  %9 = select nsz <2 x i1> %8, <2 x float> %x, <2 x float> %y ; CHECK-COUNT-2: = select nsz i1 %
  ret <2 x float> %9
}

; CHECK-LABEL: @casts_keep_their_flags(
define <2 x float> @casts_keep_their_flags(<2 x i64> %x) {
  %1 = trunc nuw <2 x i64> %x to <2 x i8>       ; CHECK-COUNT-2: = trunc nuw i64 %{{.+}} to i8
  %2 = zext nneg <2 x i8> %1 to <2 x i16>       ; CHECK-COUNT-2: = zext nneg i8 %{{.+}} to i16
  %3 = sext <2 x i16> %2 to <2 x i32>           ; CHECK-COUNT-2: = sext i16 %{{.+}} to i32
  %4 = bitcast <2 x i32> %3 to <2 x float>      ; CHECK-COUNT-2: = bitcast i32 %{{.+}} to float
  %5 = fpext <2 x float> %4 to <2 x double>     ; CHECK-COUNT-2: = fpext float %{{.+}} to double
  %6 = fptrunc <2 x double> %5 to <2 x float>   ; CHECK-COUNT-2: = fptrunc double %{{.+}} to float
  %7 = fptosi <2 x float> %6 to <2 x i32>       ; CHECK-COUNT-2: = fptosi float %{{.+}} to i32
  %8 = sitofp <2 x i32> %7 to <2 x float>       ; CHECK-COUNT-2: = sitofp i32 %{{.+}} to float
  %9 = fptoui <2 x float> %8 to <2 x i32>       ; CHECK-COUNT-2: = fptoui float %{{.+}} to i32
  %10 = uitofp nneg <2 x i32> %9 to <2 x float> ; CHECK-COUNT-2: = uitofp nneg i32 %{{.+}} to float
  ret <2 x float> %10
}

; CHECK-LABEL: @pointers_go_one_by_one(
define <2 x i32> @pointers_go_one_by_one(<2 x i64> %x, <2 x i64> %y) {
  %1 = inttoptr <2 x i64> %x to <2 x ptr>                       ; CHECK-COUNT-2: = inttoptr i64 %{{.+}} to ptr
  %2 = getelementptr inbounds float, <2 x ptr> %1, <2 x i64> %y ; CHECK-COUNT-2: = getelementptr inbounds float, ptr %
  %3 = call <2 x ptr> @llvm.ptrmask(<2 x ptr> %2, <2 x i64> %y) ; CHECK-COUNT-2: = call ptr @llvm.ptrmask.
  %4 = addrspacecast <2 x ptr> %3 to <2 x ptr addrspace(3)>     ; CHECK-COUNT-2: = addrspacecast ptr %{{.+}} to ptr addrspace(3)
  %5 = ptrtoint <2 x ptr addrspace(3)> %4 to <2 x i32>          ; CHECK-COUNT-2: = ptrtoint ptr addrspace(3) %{{.+}} to i32
  ret <2 x i32> %5
}

; CHECK-LABEL: @integer_intrinsics_keep_their_immediates(
define <2 x i32> @integer_intrinsics_keep_their_immediates(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z) {
  %1 = call <2 x i32> @llvm.abs(<2 x i32> %x, i1 true)             ; CHECK-COUNT-2: = call i32 @llvm.abs.{{.+}}, i1 true)
  %2 = call <2 x i32> @llvm.ctlz(<2 x i32> %1, i1 false)           ; CHECK-COUNT-2: = call i32 @llvm.ctlz.{{.+}}, i1 false)
  %3 = call <2 x i32> @llvm.cttz(<2 x i32> %2, i1 true)            ; CHECK-COUNT-2: = call i32 @llvm.cttz.{{.+}}, i1 true)
  %4 = call <2 x i32> @llvm.bitreverse(<2 x i32> %3)               ; CHECK-COUNT-2: = call i32 @llvm.bitreverse.
  %5 = call <2 x i32> @llvm.bswap(<2 x i32> %4)                    ; CHECK-COUNT-2: = call i32 @llvm.bswap.
  %6 = call <2 x i32> @llvm.ctpop(<2 x i32> %5)                    ; CHECK-COUNT-2: = call i32 @llvm.ctpop.
  %7 = call <2 x i32> @llvm.smax(<2 x i32> %6, <2 x i32> %y)       ; CHECK-COUNT-2: = call i32 @llvm.smax.
  %8 = call <2 x i32> @llvm.smin(<2 x i32> %7, <2 x i32> %y)       ; CHECK-COUNT-2: = call i32 @llvm.smin.
  %9 = call <2 x i32> @llvm.umax(<2 x i32> %8, <2 x i32> %y)       ; CHECK-COUNT-2: = call i32 @llvm.umax.
  %10 = call <2 x i32> @llvm.umin(<2 x i32> %9, <2 x i32> %y)      ; CHECK-COUNT-2: = call i32 @llvm.umin.
  %11 = call <2 x i32> @llvm.scmp(<2 x i32> %10, <2 x i32> %y)     ; CHECK-COUNT-2: = call i32 @llvm.scmp.
  %12 = call <2 x i32> @llvm.ucmp(<2 x i32> %11, <2 x i32> %y)     ; CHECK-COUNT-2: = call i32 @llvm.ucmp.
  %13 = call <2 x i32> @llvm.sadd.sat(<2 x i32> %12, <2 x i32> %y) ; CHECK-COUNT-2: = call i32 @llvm.sadd.sat.
  %14 = call <2 x i32> @llvm.uadd.sat(<2 x i32> %13, <2 x i32> %y) ; CHECK-COUNT-2: = call i32 @llvm.uadd.sat.
  %15 = call <2 x i32> @llvm.ssub.sat(<2 x i32> %14, <2 x i32> %y) ; CHECK-COUNT-2: = call i32 @llvm.ssub.sat.
  %16 = call <2 x i32> @llvm.usub.sat(<2 x i32> %15, <2 x i32> %y) ; CHECK-COUNT-2: = call i32 @llvm.usub.sat.
  %17 = call <2 x i32> @llvm.fshl(<2 x i32> %16, <2 x i32> %y, <2 x i32> %z)
                                                                   ; CHECK-COUNT-2: = call i32 @llvm.fshl.
  %18 = call <2 x i32> @llvm.fshr(<2 x i32> %17, <2 x i32> %y, <2 x i32> %z)
                                                                   ; CHECK-COUNT-2: = call i32 @llvm.fshr.
  ret <2 x i32> %18
}

; CHECK-LABEL: @float_intrinsics_keep_their_flags(
define <2 x i1> @float_intrinsics_keep_their_flags(<2 x float> %x, <2 x float> %y, <2 x float> %z) {
  %1 = call nsz <2 x float> @llvm.fabs(<2 x float> %x)             ; CHECK-COUNT-2: = call nsz float @llvm.fabs.
  %2 = call nsz <2 x float> @llvm.ceil(<2 x float> %1)             ; CHECK-COUNT-2: = call nsz float @llvm.ceil.
  %3 = call nsz <2 x float> @llvm.floor(<2 x float> %2)            ; CHECK-COUNT-2: = call nsz float @llvm.floor.
  %4 = call nsz <2 x float> @llvm.trunc(<2 x float> %3)            ; CHECK-COUNT-2: = call nsz float @llvm.trunc.
  %5 = call nsz <2 x float> @llvm.round(<2 x float> %4)            ; CHECK-COUNT-2: = call nsz float @llvm.round.
  %6 = call nsz <2 x float> @llvm.roundeven(<2 x float> %5)        ; CHECK-COUNT-2: = call nsz float @llvm.roundeven.
  %7 = call nsz <2 x float> @llvm.rint(<2 x float> %6)             ; CHECK-COUNT-2: = call nsz float @llvm.rint.
  %8 = call nsz <2 x float> @llvm.nearbyint(<2 x float> %7)        ; CHECK-COUNT-2: = call nsz float @llvm.nearbyint.
  %9 = call nnan <2 x float> @llvm.copysign(<2 x float> %8, <2 x float> %y)
                                                                   ; CHECK-COUNT-2: = call nnan float @llvm.copysign.
  %10 = call nnan <2 x float> @llvm.maxnum(<2 x float> %9, <2 x float> %y)
                                                                   ; CHECK-COUNT-2: = call nnan float @llvm.maxnum.
  %11 = call nnan <2 x float> @llvm.minnum(<2 x float> %10, <2 x float> %y)
                                                                   ; CHECK-COUNT-2: = call nnan float @llvm.minnum.
  %12 = call nnan <2 x float> @llvm.maximum(<2 x float> %11, <2 x float> %y)
                                                                   ; CHECK-COUNT-2: = call nnan float @llvm.maximum.
  %13 = call nnan <2 x float> @llvm.minimum(<2 x float> %12, <2 x float> %y)
                                                                   ; CHECK-COUNT-2: = call nnan float @llvm.minimum.
  %14 = call ninf <2 x float> @llvm.fma(<2 x float> %13, <2 x float> %y, <2 x float> %z)
                                                                   ; CHECK-COUNT-2: = call ninf float @llvm.fma.
  %15 = call ninf <2 x float> @llvm.fmuladd(<2 x float> %14, <2 x float> %y, <2 x float> %z)
                                                                   ; CHECK-COUNT-2: = call ninf float @llvm.fmuladd.
  %16 = call <2 x i1> @llvm.is.fpclass(<2 x float> %15, i32 3)     ; CHECK-COUNT-2: = call i1 @llvm.is.fpclass.{{.+}}, i32 3)
  ret <2 x i1> %16
}

; CHECK-LABEL: @transcendentals_keep_their_flags(
define <2 x float> @transcendentals_keep_their_flags(<2 x float> %x, <2 x float> %y, i32 %n) {
  %1 = call afn <2 x float> @llvm.sqrt(<2 x float> %x)             ; CHECK-COUNT-2: = call afn float @llvm.sqrt.
  %2 = call afn <2 x float> @llvm.exp(<2 x float> %1)              ; CHECK-COUNT-2: = call afn float @llvm.exp.
  %3 = call afn <2 x float> @llvm.exp2(<2 x float> %2)             ; CHECK-COUNT-2: = call afn float @llvm.exp2.
  %4 = call afn <2 x float> @llvm.exp10(<2 x float> %3)            ; CHECK-COUNT-2: = call afn float @llvm.exp10.
  %5 = call afn <2 x float> @llvm.log(<2 x float> %4)              ; CHECK-COUNT-2: = call afn float @llvm.log.
  %6 = call afn <2 x float> @llvm.log2(<2 x float> %5)             ; CHECK-COUNT-2: = call afn float @llvm.log2.
  %7 = call afn <2 x float> @llvm.log10(<2 x float> %6)            ; CHECK-COUNT-2: = call afn float @llvm.log10.
  %8 = call afn <2 x float> @llvm.sin(<2 x float> %7)              ; CHECK-COUNT-2: = call afn float @llvm.sin.
  %9 = call afn <2 x float> @llvm.cos(<2 x float> %8)              ; CHECK-COUNT-2: = call afn float @llvm.cos.
  %10 = call afn <2 x float> @llvm.tan(<2 x float> %9)             ; CHECK-COUNT-2: = call afn float @llvm.tan.
  %11 = call afn <2 x float> @llvm.asin(<2 x float> %10)           ; CHECK-COUNT-2: = call afn float @llvm.asin.
  %12 = call afn <2 x float> @llvm.acos(<2 x float> %11)           ; CHECK-COUNT-2: = call afn float @llvm.acos.
  %13 = call afn <2 x float> @llvm.atan(<2 x float> %12)           ; CHECK-COUNT-2: = call afn float @llvm.atan.
  %14 = call afn <2 x float> @llvm.sinh(<2 x float> %13)           ; CHECK-COUNT-2: = call afn float @llvm.sinh.
  %15 = call afn <2 x float> @llvm.cosh(<2 x float> %14)           ; CHECK-COUNT-2: = call afn float @llvm.cosh.
  %16 = call afn <2 x float> @llvm.tanh(<2 x float> %15)           ; CHECK-COUNT-2: = call afn float @llvm.tanh.
  %17 = call afn <2 x float> @llvm.pow(<2 x float> %16, <2 x float> %y)
                                                                   ; CHECK-COUNT-2: = call afn float @llvm.pow.
  %18 = call afn <2 x float> @llvm.atan2(<2 x float> %17, <2 x float> %y)
                                                                   ; CHECK-COUNT-2: = call afn float @llvm.atan2.
  %19 = call afn <2 x float> @llvm.powi(<2 x float> %18, i32 %n)   ; CHECK-COUNT-2: = call afn float @llvm.powi.{{.+}}, i32 %n)
  ret <2 x float> %19
}

; CHECK-LABEL: @overflow_is_told_for_each_lane(
define { <2 x i32>, <2 x i1> } @overflow_is_told_for_each_lane(<2 x i32> %x, <2 x i32> %y) {
  %1 = call { <2 x i32>, <2 x i1> } @llvm.sadd.with.overflow(<2 x i32> %x, <2 x i32> %y)
                                                                   ; CHECK-COUNT-2: = call { i32, i1 } @llvm.sadd.with.overflow.
  %2 = extractvalue { <2 x i32>, <2 x i1> } %1, 0
  %3 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow(<2 x i32> %2, <2 x i32> %y)
                                                                   ; CHECK-COUNT-2: = call { i32, i1 } @llvm.uadd.with.overflow.
  %4 = extractvalue { <2 x i32>, <2 x i1> } %3, 0
  %5 = call { <2 x i32>, <2 x i1> } @llvm.ssub.with.overflow(<2 x i32> %4, <2 x i32> %y)
                                                                   ; CHECK-COUNT-2: = call { i32, i1 } @llvm.ssub.with.overflow.
  %6 = extractvalue { <2 x i32>, <2 x i1> } %5, 0
  %7 = call { <2 x i32>, <2 x i1> } @llvm.usub.with.overflow(<2 x i32> %6, <2 x i32> %y)
                                                                   ; CHECK-COUNT-2: = call { i32, i1 } @llvm.usub.with.overflow.
  %8 = extractvalue { <2 x i32>, <2 x i1> } %7, 0
  %9 = call { <2 x i32>, <2 x i1> } @llvm.smul.with.overflow(<2 x i32> %8, <2 x i32> %y)
                                                                   ; CHECK-COUNT-2: = call { i32, i1 } @llvm.smul.with.overflow.
  %10 = extractvalue { <2 x i32>, <2 x i1> } %9, 0
  %11 = call { <2 x i32>, <2 x i1> } @llvm.umul.with.overflow(<2 x i32> %10, <2 x i32> %y)
                                                                   ; CHECK-COUNT-2: = call { i32, i1 } @llvm.umul.with.overflow.
  ret { <2 x i32>, <2 x i1> } %11
}

; CHECK-LABEL: @floats_give_two_results_for_each_lane(
define { <2 x float>, <2 x float> } @floats_give_two_results_for_each_lane(<2 x float> %x) {
  %1 = call { <2 x float>, <2 x i32> } @llvm.frexp(<2 x float> %x) ; CHECK-COUNT-2: = call { float, i32 } @llvm.frexp.
  %2 = extractvalue { <2 x float>, <2 x i32> } %1, 0
  %3 = call { <2 x float>, <2 x float> } @llvm.sincos(<2 x float> %2)
                                                                   ; CHECK-COUNT-2: = call { float, float } @llvm.sincos.
  ret { <2 x float>, <2 x float> } %3
}

; CHECK-LABEL: @an_intrinsic_without_an_op_splits_if_llvm_says_so(
define <2 x i32> @an_intrinsic_without_an_op_splits_if_llvm_says_so(<2 x float> %x) {
  %1 = call nnan <2 x float> @llvm.canonicalize(<2 x float> %x) ; CHECK-COUNT-2: = call nnan float @llvm.canonicalize.
  %2 = call <2 x i32> @llvm.fptosi.sat(<2 x float> %1)          ; CHECK-COUNT-2: = call i32 @llvm.fptosi.sat.
  ret <2 x i32> %2
}

;--- operands.ll
; CHECK-LABEL: @each_lane_meets_its_like(
; CHECK-NEXT:  [[X0:%.+]] = extractelement <2 x i32> %x, i32 0
; CHECK-NEXT:  [[Y0:%.+]] = extractelement <2 x i32> %y, i32 0
; CHECK-NEXT:  [[R0:%.+]] = sub i32 [[X0]], [[Y0]]
; CHECK-NEXT:  [[X1:%.+]] = extractelement <2 x i32> %x, i32 1
; CHECK-NEXT:  [[Y1:%.+]] = extractelement <2 x i32> %y, i32 1
; CHECK-NEXT:  [[R1:%.+]] = sub i32 [[X1]], [[Y1]]
; CHECK-NEXT:  [[V:%.+]] = insertelement <2 x i32> poison, i32 [[R0]], i32 0
; CHECK-NEXT:  [[W:%.+]] = insertelement <2 x i32> [[V]], i32 [[R1]], i32 1
; CHECK-NEXT:  ret <2 x i32> [[W]]
define <2 x i32> @each_lane_meets_its_like(<2 x i32> %x, <2 x i32> %y) {
  %r = sub <2 x i32> %x, %y
  ret <2 x i32> %r
}

; CHECK-LABEL: @one_condition_serves_each_lane(
; CHECK-COUNT-3: select i1 %c, i32
define <3 x i32> @one_condition_serves_each_lane(i1 %c, <3 x i32> %x, <3 x i32> %y) {
  %r = select i1 %c, <3 x i32> %x, <3 x i32> %y
  ret <3 x i32> %r
}

; CHECK-LABEL: @one_base_and_one_index_serve_each_lane(
; CHECK-COUNT-2: getelementptr [4 x i32], ptr %p, i32 %row, i32 %
define <2 x ptr> @one_base_and_one_index_serve_each_lane(ptr %p, i32 %row, <2 x i32> %i) {
  %r = getelementptr [4 x i32], ptr %p, i32 %row, <2 x i32> %i
  ret <2 x ptr> %r
}

; CHECK-LABEL: @a_scalar_stays(
; CHECK-NEXT:  %r = xor i32 %x, %y
; CHECK-NEXT:  ret i32 %r
define i32 @a_scalar_stays(i32 %x, i32 %y) {
  %r = xor i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @a_struct_of_vectors_is_chosen_whole(
; CHECK-NEXT:  select i1 %c, { <2 x i32> } %x, { <2 x i32> } %y
define { <2 x i32> } @a_struct_of_vectors_is_chosen_whole(i1 %c, { <2 x i32> } %x, { <2 x i32> } %y) {
  %r = select i1 %c, { <2 x i32> } %x, { <2 x i32> } %y
  ret { <2 x i32> } %r
}

; CHECK-LABEL: @a_bitcast_to_more_lanes_stays(
; CHECK-NEXT:  bitcast <2 x i64> %x to <4 x i32>
define <4 x i32> @a_bitcast_to_more_lanes_stays(<2 x i64> %x) {
  %r = bitcast <2 x i64> %x to <4 x i32>
  ret <4 x i32> %r
}

; CHECK-LABEL: @an_intrinsic_that_moves_lanes_stays(
; CHECK-NEXT:  call <2 x i32> @llvm.vector.reverse.v2i32(<2 x i32> %x)
define <2 x i32> @an_intrinsic_that_moves_lanes_stays(<2 x i32> %x) {
  %r = call <2 x i32> @llvm.vector.reverse(<2 x i32> %x)
  ret <2 x i32> %r
}

;--- native.ll
; CHECK-LABEL: @instructions_stay_whole(
define <2 x float> @instructions_stay_whole(<2 x i32> %x, <2 x i32> %y) {
  %1 = add <2 x i32> %x, %y                           ; CHECK-NEXT: add <2 x i32>
  %2 = xor <2 x i32> %1, %y                           ; CHECK-NEXT: xor <2 x i32>
  %3 = icmp ult <2 x i32> %2, %y                      ; CHECK-NEXT: icmp ult <2 x i32>
  %4 = select <2 x i1> %3, <2 x i32> %x, <2 x i32> %y ; CHECK-NEXT: select <2 x i1>
  %5 = bitcast <2 x i32> %4 to <2 x float>            ; CHECK-NEXT: bitcast <2 x i32>
  ret <2 x float> %5
}

; CHECK-LABEL: @bools_have_logic_but_no_arithmetic(
define <2 x i1> @bools_have_logic_but_no_arithmetic(<2 x i1> %x, <2 x i1> %y) {
  %1 = and <2 x i1> %x, %y      ; CHECK-NEXT:    and <2 x i1>
  %2 = add <2 x i1> %1, %y      ; CHECK-COUNT-2: add i1
  %3 = icmp ult <2 x i1> %2, %y ; CHECK-COUNT-2: icmp ult i1
  ret <2 x i1> %3
}

; CHECK-LABEL: @an_operand_of_illegal_lanes_splits(
; CHECK-COUNT-2: zext i8 %{{.+}} to i32
define <2 x i32> @an_operand_of_illegal_lanes_splits(<2 x i8> %x) {
  %r = zext <2 x i8> %x to <2 x i32>
  ret <2 x i32> %r
}

; CHECK-LABEL: @one_lane_is_not_native(
; CHECK:       add i32
define <1 x i32> @one_lane_is_not_native(<1 x i32> %x) {
  %r = add <1 x i32> %x, %x
  ret <1 x i32> %r
}

; CHECK-LABEL: @an_intrinsic_still_splits(
; CHECK-COUNT-2: call float @llvm.sqrt.f32(
define <2 x float> @an_intrinsic_still_splits(<2 x float> %x) {
  %r = call <2 x float> @llvm.sqrt(<2 x float> %x)
  ret <2 x float> %r
}

;--- ops.mlir
!i1s = vector<2xi1>
!i32s = vector<2xi32>
!i64s = vector<2xi64>
!f32s = vector<2xf32>
!f64s = vector<2xf64>

// CHECK-LABEL: @shader_math_splits(
llvm.func @shader_math_splits(%x: !f32s, %y: !f32s, %z: !f32s) -> !i1s {
  %0 = dx.frac %x : (!f32s) -> !f32s                         // CHECK-COUNT-2: dx.frac {{.+}} -> f32
  %1 = dx.rsqrt %0 : (!f32s) -> !f32s                        // CHECK-COUNT-2: dx.rsqrt {{.+}} -> f32
  %2 = dx.saturate %1 : (!f32s) -> !f32s                     // CHECK-COUNT-2: dx.saturate {{.+}} -> f32
  %3 = dx.degrees %2 : (!f32s) -> !f32s                      // CHECK-COUNT-2: dx.degrees {{.+}} -> f32
  %4 = dx.radians %3 : (!f32s) -> !f32s                      // CHECK-COUNT-2: dx.radians {{.+}} -> f32
  %5 = dx.step %4, %y : (!f32s, !f32s) -> !f32s              // CHECK-COUNT-2: dx.step {{.+}} -> f32
  %6 = dx.lerp %5, %y, %z : (!f32s, !f32s, !f32s) -> !f32s   // CHECK-COUNT-2: dx.lerp {{.+}} -> f32
  %7 = dx.nclamp %6, %y, %z : (!f32s, !f32s, !f32s) -> !f32s // CHECK-COUNT-2: dx.nclamp {{.+}} -> f32
  %8 = dx.isinf %7 : (!f32s) -> !i1s                         // CHECK-COUNT-2: dx.isinf {{.+}} -> i1
  llvm.return %8 : !i1s
}

// CHECK-LABEL: @shader_integer_math_splits(
llvm.func @shader_integer_math_splits(%x: !i32s, %y: !i32s, %z: !i32s) -> !i1s {
  %0 = dx.sclamp %x, %y, %z : (!i32s, !i32s, !i32s) -> !i32s // CHECK-COUNT-2: dx.sclamp {{.+}} -> i32
  %1 = dx.uclamp %0, %y, %z : (!i32s, !i32s, !i32s) -> !i32s // CHECK-COUNT-2: dx.uclamp {{.+}} -> i32
  %2 = dx.imad %1, %y, %z : (!i32s, !i32s, !i32s) -> !i32s   // CHECK-COUNT-2: dx.imad {{.+}} -> i32
  %3 = dx.umad %2, %y, %z : (!i32s, !i32s, !i32s) -> !i32s   // CHECK-COUNT-2: dx.umad {{.+}} -> i32
  %4 = dx.sign %3 : (!i32s) -> !i32s                         // CHECK-COUNT-2: dx.sign {{.+}} -> i32
  %5 = dx.firstbitlow %4 : (!i32s) -> !i32s                  // CHECK-COUNT-2: dx.firstbitlow {{.+}} -> i32
  %6 = dx.firstbituhigh %5 : (!i32s) -> !i32s                // CHECK-COUNT-2: dx.firstbituhigh {{.+}} -> i32
  %7 = dx.firstbitshigh %6 : (!i32s) -> !i32s                // CHECK-COUNT-2: dx.firstbitshigh {{.+}} -> i32
  %8 = dx.legacyf16tof32 %7 : (!i32s) -> !f32s               // CHECK-COUNT-2: dx.legacyf16tof32 {{.+}} -> f32
  %9 = dx.legacyf32tof16 %8 : (!f32s) -> !i32s               // CHECK-COUNT-2: dx.legacyf32tof16 {{.+}} -> i32
  %10 = dx.asdouble %9, %y : (!i32s, !i32s) -> !f64s         // CHECK-COUNT-2: dx.asdouble {{.+}} -> f64
  %11 = dx.isnan %10 : (!f64s) -> !i1s                       // CHECK-COUNT-2: dx.isnan {{.+}} -> i1
  llvm.return %11 : !i1s
}

// CHECK-LABEL: @waves_take_one_lane_at_a_time(
llvm.func @waves_take_one_lane_at_a_time(%x: !i32s) -> !i1s {
  %0 = dx.wave.reduce.sum %x : (!i32s) -> !i32s        // CHECK-COUNT-2: dx.wave.reduce.sum {{.+}} -> i32
  %1 = dx.wave.reduce.usum %0 : (!i32s) -> !i32s       // CHECK-COUNT-2: dx.wave.reduce.usum {{.+}} -> i32
  %2 = dx.wave.reduce.min %1 : (!i32s) -> !i32s        // CHECK-COUNT-2: dx.wave.reduce.min {{.+}} -> i32
  %3 = dx.wave.reduce.umin %2 : (!i32s) -> !i32s       // CHECK-COUNT-2: dx.wave.reduce.umin {{.+}} -> i32
  %4 = dx.wave.reduce.max %3 : (!i32s) -> !i32s        // CHECK-COUNT-2: dx.wave.reduce.max {{.+}} -> i32
  %5 = dx.wave.reduce.umax %4 : (!i32s) -> !i32s       // CHECK-COUNT-2: dx.wave.reduce.umax {{.+}} -> i32
  %6 = dx.wave.reduce.and %5 : (!i32s) -> !i32s        // CHECK-COUNT-2: dx.wave.reduce.and {{.+}} -> i32
  %7 = dx.wave.reduce.or %6 : (!i32s) -> !i32s         // CHECK-COUNT-2: dx.wave.reduce.or {{.+}} -> i32
  %8 = dx.wave.reduce.xor %7 : (!i32s) -> !i32s        // CHECK-COUNT-2: dx.wave.reduce.xor {{.+}} -> i32
  %9 = dx.wave.product %8 : (!i32s) -> !i32s           // CHECK-COUNT-2: dx.wave.product {{.+}} -> i32
  %10 = dx.wave.uproduct %9 : (!i32s) -> !i32s         // CHECK-COUNT-2: dx.wave.uproduct {{.+}} -> i32
  %11 = dx.wave.prefix.sum %10 : (!i32s) -> !i32s      // CHECK-COUNT-2: dx.wave.prefix.sum {{.+}} -> i32
  %12 = dx.wave.prefix.usum %11 : (!i32s) -> !i32s     // CHECK-COUNT-2: dx.wave.prefix.usum {{.+}} -> i32
  %13 = dx.wave.prefix.product %12 : (!i32s) -> !i32s  // CHECK-COUNT-2: dx.wave.prefix.product {{.+}} -> i32
  %14 = dx.wave.prefix.uproduct %13 : (!i32s) -> !i32s // CHECK-COUNT-2: dx.wave.prefix.uproduct {{.+}} -> i32
  %15 = dx.wave.all.equal %14 : (!i32s) -> !i1s        // CHECK-COUNT-2: dx.wave.all.equal {{.+}} -> i1
  llvm.return %15 : !i1s
}

// CHECK-LABEL: @quads_take_one_lane_at_a_time(
llvm.func @quads_take_one_lane_at_a_time(%x: !f32s) -> !f32s {
  %0 = dx.quad.read.across.x %x : (!f32s) -> !f32s        // CHECK-COUNT-2: dx.quad.read.across.x {{.+}} -> f32
  %1 = dx.quad.read.across.y %0 : (!f32s) -> !f32s        // CHECK-COUNT-2: dx.quad.read.across.y {{.+}} -> f32
  %2 = dx.quad.read.across.diagonal %1 : (!f32s) -> !f32s // CHECK-COUNT-2: dx.quad.read.across.diagonal {{.+}} -> f32
  %3 = dx.ddx.coarse %2 : (!f32s) -> !f32s                // CHECK-COUNT-2: dx.ddx.coarse {{.+}} -> f32
  %4 = dx.ddy.coarse %3 : (!f32s) -> !f32s                // CHECK-COUNT-2: dx.ddy.coarse {{.+}} -> f32
  %5 = dx.ddx.fine %4 : (!f32s) -> !f32s                  // CHECK-COUNT-2: dx.ddx.fine {{.+}} -> f32
  %6 = dx.ddy.fine %5 : (!f32s) -> !f32s                  // CHECK-COUNT-2: dx.ddy.fine {{.+}} -> f32
  llvm.return %6 : !f32s
}

// CHECK-LABEL: @each_lane_is_read_from_the_same_thread(
// CHECK-COUNT-2: dx.wave.readlane %{{.+}}, %arg1 : (f32, i32) -> f32
llvm.func @each_lane_is_read_from_the_same_thread(%x: !f32s, %thread: i32) -> !f32s {
  %0 = dx.wave.readlane %x, %thread : (!f32s, i32) -> !f32s
  llvm.return %0 : !f32s
}

// The import of LLVM IR splits these itself, so only MLIR brings them whole.
// CHECK-LABEL: @scaling_and_rounding_split(
llvm.func @scaling_and_rounding_split(%x: !f32s, %n: i32) -> !i64s {
  %0 = llvm.intr.ldexp(%x, %n) : (!f32s, i32) -> !f32s       // CHECK-COUNT-2: ldexp(%{{.+}}, %arg1) : (f32, i32) -> f32
  %1 = llvm.intr.lround(%0) : (!f32s) -> !i64s               // CHECK-COUNT-2: lround({{.+}}) : (f32) -> i64
  %2 = llvm.intr.lrint(%0) : (!f32s) -> !i64s                // CHECK-COUNT-2: .lrint({{.+}}) : (f32) -> i64
  %3 = llvm.intr.llrint(%0) : (!f32s) -> !i64s               // CHECK-COUNT-2: llrint({{.+}}) : (f32) -> i64
  %4 = llvm.intr.sshl.sat(%1, %2) : (!i64s, !i64s) -> !i64s  // CHECK-COUNT-2: sshl.sat({{.+}}) : (i64, i64) -> i64
  %5 = llvm.intr.ushl.sat(%4, %3) : (!i64s, !i64s) -> !i64s  // CHECK-COUNT-2: ushl.sat({{.+}}) : (i64, i64) -> i64
  llvm.return %5 : !i64s
}

;--- values.ll
define i64 @lanes_keep_their_places(i64 %a, i64 %b) {
  %x = bitcast i64 %a to <2 x i32>
  %y = bitcast i64 %b to <2 x i32>
  %less = icmp slt <2 x i32> %x, %y
  %difference = sub <2 x i32> %x, %y
  %chosen = select <2 x i1> %less, <2 x i32> %difference, <2 x i32> %y
  %r = bitcast <2 x i32> %chosen to i64
  ret i64 %r
}

define { i32, i4 } @two_results_keep_their_lanes(i32 %a, i32 %b) {
  %x = bitcast i32 %a to <4 x i8>
  %y = bitcast i32 %b to <4 x i8>
  %both = call { <4 x i8>, <4 x i1> } @llvm.ssub.with.overflow(<4 x i8> %x, <4 x i8> %y)
  %differences = extractvalue { <4 x i8>, <4 x i1> } %both, 0
  %overflows = extractvalue { <4 x i8>, <4 x i1> } %both, 1
  %word = bitcast <4 x i8> %differences to i32
  %mask = bitcast <4 x i1> %overflows to i4
  %first = insertvalue { i32, i4 } poison, i32 %word, 0
  %r = insertvalue { i32, i4 } %first, i4 %mask, 1
  ret { i32, i4 } %r
}
