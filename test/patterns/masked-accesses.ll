; RUN: dxil-opt %s --only-rule=MaskedAccesses --disable-rule=MakeBlocks \
; RUN:   | FileCheck %s --implicit-check-not=llvm.intr.masked
; RUN: sed '/^;===- Not for the host/,$d' %s > %t.host.ll
; RUN: dxil-opt --legalize --profile=lib_6_3 %t.host.ll --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=LEGAL --implicit-check-not=@llvm.
; RUN: %same-values %t.host.ll

@table = internal global [4 x i32] [i32 5, i32 60, i32 700, i32 8000]

; CHECK-LABEL: @a_lane_is_loaded_only_under_its_bit(
; CHECK:       %[[BIT:.+]] = llvm.extractelement %arg1
; CHECK:       %[[OTHER:.+]] = llvm.extractelement %arg2
; CHECK-NEXT:  %[[A:.+]] = dx.when %[[BIT]], %[[OTHER]] {
; CHECK-NEXT:  %[[X:.+]] = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> f32
; CHECK-NEXT:  dx.yield %[[X]]
; CHECK:       %[[SECOND:.+]] = llvm.getelementptr %arg0[4]
; CHECK:       %[[B:.+]] = dx.when
; CHECK-NEXT:  llvm.load %[[SECOND]] {alignment = 4 : i64}
; CHECK:       dx.lanes %[[A]], %[[B]] :
define <2 x float> @a_lane_is_loaded_only_under_its_bit(ptr %p, <2 x i1> %mask, <2 x float> %others) {
  %r = call <2 x float> @llvm.masked.load(ptr align 8 %p, <2 x i1> %mask, <2 x float> %others)
  ret <2 x float> %r
}

; CHECK-LABEL: @a_lane_is_stored_only_under_its_bit(
; CHECK:       %[[BIT:.+]] = llvm.extractelement %arg1
; CHECK-NEXT:  dx.when %[[BIT]] {
; CHECK:       %[[X:.+]] = llvm.extractelement %arg2
; CHECK-NEXT:  llvm.store %[[X]], %arg0 {alignment = 4 : i64} : i16
; CHECK-NEXT:  dx.yield
; CHECK:       %[[SECOND:.+]] = llvm.getelementptr %arg0[2]
; CHECK:       dx.when
; CHECK:       llvm.store %{{.+}}, %[[SECOND]] {alignment = 2 : i64} : i16
; CHECK-NEXT:  dx.yield
define void @a_lane_is_stored_only_under_its_bit(ptr %p, <2 x i1> %mask, <2 x i16> %x) {
  call void @llvm.masked.store(<2 x i16> %x, ptr align 4 %p, <2 x i1> %mask)
  ret void
}

; LEGAL-LABEL: @masked_lanes_are_not_read(
; LEGAL:       br i1
; LEGAL:       load i32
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

; CHECK-LABEL: @a_gather_reads_each_lane_through_its_pointer(
; CHECK:       %[[POINTERS:.+]] = llvm.getelementptr
; CHECK:       %[[FIRST:.+]] = llvm.extractelement %[[POINTERS]]
; CHECK:       dx.when
; CHECK-NEXT:  llvm.load %[[FIRST]] {alignment = 4 : i64}
; CHECK:       %[[SECOND:.+]] = llvm.extractelement %[[POINTERS]]
; CHECK:       dx.when
; CHECK-NEXT:  llvm.load %[[SECOND]] {alignment = 4 : i64}
; LEGAL-LABEL: @a_gather_reads_each_lane_through_its_pointer(
define i32 @a_gather_reads_each_lane_through_its_pointer(i2 %bits, i2 %a, i2 %b) {
  %mask = bitcast i2 %bits to <2 x i1>
  %first = insertelement <2 x i2> poison, i2 %a, i32 0
  %both = insertelement <2 x i2> %first, i2 %b, i32 1
  %indices = zext <2 x i2> %both to <2 x i32>
  %pointers = getelementptr i32, ptr @table, <2 x i32> %indices
  %lanes = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %pointers, <2 x i1> %mask, <2 x i32> <i32 1, i32 2>)
  %r = call i32 @llvm.vector.reduce.add(<2 x i32> %lanes)
  ret i32 %r
}

; Where two pointers are equal, the later lane stays.
; CHECK-LABEL: @a_scatter_writes_its_lanes_in_order(
; CHECK:       %[[POINTERS:.+]] = llvm.getelementptr
; CHECK:       %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-NEXT:  %[[FIRST:.+]] = llvm.extractelement %[[POINTERS]][%[[ZERO]] :
; CHECK:       dx.when
; CHECK:       llvm.store %{{.+}}, %[[FIRST]] {alignment = 4 : i64}
; CHECK:       %[[SECOND:.+]] = llvm.extractelement %[[POINTERS]]
; CHECK:       dx.when
; CHECK:       llvm.store %{{.+}}, %[[SECOND]] {alignment = 4 : i64}
define i64 @a_scatter_writes_its_lanes_in_order(i2 %bits, i2 %places, i64 %all) {
  %array = alloca [2 x i32]
  store i64 0, ptr %array
  %mask = bitcast i2 %bits to <2 x i1>
  %narrow = bitcast i2 %places to <2 x i1>
  %indices = zext <2 x i1> %narrow to <2 x i32>
  %pointers = getelementptr i32, ptr %array, <2 x i32> %indices
  %x = bitcast i64 %all to <2 x i32>
  call void @llvm.masked.scatter(<2 x i32> %x, <2 x ptr> align 4 %pointers, <2 x i1> %mask)
  %r = load i64, ptr %array
  ret i64 %r
}

; CHECK-LABEL: @an_expanding_load_advances_by_the_set_bits(
; CHECK:       %[[TABLE:.+]] = llvm.mlir.addressof @table
; CHECK:       %[[STEP:.+]] = llvm.zext %{{.+}} : i1 to i32
; CHECK-NEXT:  %[[NEXT:.+]] = llvm.getelementptr %[[TABLE]][%[[STEP]]] {{.+}}, i32
; CHECK:       dx.when
; CHECK-NEXT:  llvm.load %[[TABLE]] {alignment = 4 : i64}
; CHECK:       %[[LAST:.+]] = llvm.getelementptr %[[NEXT]][
; CHECK:       dx.when
; CHECK-NEXT:  llvm.load %[[NEXT]] {alignment = 4 : i64}
; CHECK:       dx.when
; CHECK-NEXT:  llvm.load %[[LAST]] {alignment = 4 : i64}
define i96 @an_expanding_load_advances_by_the_set_bits(i3 %bits) {
  %mask = bitcast i3 %bits to <3 x i1>
  %lanes = call <3 x i32> @llvm.masked.expandload(ptr align 4 @table, <3 x i1> %mask, <3 x i32> <i32 1, i32 2, i32 3>)
  %r = bitcast <3 x i32> %lanes to i96
  ret i96 %r
}

; CHECK-LABEL: @a_compressing_store_advances_by_the_set_bits(
; CHECK:       %[[ARRAY:.+]] = llvm.alloca
; CHECK:       %[[STEP:.+]] = llvm.zext %{{.+}} : i1 to i32
; CHECK-NEXT:  %[[NEXT:.+]] = llvm.getelementptr %[[ARRAY]][%[[STEP]]] {{.+}}, i16
; CHECK:       dx.when
; CHECK:       llvm.store %{{.+}}, %[[ARRAY]] {alignment = 8 : i64} : i16
; CHECK:       dx.when
; CHECK:       llvm.store %{{.+}}, %[[NEXT]] {alignment = 2 : i64} : i16
define i64 @a_compressing_store_advances_by_the_set_bits(i4 %bits, i64 %all) {
  %array = alloca [4 x i16], align 8
  store i64 0, ptr %array
  %mask = bitcast i4 %bits to <4 x i1>
  %x = bitcast i64 %all to <4 x i16>
  call void @llvm.masked.compressstore(<4 x i16> %x, ptr align 8 %array, <4 x i1> %mask)
  %r = load i64, ptr %array
  ret i64 %r
}

; LEGAL-LABEL: @a_constant_mask_needs_no_branch(
; LEGAL-NOT:   {{br|load|store}}
; LEGAL:       load i32
; LEGAL-NOT:   {{br|load|store}}
; LEGAL:       store i32
; LEGAL-NOT:   {{br|load|store}}
; LEGAL:       ret void
define void @a_constant_mask_needs_no_branch(ptr %to, ptr %from) {
  %x = call <2 x i32> @llvm.masked.load(ptr align 4 %from, <2 x i1> <i1 false, i1 true>, <2 x i32> poison)
  call void @llvm.masked.store(<2 x i32> %x, ptr align 4 %to, <2 x i1> <i1 false, i1 true>)
  ret void
}

;===- Not for the host -----------------------------------------------------===;

; CHECK-LABEL: @lanes_of_an_unknown_number_stay(
; CHECK-NEXT:  llvm.intr.masked.load
; CHECK-NEXT:  llvm.intr.masked.gather
; CHECK-NEXT:  llvm.intr.masked.expandload
; CHECK-NEXT:  llvm.intr.masked.store
; CHECK-NEXT:  llvm.intr.masked.scatter
; CHECK-NEXT:  llvm.intr.masked.compressstore
define void @lanes_of_an_unknown_number_stay(
    ptr %p, <vscale x 2 x ptr> %pointers, <vscale x 2 x i1> %mask, <vscale x 2 x i32> %x) {
  %a = call <vscale x 2 x i32> @llvm.masked.load(ptr align 4 %p, <vscale x 2 x i1> %mask, <vscale x 2 x i32> %x)
  %b = call <vscale x 2 x i32> @llvm.masked.gather(
      <vscale x 2 x ptr> align 4 %pointers, <vscale x 2 x i1> %mask, <vscale x 2 x i32> %a)
  %c = call <vscale x 2 x i32> @llvm.masked.expandload(ptr %p, <vscale x 2 x i1> %mask, <vscale x 2 x i32> %b)
  call void @llvm.masked.store(<vscale x 2 x i32> %c, ptr align 4 %p, <vscale x 2 x i1> %mask)
  call void @llvm.masked.scatter(<vscale x 2 x i32> %c, <vscale x 2 x ptr> align 4 %pointers, <vscale x 2 x i1> %mask)
  call void @llvm.masked.compressstore(<vscale x 2 x i32> %c, ptr %p, <vscale x 2 x i1> %mask)
  ret void
}

; CHECK-LABEL: @lanes_without_an_address_stay(
; CHECK-NEXT:  llvm.intr.masked.load
; CHECK-NEXT:  llvm.intr.masked.expandload
; CHECK-NEXT:  llvm.intr.masked.store
; CHECK-NEXT:  llvm.intr.masked.compressstore
define void @lanes_without_an_address_stay(ptr %p, <2 x i1> %mask, <2 x i4> %x) {
  %a = call <2 x i4> @llvm.masked.load(ptr align 1 %p, <2 x i1> %mask, <2 x i4> %x)
  %b = call <2 x i4> @llvm.masked.expandload(ptr %p, <2 x i1> %mask, <2 x i4> %a)
  call void @llvm.masked.store(<2 x i4> %b, ptr align 1 %p, <2 x i1> %mask)
  call void @llvm.masked.compressstore(<2 x i4> %b, ptr %p, <2 x i1> %mask)
  ret void
}
