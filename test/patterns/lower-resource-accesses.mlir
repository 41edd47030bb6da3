// RUN: dxil-opt %s --profile=lib_6_6 --only-rule=LowerResourceAccesses | FileCheck %s \
// RUN:   --implicit-check-not=llvm.load --implicit-check-not=llvm.store --implicit-check-not=llvm.fence \
// RUN:   --implicit-check-not=dx.resource.load --implicit-check-not=dx.resource.store
// RUN: dxil-opt %s --profile=lib_6_6 --only-rule=TakeFromRawRun,LoadAnyLaneOfRow,StoreAnyLane,LowerCompareExchange \
// RUN:   | FileCheck %s --check-prefix=SOME

!bytes = !llvm.target<"dx.RawBuffer", i8, 1, 0>
!words = !llvm.target<"dx.RawBuffer", !llvm.array<8 x i32>, 1, 0>
!colors = !llvm.target<"dx.TypedBuffer", vector<3xf32>, 1, 0, 0>
!image = !llvm.target<"dx.Texture", i32, 1, 0, 0, 2>
!constants = !llvm.target<"dx.CBuffer", !llvm.struct<packed (array<8 x f32>)>>
!doubles = !llvm.target<"dx.CBuffer", !llvm.struct<packed (array<4 x vector<2xf64>>)>>

//===- Raw buffers --------------------------------------------------------===//

// CHECK-LABEL: @neighbours_share_one_load(
// CHECK:       %[[FOUR:.+]] = llvm.mlir.constant(4 : i32)
// CHECK-NEXT:  %[[BOTH:.+]] = dx.resource.load.rawbuffer %arg0, %arg1, %[[FOUR]] : {{.+}}<(vector<2xi32>, i1)>
// CHECK-NEXT:  %[[ALL:.+]] = llvm.extractvalue %[[BOTH]][0]
// CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-NEXT:  %[[BITS:.+]] = llvm.extractelement %[[ALL]][%[[ONE]] :
// CHECK-NEXT:  %[[A:.+]] = llvm.bitcast %[[BITS]] : i32 to f32
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  %[[B:.+]] = llvm.extractelement %[[ALL]][%[[ZERO]] :
// CHECK-NEXT:  llvm.call @use(%[[A]], %[[B]])
// SOME-LABEL:  @neighbours_share_one_load(
// SOME-COUNT-2: llvm.load
llvm.func @neighbours_share_one_load(%h: !words, %i: i32) {
  %start = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %q = llvm.getelementptr %start[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %a = llvm.load %p : !llvm.ptr -> f32
  %b = llvm.load %q : !llvm.ptr -> i32
  llvm.call @use(%a, %b) : (f32, i32) -> ()
  llvm.return
}
llvm.func @use(f32, i32)

// CHECK-LABEL: @a_run_has_at_most_four_lanes(
// CHECK:       dx.resource.load.rawbuffer {{.+}}<(vector<4xf32>, i1)>
// CHECK:       dx.resource.load.rawbuffer {{.+}}<(vector<1xf32>, i1)>
llvm.func @a_run_has_at_most_four_lanes(%h: !words, %i: i32) -> vector<5xf32> {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %r = llvm.load %p {alignment = 4 : i64} : !llvm.ptr -> vector<5xf32>
  llvm.return %r : vector<5xf32>
}

// CHECK-LABEL:   @volatile_loads_stay_apart(
// CHECK-COUNT-2: dx.atomic_update
llvm.func @volatile_loads_stay_apart(%h: !words, %i: i32) -> vector<2xf32> {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %r = llvm.load volatile %p : !llvm.ptr -> vector<2xf32>
  llvm.return %r : vector<2xf32>
}

// CHECK-LABEL: @an_index_may_come_from_the_same_buffer(
// CHECK:       %[[BOTH:.+]] = dx.resource.load.rawbuffer %arg0, %arg1,
// CHECK-NEXT:  %[[ALL:.+]] = llvm.extractvalue %[[BOTH]][0]
// CHECK:       %[[NEXT:.+]] = llvm.extractelement %[[ALL]]
// CHECK:       dx.resource.load.rawbuffer %arg0, %[[NEXT]],
llvm.func @an_index_may_come_from_the_same_buffer(%h: !bytes, %address: i32) -> i32 {
  %p = dx.resource.getpointer %h, %address : (!bytes, i32) -> !llvm.ptr
  %next = llvm.load %p : !llvm.ptr -> i32
  %q = dx.resource.getpointer %h, %next : (!bytes, i32) -> !llvm.ptr
  %r = llvm.load %q : !llvm.ptr -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @neighbours_share_one_store(
// CHECK-NEXT:  %[[UNUSED:.+]] = dxil.undef
// CHECK-NEXT:  %[[BITS:.+]] = llvm.bitcast %arg2 : f32 to i32
// CHECK-NEXT:  %[[ALL:.+]] = dx.lanes %[[BITS]], %arg3 :
// CHECK-NEXT:  dx.resource.store.rawbuffer %arg0, %arg1, %[[UNUSED]], %[[ALL]] :
llvm.func @neighbours_share_one_store(%h: !bytes, %address: i32, %a: f32, %b: i32) {
  %p = dx.resource.getpointer %h, %address : (!bytes, i32) -> !llvm.ptr
  %q = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %b, %q : i32, !llvm.ptr
  llvm.store %a, %p : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @stores_to_one_place_keep_their_order(
// CHECK:       %[[A:.+]] = dx.lanes %arg2 :
// CHECK-NEXT:  dx.resource.store.rawbuffer {{.+}}, %[[A]] :
// CHECK:       %[[B:.+]] = dx.lanes %arg3 :
// CHECK-NEXT:  dx.resource.store.rawbuffer {{.+}}, %[[B]] :
llvm.func @stores_to_one_place_keep_their_order(%h: !words, %i: i32, %a: i32, %b: i32) {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  llvm.store %a, %p : i32, !llvm.ptr
  llvm.store %b, %p : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_load_does_not_pass_a_store_to_its_place(
// CHECK:       dx.resource.load.rawbuffer {{.+}}<(vector<1xi32>, i1)>
// CHECK:       dx.resource.store.rawbuffer
// CHECK:       dx.resource.load.rawbuffer {{.+}}<(vector<1xi32>, i1)>
llvm.func @a_load_does_not_pass_a_store_to_its_place(%h: !words, %i: i32) -> i32 {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %q = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.store %x, %q : i32, !llvm.ptr
  %r = llvm.load %q : !llvm.ptr -> i32
  llvm.return %r : i32
}

//===- Typed buffers and textures -----------------------------------------===//

// CHECK-LABEL: @lanes_share_the_load_of_their_element(
// CHECK:       %[[BOTH:.+]] = dx.resource.load.typedbuffer %arg0, %arg1 :
// CHECK-NEXT:  %[[ALL:.+]] = llvm.extractvalue %[[BOTH]][0]
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  %[[A:.+]] = llvm.extractelement %[[ALL]][%[[ZERO]] :
// CHECK-NEXT:  %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
// CHECK-NEXT:  %[[LANE:.+]] = llvm.extractelement %[[ALL]][%[[TWO]] :
// CHECK-NEXT:  %[[B:.+]] = llvm.bitcast %[[LANE]] : f32 to i32
// CHECK-NEXT:  llvm.call @use(%[[A]], %[[B]])
llvm.func @lanes_share_the_load_of_their_element(%h: !colors, %i: i32) {
  %p = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %q = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %a = llvm.load %p : !llvm.ptr -> f32
  %b = llvm.load %q : !llvm.ptr -> i32
  llvm.call @use(%a, %b) : (f32, i32) -> ()
  llvm.return
}

// CHECK-LABEL: @a_store_of_one_lane_keeps_the_others(
// CHECK:       %[[BOTH:.+]] = dx.resource.load.typedbuffer %arg0, %arg1 :
// CHECK-NEXT:  %[[OLD:.+]] = llvm.extractvalue %[[BOTH]][0]
// CHECK-DAG:   %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-DAG:   %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
// CHECK-DAG:   %[[RED:.+]] = llvm.extractelement %[[OLD]][%[[ZERO]] :
// CHECK-DAG:   %[[BLUE:.+]] = llvm.extractelement %[[OLD]][%[[TWO]] :
// CHECK:       %[[NEW:.+]] = dx.lanes %[[RED]], %arg2, %[[BLUE]] :
// CHECK-NEXT:  dx.resource.store.typedbuffer %arg0, %arg1, %[[NEW]] :
// SOME-LABEL:  @a_store_of_one_lane_keeps_the_others(
// SOME:        llvm.store %arg2
llvm.func @a_store_of_one_lane_keeps_the_others(%h: !colors, %i: i32, %x: f32) {
  %start = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %p : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @stores_of_all_lanes_load_nothing(
// CHECK-NEXT:  %[[NEW:.+]] = dx.lanes %arg2, %arg3, %arg4 :
// CHECK-NEXT:  dx.resource.store.typedbuffer %arg0, %arg1, %[[NEW]] :
llvm.func @stores_of_all_lanes_load_nothing(%h: !colors, %i: i32, %a: f32, %b: f32, %c: f32) {
  %p = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %q = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %c, %r : f32, !llvm.ptr
  llvm.store %a, %p : f32, !llvm.ptr
  llvm.store %b, %q : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_lane_chosen_at_run_time_is_inserted(
// CHECK:       %[[BOTH:.+]] = dx.resource.load.typedbuffer %arg0, %arg1 :
// CHECK-NEXT:  %[[OLD:.+]] = llvm.extractvalue %[[BOTH]][0]
// CHECK-NEXT:  %[[X:.+]] = llvm.bitcast %arg3 : i32 to f32
// CHECK-NEXT:  %[[NEW:.+]] = llvm.insertelement %[[X]], %[[OLD]][%arg2 :
// CHECK-NEXT:  dx.resource.store.typedbuffer %arg0, %arg1, %[[NEW]] :
llvm.func @a_lane_chosen_at_run_time_is_inserted(%h: !colors, %i: i32, %lane: i32, %x: i32) {
  %start = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[%lane] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.return
}

//===- Constant buffers ---------------------------------------------------===//

// CHECK-LABEL: @members_share_the_load_of_their_row(
// CHECK:       %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-NEXT:  %[[ROW:.+]] = dx.resource.load.cbufferrow.4 %arg0, %[[ONE]] :
// CHECK-NEXT:  %[[A:.+]] = llvm.extractvalue %[[ROW]][1]
// CHECK-NEXT:  %[[B:.+]] = llvm.extractvalue %[[ROW]][3]
// CHECK-NEXT:  llvm.fsub %[[A]], %[[B]]
// SOME-LABEL:  @members_share_the_load_of_their_row(
// SOME-COUNT-2: llvm.load
llvm.func @members_share_the_load_of_their_row(%h: !constants) -> f32 {
  %start = dx.resource.getbasepointer %h : (!constants) -> !llvm.ptr<2>
  %p = llvm.getelementptr %start[20] : (!llvm.ptr<2>) -> !llvm.ptr<2>, i8
  %q = llvm.getelementptr %start[28] : (!llvm.ptr<2>) -> !llvm.ptr<2>, i8
  %a = llvm.load %p : !llvm.ptr<2> -> f32
  %b = llvm.load %q : !llvm.ptr<2> -> f32
  %r = llvm.fsub %a, %b : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @an_index_of_rows_leaves_the_lane_known(
// CHECK-NEXT:  %[[ROW:.+]] = dx.resource.load.cbufferrow.2 %arg0, %arg1 :
// CHECK-NEXT:  llvm.extractvalue %[[ROW]][1]
llvm.func @an_index_of_rows_leaves_the_lane_known(%h: !doubles, %i: i32) -> f64 {
  %start = dx.resource.getbasepointer %h : (!doubles) -> !llvm.ptr<2>
  %p = llvm.getelementptr %start[%i, 1] : (!llvm.ptr<2>, i32) -> !llvm.ptr<2>, !llvm.array<2 x f64>
  %r = llvm.load %p {alignment = 8 : i64} : !llvm.ptr<2> -> f64
  llvm.return %r : f64
}

// CHECK-LABEL: @an_index_of_lanes_chooses_the_row_and_the_lane(
// CHECK:       %[[BYTES:.+]] = llvm.shl %arg1,
// CHECK-NEXT:  %[[FOUR:.+]] = llvm.mlir.constant(4 : i32)
// CHECK-NEXT:  %[[NUMBER:.+]] = llvm.lshr %[[BYTES]], %[[FOUR]]
// CHECK-NEXT:  dx.resource.load.cbufferrow.4 %arg0, %[[NUMBER]] :
// CHECK:       %[[ROW:.+]] = dx.lanes
// CHECK-NEXT:  %[[THREE:.+]] = llvm.mlir.constant(3 : i32)
// CHECK-NEXT:  %[[LANE:.+]] = llvm.and %arg1, %[[THREE]]
// CHECK-NEXT:  llvm.extractelement %[[ROW]][%[[LANE]] :
llvm.func @an_index_of_lanes_chooses_the_row_and_the_lane(%h: !constants, %i: i32) -> f32 {
  %start = dx.resource.getbasepointer %h : (!constants) -> !llvm.ptr<2>
  %p = llvm.getelementptr %start[%i] : (!llvm.ptr<2>, i32) -> !llvm.ptr<2>, f32
  %r = llvm.load %p : !llvm.ptr<2> -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @a_byte_is_no_lane_of_a_row(
// CHECK:       dx.resource.load.cbufferrow.4
// CHECK:       llvm.trunc %{{.+}} : i32 to i8
// SOME-LABEL:  @a_byte_is_no_lane_of_a_row(
// SOME:        llvm.load {{.+}} -> i8
llvm.func @a_byte_is_no_lane_of_a_row(%h: !constants, %i: i32) -> i8 {
  %start = dx.resource.getbasepointer %h : (!constants) -> !llvm.ptr<2>
  %p = llvm.getelementptr %start[%i] : (!llvm.ptr<2>, i32) -> !llvm.ptr<2>, i8
  %r = llvm.load %p : !llvm.ptr<2> -> i8
  llvm.return %r : i8
}

//===- Atomics ------------------------------------------------------------===//

// The kinds are those of llvm.atomicrmw: 0 is xchg, 1 is add and 5 is or.

// CHECK-LABEL: @an_update_names_the_element_and_the_offset(
// CHECK-NEXT:  %[[FOUR:.+]] = llvm.mlir.constant(4 : i32)
// CHECK-NEXT:  %[[PLACE:.+]] = dx.lanes %arg1, %[[FOUR]] :
// CHECK-NEXT:  %[[OLD:.+]] = dx.atomic_update %arg0, %[[PLACE]], %arg2 {kind = 1 :
// CHECK-NEXT:  llvm.return %[[OLD]]
llvm.func @an_update_names_the_element_and_the_offset(%h: !words, %i: i32, %x: i32) -> i32 {
  %start = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %old = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, i32
  llvm.return %old : i32
}

// CHECK-LABEL: @an_ordered_exchange_has_fences_and_succeeds_on_equality(
// CHECK-NEXT:  llvm.fence release
// CHECK-NEXT:  %[[OLD:.+]] = dx.atomic_compare_exchange %arg0, %arg1, %arg2, %arg3 :
// CHECK-NEXT:  %[[SAME:.+]] = llvm.icmp "eq" %[[OLD]], %arg2
// CHECK-NEXT:  dx.fields %[[OLD]], %[[SAME]]
// CHECK-NEXT:  llvm.fence acquire
// SOME-LABEL:  @an_ordered_exchange_has_fences_and_succeeds_on_equality(
// SOME:        llvm.cmpxchg
llvm.func @an_ordered_exchange_has_fences_and_succeeds_on_equality(
    %h: !image, %c: vector<2xi32>, %expected: i32, %x: i32) -> !llvm.struct<(i32, i1)> {
  %p = dx.resource.getpointer %h, %c : (!image, vector<2xi32>) -> !llvm.ptr
  %r = llvm.cmpxchg %p, %expected, %x seq_cst monotonic : !llvm.ptr, i32
  llvm.return %r : !llvm.struct<(i32, i1)>
}

// CHECK-LABEL: @an_atomic_load_is_an_or_with_zero(
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  %[[OLD:.+]] = dx.atomic_update %arg0, %arg1, %[[ZERO]] {kind = 5 :
// CHECK-NEXT:  llvm.bitcast %[[OLD]] : i32 to f32
// CHECK-NEXT:  llvm.fence acquire
llvm.func @an_atomic_load_is_an_or_with_zero(%h: !bytes, %address: i32) -> f32 {
  %p = dx.resource.getpointer %h, %address : (!bytes, i32) -> !llvm.ptr
  %r = llvm.load %p atomic acquire {alignment = 4 : i64} : !llvm.ptr -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @an_atomic_store_is_an_exchange(
// CHECK-NEXT:  llvm.fence release
// CHECK-NEXT:  dx.atomic_update %arg0, %arg1, %arg2 {kind = 0 :
llvm.func @an_atomic_store_is_an_exchange(%h: !bytes, %address: i32, %x: i64) {
  %p = dx.resource.getpointer %h, %address : (!bytes, i32) -> !llvm.ptr
  llvm.store %x, %p atomic release {alignment = 8 : i64} : i64, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @an_atomic_on_one_lane_of_an_element_stays(
// CHECK:       llvm.atomicrmw add
llvm.func @an_atomic_on_one_lane_of_an_element_stays(%h: !colors, %i: i32, %x: i32) -> i32 {
  %p = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %old = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, i32
  llvm.return %old : i32
}

// CHECK-LABEL: @other_memory_is_left_alone(
// CHECK-NEXT:  llvm.load %arg0
// CHECK-NEXT:  llvm.store %{{.+}}, %arg1
// CHECK-NEXT:  llvm.cmpxchg %arg0
llvm.func @other_memory_is_left_alone(%p: !llvm.ptr<3>, %q: !llvm.ptr) {
  %x = llvm.load %p : !llvm.ptr<3> -> i32
  llvm.store %x, %q : i32, !llvm.ptr
  %r = llvm.cmpxchg %p, %x, %x monotonic monotonic : !llvm.ptr<3>, i32
  llvm.return
}

// The first store sinks to the second, so the last load must not rise to the first.
// CHECK-LABEL: @a_load_stays_below_a_store_that_sinks(
// CHECK:       dx.resource.load.rawbuffer {{.*}}vector<1xi32>
// CHECK:       dx.resource.store.rawbuffer {{.*}}vector<2xi32>
// CHECK:       dx.resource.load.rawbuffer {{.*}}vector<1xi32>
llvm.func @a_load_stays_below_a_store_that_sinks(%h: !words, %i: i32, %x: i32) -> i32 {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %second = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %third = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %second : i32, !llvm.ptr
  %a = llvm.load %p : !llvm.ptr -> i32
  llvm.store %a, %third : i32, !llvm.ptr
  %b = llvm.load %second : !llvm.ptr -> i32
  llvm.return %b : i32
}
