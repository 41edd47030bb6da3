; What the stage `cleanup` makes of whole functions.
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --legalize --profile=lib_6_3 %s -o %t.dxil
; RUN: %if dxv %{ dxc -dumpbin %t.dxil | FileCheck %s --check-prefix=CONTAINER %}
; RUN: dxil-opt %t.dxil -o %t.again.dxil && cmp %t.dxil %t.again.dxil

; No one firing shows that the rules of tables are right, so the solver compares the whole.
; RUN: dxil-prove --compare --profile=lib_6_3 %s | FileCheck %s --check-prefix=COMPARED
; COMPARED-DAG: table_is_a_constant proved
; COMPARED-DAG: copied_table_is_the_constant proved
; COMPARED-DAG: neighbours_share_a_shift proved

@shared = addrspace(3) global [64 x i32] poison
@primes = private constant [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 4
; CHECK-DAG: @table.1 = internal constant [4 x i32] [i32 0, i32 9, i32 0, i32 4]
; CHECK-DAG: @table.2 = internal constant [2 x float] [float 2.500000e-01, float 7.500000e-01]

; CHECK-LABEL: @table_is_a_constant(
; CHECK-NOT:   store
; CHECK:       ptr @table.1
define i32 @table_is_a_constant(i2 %n) {
  %array = alloca [4 x i32], align 4
  call void @llvm.memset(ptr align 4 %array, i8 0, i32 16, i1 false)
  %second = getelementptr i32, ptr %array, i32 1
  store i32 9, ptr %second
  %last = getelementptr i32, ptr %array, i32 3
  store i32 4, ptr %last
  %i = zext i2 %n to i32
  %p = getelementptr i32, ptr %array, i32 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @copied_table_is_the_constant(
; CHECK-NOT:   store
; CHECK:       ptr @primes
define i32 @copied_table_is_the_constant(i2 %n) {
  %array = alloca [4 x i32], align 4
  call void @llvm.memcpy(ptr %array, ptr @primes, i32 16, i1 false)
  %i = zext i2 %n to i32
  %p = getelementptr i32, ptr %array, i32 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @folded_weights_are_a_table(
; CHECK-NOT:   {{store|fdiv|dx.op}}
; CHECK:       ptr @table.2
define float @folded_weights_are_a_table(i32 %i) {
  %array = alloca <2 x float>, align 4
  %sum = call fast float @llvm.dx.fdot(<2 x float> <float 1.0, float 3.0>, <2 x float> splat (float 1.0))
  %first = fdiv fast float 1.0, %sum
  store float %first, ptr %array
  %second = fdiv fast float 3.0, %sum
  %q = getelementptr float, ptr %array, i32 1
  store float %second, ptr %q
  %p = getelementptr [2 x float], ptr %array, i32 0, i32 %i
  %r = load float, ptr %p
  ret float %r
}

; CHECK-LABEL: @functions_of_constants_fold(
; CHECK-NEXT:  ret float 2.750000e+00
define float @functions_of_constants_fold() {
  %a = call fast float @llvm.dx.lerp(float 2.0, float 18.0, float 1.5)
  %b = call fast float @llvm.dx.nclamp(float %a, float 0.0, float 16.0)
  %c = call fast float @llvm.dx.rsqrt(float %b)
  %d = call fast float @llvm.log2(float %b)
  %e = fsub fast float %c, %d
  %f = call fast float @llvm.dx.frac(float %e)
  %g = call fast float @llvm.ceil(float %e)
  %h = fadd fast float %f, %g
  %r = call fast float @llvm.fabs(float %h)
  ret float %r
}

; CHECK-LABEL: @strict_or_unusual_constants_stay(
; CHECK-NEXT:  fadd float 1.0
; CHECK-NEXT:  fdiv fast float 1.0
; CHECK-NEXT:  fmul fast float 0x3810000000000000
define float @strict_or_unusual_constants_stay() {
  %strict = fadd float 1.0, 2.0
  %infinite = fdiv fast float 1.0, 0.0
  %subnormal = fmul fast float 0x3810000000000000, 0.5
  %sum = fadd float %strict, %infinite
  %r = fadd float %sum, %subnormal
  ret float %r
}

; CHECK-LABEL: @fraction_is_never_one(
; CHECK:       @dx.op.unary.f32(i32 22,
define float @fraction_is_never_one() {
  %r = call fast float @llvm.dx.frac(float 0xBE10000000000000)
  ret float %r
}

; CHECK-LABEL: @chain_of_constant_factors_is_one(
; CHECK-NEXT:  fmul fast float %{{.+}}, 2.100000e+02
; CHECK-NEXT:  ret
define float @chain_of_constant_factors_is_one(float %x) {
  %a = fmul fast float %x, 2.0
  %b = fmul fast float %a, 3.0
  %c = fmul fast float %b, 5.0
  %r = fmul fast float %c, 7.0
  ret float %r
}

; CHECK-LABEL: @neighbours_share_a_shift(
; CHECK:       ashr
; CHECK-NOT:   ashr
; CHECK:       ret
define i32 @neighbours_share_a_shift(i32 %n) {
  %bytes = and i32 %n, 124
  %p = getelementptr i8, ptr addrspace(3) @shared, i32 %bytes
  %left = getelementptr i8, ptr addrspace(3) %p, i32 4
  %right = getelementptr i8, ptr addrspace(3) %p, i32 12
  %a = load i32, ptr addrspace(3) %left, align 4
  %b = load i32, ptr addrspace(3) %right, align 4
  %r = sub i32 %a, %b
  ret i32 %r
}

; CONTAINER-LABEL: @fixed_address_is_an_operand(
; CONTAINER-NEXT:  store i32 %{{.+}}, i32 addrspace(3)* getelementptr inbounds ([64 x i32], [64 x i32] addrspace(3)* @shared, i32 0, i32 5)
define void @fixed_address_is_an_operand(i32 %x) {
  store i32 %x, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @shared, i32 5)
  ret void
}
