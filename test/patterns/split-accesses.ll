; RUN: dxil-opt %s --only-rule=SplitAccesses | FileCheck %s \
; RUN:   --implicit-check-not=llvm.load --implicit-check-not=llvm.store
; RUN: dxil-opt %s --only-rule=SplitLoad,SplitStore,LoadPadding,StorePadding | FileCheck %s --check-prefix=SPLIT
; RUN: sed '/^;===- Not for the host/,$d' %s > %t.host.ll
; RUN: %same-values %t.host.ll

; CHECK-LABEL: @fields_are_loaded_at_their_offsets(
; CHECK:       llvm.store %arg0, %[[P:[0-9]+]]
; CHECK-NEXT:  %[[A:.+]] = llvm.load %[[P]] {alignment = 8 : i64} : !llvm.ptr -> i8
; CHECK-NEXT:  %[[SECOND:.+]] = llvm.getelementptr %[[P]][2] {{.+}}, i8
; CHECK-NEXT:  %[[B:.+]] = llvm.load %[[SECOND]] {alignment = 2 : i64} : !llvm.ptr -> i16
; CHECK-NEXT:  %[[THIRD:.+]] = llvm.getelementptr %[[P]][4] {{.+}}, i8
; CHECK-NEXT:  %[[C:.+]] = llvm.load %[[THIRD]] {alignment = 4 : i64} : !llvm.ptr -> i32
; CHECK-NEXT:  dx.fields %[[A]], %[[B]], %[[C]] :
define { i8, i16, i32 } @fields_are_loaded_at_their_offsets(i64 %all) {
  %p = alloca i64, align 8
  store i64 %all, ptr %p
  %r = load { i8, i16, i32 }, ptr %p, align 8
  ret { i8, i16, i32 } %r
}

; CHECK-LABEL: @lanes_are_stored_at_their_offsets(
; CHECK:       %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-NEXT:  %[[X:.+]] = llvm.extractelement %arg1[%[[ZERO]] :
; CHECK-NEXT:  llvm.store %[[X]], %arg0 {alignment = 8 : i64} : f32
; CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK-NEXT:  %[[Y:.+]] = llvm.extractelement %arg1[%[[ONE]] :
; CHECK-NEXT:  %[[SECOND:.+]] = llvm.getelementptr %arg0[4] {{.+}}, i8
; CHECK-NEXT:  llvm.store %[[Y]], %[[SECOND]] {alignment = 4 : i64} : f32
define void @lanes_are_stored_at_their_offsets(ptr %p, <2 x float> %v) {
  store <2 x float> %v, ptr %p, align 8
  ret void
}

; CHECK-LABEL: @nested_parts_split_down_to_scalars(
; CHECK:       llvm.store %{{.+}}, %arg0 {alignment = 4 : i64} : i8
; CHECK:       %[[ARRAY:.+]] = llvm.getelementptr %arg0[1]
; CHECK:       llvm.store %{{.+}}, %[[ARRAY]] {alignment = 1 : i64} : i32
; CHECK:       %[[LANE:.+]] = llvm.getelementptr %[[ARRAY]][4]
; CHECK:       llvm.store %{{.+}}, %[[LANE]] {alignment = 1 : i64} : i32
define void @nested_parts_split_down_to_scalars(ptr %p, <{ i8, [1 x <2 x i32>] }> %x) {
  store <{ i8, [1 x <2 x i32>] }> %x, ptr %p, align 4
  ret void
}

; CHECK-LABEL: @lanes_lie_closer_than_elements(
; CHECK:       llvm.load %arg0 {{.+}} -> i24
; CHECK:       %[[LANE:.+]] = llvm.getelementptr %arg0[3]
; CHECK:       llvm.load %[[LANE]] {{.+}} -> i24
; CHECK:       llvm.store %{{.+}}, %arg0 {{.+}} : i24
; CHECK:       %[[ELEMENT:.+]] = llvm.getelementptr %arg0[4]
; CHECK:       llvm.store %{{.+}}, %[[ELEMENT]] {{.+}} : i24
define <2 x i24> @lanes_lie_closer_than_elements(ptr %p, [2 x i24] %elements) {
  %lanes = load <2 x i24>, ptr %p
  store [2 x i24] %elements, ptr %p
  ret <2 x i24> %lanes
}

; CHECK-LABEL:   @parts_of_a_volatile_access_are_volatile(
; CHECK-COUNT-2: llvm.load volatile {{.+}} -> i32
; CHECK-COUNT-2: llvm.store volatile {{.+}} : i32
define void @parts_of_a_volatile_access_are_volatile(ptr %p, ptr %q) {
  %v = load volatile [2 x i32], ptr %p
  store volatile [2 x i32] %v, ptr %q
  ret void
}

; CHECK-LABEL: @packed_lanes_are_loaded_together(
; CHECK:       llvm.store %arg0
; CHECK-NEXT:  %[[BITS:.+]] = llvm.load {{.+}} -> i8
; CHECK-NEXT:  llvm.bitcast %[[BITS]] : i8 to vector<2xi4>
; SPLIT-LABEL: @packed_lanes_are_loaded_together(
; SPLIT:       llvm.load {{.+}} -> vector<2xi4>
define i4 @packed_lanes_are_loaded_together(i8 %byte) {
  %p = alloca i8
  store i8 %byte, ptr %p
  %v = load <2 x i4>, ptr %p
  %r = extractelement <2 x i4> %v, i32 1
  ret i4 %r
}

; CHECK-LABEL: @packed_lanes_are_stored_together(
; CHECK:       %[[BITS:.+]] = llvm.bitcast %{{.+}} : vector<8xi1> to i8
; CHECK-NEXT:  llvm.store %[[BITS]],
; CHECK-NEXT:  llvm.load
; SPLIT-LABEL: @packed_lanes_are_stored_together(
; SPLIT:       llvm.store {{.+}} : vector<8xi1>
define i8 @packed_lanes_are_stored_together(i1 %x) {
  %p = alloca i8
  %v = insertelement <8 x i1> zeroinitializer, i1 %x, i32 5
  store <8 x i1> %v, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}

; CHECK-LABEL: @no_fields_need_no_access(
; CHECK-NEXT:  %[[R:.+]] = llvm.mlir.zero : !llvm.struct<()>
; CHECK-NEXT:  llvm.return %[[R]]
; SPLIT-LABEL: @no_fields_need_no_access(
; SPLIT-NEXT:  llvm.store %arg1, %arg0
; SPLIT-NEXT:  llvm.load %arg0
define {} @no_fields_need_no_access(ptr %p, [0 x i32] %x) {
  store [0 x i32] %x, ptr %p
  %r = load {}, ptr %p
  ret {} %r
}

; CHECK-LABEL: @a_scalar_stays_whole(
; CHECK-NEXT:  %[[X:.+]] = llvm.load %arg0 {{.+}} -> i64
; CHECK-NEXT:  llvm.store %[[X]], %arg1
define void @a_scalar_stays_whole(ptr %p, ptr %q) {
  %x = load i64, ptr %p
  store i64 %x, ptr %q
  ret void
}

;===- Not for the host -----------------------------------------------------===;

%Row = type <{ target("dx.Padding", 12), float }>

; CHECK-LABEL: @padding_is_not_moved(
; CHECK-NEXT:  %[[FROM:.+]] = llvm.getelementptr %arg0[12]
; CHECK-NEXT:  %[[X:.+]] = llvm.load %[[FROM]] {{.+}} -> f32
; CHECK-NEXT:  %[[TO:.+]] = llvm.getelementptr %arg1[12]
; CHECK-NEXT:  llvm.store %[[X]], %[[TO]]
define void @padding_is_not_moved(ptr %p, ptr %q) {
  %row = load %Row, ptr %p, align 4
  store %Row %row, ptr %q, align 4
  ret void
}
