; Masked accesses and pattern fills become plain accesses.
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s --implicit-check-not=@llvm.
; RUN: %same-values %s

; CHECK-LABEL: @masked_lanes_are_not_read(
; CHECK:       br i1
; CHECK:       load i32
define i32 @masked_lanes_are_not_read(i4 %bits, i32 %x) {
  %array = alloca [4 x i32], align 16
  store <4 x i32> <i32 1, i32 20, i32 300, i32 4000>, ptr %array
  %mask = bitcast i4 %bits to <4 x i1>
  %one = insertelement <4 x i32> zeroinitializer, i32 %x, i32 2
  call void @llvm.masked.store(<4 x i32> %one, ptr align 4 %array, <4 x i1> %mask)
  %rotated = shufflevector <4 x i1> %mask, <4 x i1> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
  %lanes = call <4 x i32> @llvm.masked.load(ptr align 4 @table, <4 x i1> %rotated, <4 x i32> %one)
  %stored = load <4 x i32>, ptr %array
  %both = xor <4 x i32> %lanes, %stored
  %r = call i32 @llvm.vector.reduce.add(<4 x i32> %both)
  ret i32 %r
}

@table = internal global [4 x i32] [i32 5, i32 60, i32 700, i32 8000]

; CHECK-LABEL: @gather(
define i32 @gather(i2 %bits, i2 %a, i2 %b) {
  %mask = bitcast i2 %bits to <2 x i1>
  %first = insertelement <2 x i2> poison, i2 %a, i32 0
  %both = insertelement <2 x i2> %first, i2 %b, i32 1
  %indices = zext <2 x i2> %both to <2 x i32>
  %pointers = getelementptr i32, ptr @table, <2 x i32> %indices
  %lanes = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %pointers, <2 x i1> %mask, <2 x i32> <i32 1, i32 2>)
  %r = call i32 @llvm.vector.reduce.add(<2 x i32> %lanes)
  ret i32 %r
}

; CHECK-LABEL: @pattern_fills_only_its_count(
define i16 @pattern_fills_only_its_count(i16 %pattern, i2 %n, i2 %at) {
  %array = alloca [4 x i16], align 8
  store i64 0, ptr %array
  %count = zext i2 %n to i64
  call void @llvm.experimental.memset.pattern(ptr %array, i16 %pattern, i64 %count, i1 false)
  %i = zext i2 %at to i32
  %p = getelementptr i16, ptr %array, i32 %i
  %r = load i16, ptr %p
  ret i16 %r
}

; An i8 of 200 is negative as an index.
; CHECK-LABEL: @count_is_unsigned(
; CHECK-NOT:   ashr
; CHECK:       icmp ult i32 %{{.+}}, 200
define void @count_is_unsigned(ptr %array) {
  call void @llvm.experimental.memset.pattern(ptr %array, i32 7, i8 200, i1 false)
  ret void
}
