; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s --implicit-check-not='{{<[0-9]+ x}}'
; RUN: dxil-opt --legalize --profile=lib_6_9 %s --emit=llvm | FileCheck %s --check-prefix=NATIVE
; RUN: %same-values %s
; RUN: %same-values %s --profile=lib_6_9

; CHECK-LABEL:   @arithmetic(
; CHECK-COUNT-2: mul i32
; NATIVE:        mul <2 x i32>
define i64 @arithmetic(i64 %a, i64 %b) {
  %x = bitcast i64 %a to <2 x i32>
  %y = bitcast i64 %b to <2 x i32>
  %product = mul <2 x i32> %x, %y
  %less = icmp slt <2 x i32> %x, %y
  %v = select <2 x i1> %less, <2 x i32> %product, <2 x i32> <i32 1, i32 2>
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}

define i48 @lanes_of_other_widths(i48 %a) {
  %bytes = bitcast i48 %a to <6 x i8>
  %mixed = shufflevector <6 x i8> %bytes, <6 x i8> splat (i8 9), <6 x i32> <i32 5, i32 0, i32 7, i32 2, i32 2, i32 1>
  %pairs = bitcast <6 x i8> %mixed to <3 x i16>
  %sum = call <3 x i16> @llvm.uadd.sat(<3 x i16> %pairs, <3 x i16> splat (i16 30000))
  %r = bitcast <3 x i16> %sum to i48
  ret i48 %r
}

define i32 @run_time_indices(i128 %a, i2 %i, i2 %j, i32 %x) {
  %v = bitcast i128 %a to <4 x i32>
  %w = insertelement <4 x i32> %v, i32 %x, i2 %i
  %r = extractelement <4 x i32> %w, i2 %j
  ret i32 %r
}

define i8 @reductions_and_masks(i32 %a) {
  %v = bitcast i32 %a to <4 x i8>
  %both = call { <4 x i8>, <4 x i1> } @llvm.sadd.with.overflow(<4 x i8> %v, <4 x i8> splat (i8 100))
  %sums = extractvalue { <4 x i8>, <4 x i1> } %both, 0
  %wrapped = extractvalue { <4 x i8>, <4 x i1> } %both, 1
  %most = call i8 @llvm.vector.reduce.smax(<4 x i8> %sums)
  %mask = bitcast <4 x i1> %wrapped to i4
  %low = zext i4 %mask to i8
  %r = add i8 %most, %low
  ret i8 %r
}

define float @ordered_sum(i64 %a, float %start) {
  %v = bitcast i64 %a to <2 x float>
  %r = call float @llvm.vector.reduce.fadd(float %start, <2 x float> %v)
  ret float %r
}

define i64 @phi_of_vectors(i64 %a, i2 %turns) {
entry:
  %start = bitcast i64 %a to <2 x i32>
  br label %loop
loop:
  %v = phi <2 x i32> [ %start, %entry ], [ %next, %loop ]
  %left = phi i2 [ %turns, %entry ], [ %fewer, %loop ]
  %swapped = shufflevector <2 x i32> %v, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %next = add <2 x i32> %swapped, <i32 1, i32 5>
  %fewer = sub i2 %left, 1
  %more = icmp ne i2 %left, 0
  br i1 %more, label %loop, label %done
done:
  %r = bitcast <2 x i32> %next to i64
  ret i64 %r
}

define { i8, i32 } @aggregates(i1 %c, i8 %x, i32 %y) {
entry:
  %one = insertvalue { i8, [2 x i32] } { i8 1, [2 x i32] [i32 2, i32 3] }, i32 %y, 1, 1
  %other = insertvalue { i8, [2 x i32] } zeroinitializer, i8 %x, 0
  %chosen = select i1 %c, { i8, [2 x i32] } %one, { i8, [2 x i32] } %other
  br label %next
next:
  %merged = phi { i8, [2 x i32] } [ %chosen, %entry ]
  %whole = freeze { i8, [2 x i32] } %merged
  %a = extractvalue { i8, [2 x i32] } %whole, 0
  %b = extractvalue { i8, [2 x i32] } %whole, 1, 1
  %first = insertvalue { i8, i32 } poison, i8 %a, 0
  %r = insertvalue { i8, i32 } %first, i32 %b, 1
  ret { i8, i32 } %r
}
