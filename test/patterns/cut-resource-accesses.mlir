// RUN: dxil-opt %s --profile=lib_6_3 --only-rule=CutResourceAccesses | FileCheck %s
// RUN: dxil-opt %s --profile=lib_6_3 --enable-16bit-types --only-rule=CutResourceAccesses \
// RUN:   | FileCheck %s --check-prefix=NATIVE
// RUN: dxil-opt %s --profile=lib_6_3 --only-rule=StoreInsideWord | FileCheck %s --check-prefix=ATOMIC
// RUN: dxil-opt %s --profile=lib_6_3 --only-rule=LoadAcrossWords | FileCheck %s --check-prefix=ACROSS

!bytes = !llvm.target<"dx.RawBuffer", i8, 1, 0>
!words = !llvm.target<"dx.RawBuffer", !llvm.array<8 x i32>, 1, 0>
!longs = !llvm.target<"dx.RawBuffer", i64, 1, 0>
!triples = !llvm.target<"dx.RawBuffer", !llvm.array<3 x i16>, 1, 0>
!colors = !llvm.target<"dx.TypedBuffer", vector<2xf32>, 1, 0, 0>
!five = !llvm.struct<(vector<5xi32>, i1)>
!three = !llvm.struct<(vector<3xi16>, i1)>

//===- Several pieces -----------------------------------------------------===//

// CHECK-LABEL: @a_long_among_words_moves_as_two(
// CHECK-NEXT:  %[[P:.+]] = dx.resource.getpointer
// CHECK-NEXT:  %[[OLD:.+]] = llvm.load %[[P]] {{.*}}-> vector<2xi32>
// CHECK-NEXT:  %[[R:.+]] = llvm.bitcast %[[OLD]] : vector<2xi32> to i64
// CHECK-NEXT:  %[[NEW:.+]] = llvm.bitcast %arg2 : i64 to vector<2xi32>
// CHECK-NEXT:  llvm.store %[[NEW]], %[[P]]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_long_among_words_moves_as_two(%h: !words, %i: i32, %x: i64) -> i64 {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %r = llvm.load %p {alignment = 8 : i64} : !llvm.ptr -> i64
  llvm.store %x, %p {alignment = 8 : i64} : i64, !llvm.ptr
  llvm.return %r : i64
}

// CHECK-LABEL: @an_element_of_64_bits_is_one_piece(
// CHECK-NEXT:  %[[P:.+]] = dx.resource.getpointer
// CHECK-NEXT:  llvm.load %[[P]] {{.*}}-> f64
// CHECK-NEXT:  llvm.store %arg2, %[[P]]
llvm.func @an_element_of_64_bits_is_one_piece(%h: !longs, %i: i32, %x: f64) -> f64 {
  %p = dx.resource.getpointer %h, %i : (!longs, i32) -> !llvm.ptr
  %r = llvm.load %p {alignment = 8 : i64} : !llvm.ptr -> f64
  llvm.store %x, %p {alignment = 8 : i64} : f64, !llvm.ptr
  llvm.return %r : f64
}

// CHECK-LABEL: @a_double_is_made_of_words_without_i64(
// CHECK:       %[[WORDS:.+]] = llvm.load {{.+}} -> vector<2xi32>
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  %[[LOW:.+]] = llvm.extractelement %[[WORDS]][%[[ZERO]] :
// CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-NEXT:  %[[HIGH:.+]] = llvm.extractelement %[[WORDS]][%[[ONE]] :
// CHECK-NEXT:  %[[R:.+]] = dx.asdouble %[[LOW]], %[[HIGH]]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_double_is_made_of_words_without_i64(%h: !bytes, %address: i32) -> f64 {
  %p = dx.resource.getpointer %h, %address : (!bytes, i32) -> !llvm.ptr
  %r = llvm.load %p {alignment = 4 : i64} : !llvm.ptr -> f64
  llvm.return %r : f64
}

// CHECK-LABEL: @a_double_is_split_into_words_without_i64(
// CHECK:       %[[BOTH:.+]] = dx.splitdouble %arg2
// CHECK-NEXT:  %[[LOW:.+]] = llvm.extractvalue %[[BOTH]][0]
// CHECK-NEXT:  %[[HIGH:.+]] = llvm.extractvalue %[[BOTH]][1]
// CHECK-NEXT:  %[[WORDS:.+]] = dx.lanes %[[LOW]], %[[HIGH]]
// CHECK-NEXT:  llvm.store %[[WORDS]],
llvm.func @a_double_is_split_into_words_without_i64(%h: !bytes, %address: i32, %x: f64) {
  %p = dx.resource.getpointer %h, %address : (!bytes, i32) -> !llvm.ptr
  llvm.store %x, %p {alignment = 4 : i64} : f64, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_double_between_words_is_cut_smaller(
// CHECK:       llvm.load {{.+}} -> vector<4xi16>
// CHECK:       llvm.store {{.+}} : vector<4xi16>
llvm.func @a_double_between_words_is_cut_smaller(%h: !words, %i: i32, %x: f64) -> f64 {
  %start = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[2] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %p {alignment = 2 : i64} : !llvm.ptr -> f64
  llvm.store %x, %p {alignment = 2 : i64} : f64, !llvm.ptr
  llvm.return %r : f64
}

// CHECK-LABEL: @an_odd_width_moves_as_its_bytes(
// CHECK:       %[[OLD:.+]] = llvm.load volatile {{.+}} -> vector<3xi8>
// CHECK-NEXT:  %[[BITS:.+]] = llvm.bitcast %[[OLD]] : vector<3xi8> to i24
// CHECK-NEXT:  llvm.trunc %[[BITS]] : i24 to i20
// CHECK-NEXT:  %[[WIDE:.+]] = llvm.zext %arg2 : i20 to i24
// CHECK-NEXT:  %[[NEW:.+]] = llvm.bitcast %[[WIDE]] : i24 to vector<3xi8>
// CHECK-NEXT:  llvm.store volatile %[[NEW]],
llvm.func @an_odd_width_moves_as_its_bytes(%h: !words, %i: i32, %x: i20) -> i20 {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %r = llvm.load volatile %p : !llvm.ptr -> i20
  llvm.store volatile %x, %p : i20, !llvm.ptr
  llvm.return %r : i20
}

// CHECK-LABEL: @other_memory_is_not_cut(
// CHECK-NEXT:  llvm.load %arg0 {{.*}}-> f64
// CHECK-NEXT:  llvm.store %arg1, %arg0 : i8
llvm.func @other_memory_is_not_cut(%p: !llvm.ptr, %x: i8) -> f64 {
  %r = llvm.load %p {alignment = 4 : i64} : !llvm.ptr -> f64
  llvm.store %x, %p : i8, !llvm.ptr
  llvm.return %r : f64
}

//===- Less than a piece --------------------------------------------------===//

// CHECK-LABEL: @a_byte_is_shifted_out_of_its_word(
// CHECK:       %[[DOWN:.+]] = llvm.mlir.constant(-4 : i32)
// CHECK-NEXT:  %[[ADDRESS:.+]] = llvm.and %arg1, %[[DOWN]]
// CHECK-NEXT:  %[[P:.+]] = dx.resource.getpointer %arg0, %[[ADDRESS]]
// CHECK-NEXT:  %[[WORD:.+]] = llvm.load %[[P]] {alignment = 4 : i64} : !llvm.ptr -> i32
// CHECK-NEXT:  %[[MASK:.+]] = llvm.mlir.constant(3 : i32)
// CHECK-NEXT:  %[[BYTE:.+]] = llvm.and %arg1, %[[MASK]]
// CHECK-NEXT:  %[[THREE:.+]] = llvm.mlir.constant(3 : i32)
// CHECK-NEXT:  %[[SHIFT:.+]] = llvm.shl %[[BYTE]], %[[THREE]]
// CHECK-NEXT:  %[[LOW:.+]] = llvm.lshr %[[WORD]], %[[SHIFT]]
// CHECK-NEXT:  llvm.trunc %[[LOW]] : i32 to i8
llvm.func @a_byte_is_shifted_out_of_its_word(%h: !bytes, %address: i32) -> i8 {
  %p = dx.resource.getpointer %h, %address : (!bytes, i32) -> !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> i8
  llvm.return %r : i8
}

// CHECK-LABEL:  @a_half_is_part_of_a_word_without_16_bit_types(
// CHECK:        llvm.load {{.+}} -> i32
// CHECK:        %[[BITS:.+]] = llvm.trunc %{{.+}} : i32 to i16
// CHECK-NEXT:   llvm.bitcast %[[BITS]] : i16 to f16
// NATIVE-LABEL: @a_half_is_part_of_a_word_without_16_bit_types(
// NATIVE:       %[[R:.+]] = llvm.load {{.+}} -> f16
// NATIVE-NEXT:  llvm.return %[[R]]
llvm.func @a_half_is_part_of_a_word_without_16_bit_types(%h: !words, %i: i32) -> f16 {
  %p = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> f16
  llvm.return %r : f16
}

// CHECK-LABEL:  @a_byte_is_frozen_and_merged_into_its_lane(
// CHECK:        %[[P:.+]] = llvm.getelementptr %{{.+}}[-1]
// CHECK-NEXT:   %[[OLD:.+]] = llvm.load %[[P]] {{.+}} -> i32
// CHECK-NEXT:   %[[BYTE:.+]] = llvm.mlir.constant(255 : i32)
// CHECK:        %[[MASK:.+]] = llvm.shl %[[BYTE]], %[[SHIFT:[0-9]+]]
// CHECK:        %[[OTHERS:.+]] = llvm.xor %[[MASK]],
// CHECK-NEXT:   %[[KEPT:.+]] = llvm.and %[[OLD]], %[[OTHERS]]
// CHECK-NEXT:   %[[FROZEN:.+]] = llvm.freeze %arg2
// CHECK-NEXT:   %[[WIDE:.+]] = llvm.zext %[[FROZEN]]
// CHECK-NEXT:   %[[PLACED:.+]] = llvm.shl %[[WIDE]], %[[SHIFT]]
// CHECK-NEXT:   %[[NEW:.+]] = llvm.or %[[KEPT]], %[[PLACED]]
// CHECK-NEXT:   llvm.store %[[NEW]], %[[P]]
// ATOMIC-LABEL: @a_byte_is_frozen_and_merged_into_its_lane(
// ATOMIC:       llvm.store %arg2, {{.+}} : i8
llvm.func @a_byte_is_frozen_and_merged_into_its_lane(%h: !colors, %i: i32, %x: i8) {
  %start = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[5] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %p : i8, !llvm.ptr
  llvm.return
}

// CHECK-LABEL:  @a_byte_is_frozen_and_put_into_its_word_atomically(
// CHECK:        %[[P:.+]] = llvm.getelementptr %{{.+}}[-3]
// CHECK-NEXT:   %[[BYTE:.+]] = llvm.mlir.constant(255 : i32)
// CHECK:        %[[MASK:.+]] = llvm.shl %[[BYTE]], %[[SHIFT:[0-9]+]]
// CHECK:        %[[OTHERS:.+]] = llvm.xor %[[MASK]],
// CHECK-NEXT:   llvm.atomicrmw _and %[[P]], %[[OTHERS]] monotonic
// CHECK-NEXT:   %[[FROZEN:.+]] = llvm.freeze %arg2
// CHECK-NEXT:   %[[WIDE:.+]] = llvm.zext %[[FROZEN]]
// CHECK-NEXT:   %[[PLACED:.+]] = llvm.shl %[[WIDE]], %[[SHIFT]]
// CHECK-NEXT:   llvm.atomicrmw _or %[[P]], %[[PLACED]] monotonic
// CHECK-NEXT:   llvm.return
// ATOMIC-LABEL: @a_byte_is_frozen_and_put_into_its_word_atomically(
// ATOMIC:       llvm.atomicrmw _and
llvm.func @a_byte_is_frozen_and_put_into_its_word_atomically(%h: !words, %i: i32, %x: i8) {
  %start = dx.resource.getpointer %h, %i : (!words, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[7] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %p : i8, !llvm.ptr
  llvm.return
}

// An element of six bytes may start in the middle of a word.
// CHECK-LABEL: @a_byte_stays_where_words_cross_elements(
// CHECK:       llvm.load {{.+}} -> i8
llvm.func @a_byte_stays_where_words_cross_elements(%h: !triples, %i: i32) -> i8 {
  %p = dx.resource.getpointer %h, %i : (!triples, i32) -> !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> i8
  llvm.return %r : i8
}

//===- Intrinsics that front ends write -----------------------------------===//

// CHECK-LABEL: @a_raw_store_goes_through_a_pointer(
// CHECK-NEXT:  %[[START:.+]] = dx.resource.getpointer %arg0, %arg1
// CHECK-NEXT:  %[[P:.+]] = llvm.getelementptr %[[START]][%arg2] {{.+}}, i8
// CHECK-NEXT:  llvm.store %arg3, %[[P]] {alignment = 4 : i64}
// CHECK-NEXT:  llvm.return
llvm.func @a_raw_store_goes_through_a_pointer(%h: !words, %i: i32, %offset: i32, %x: f32) {
  dx.resource.store.rawbuffer %h, %i, %offset, %x : (!words, i32, i32, f32) -> ()
  llvm.return
}

// CHECK-LABEL: @small_scalars_need_not_start_a_word(
// CHECK:       llvm.store %arg3, %{{.+}} {alignment = 2 : i64}
llvm.func @small_scalars_need_not_start_a_word(%h: !words, %i: i32, %offset: i32, %x: vector<2xi16>) {
  dx.resource.store.rawbuffer %h, %i, %offset, %x : (!words, i32, i32, vector<2xi16>) -> ()
  llvm.return
}

// CHECK-LABEL: @a_raw_load_whose_status_is_unused_goes_through_a_pointer(
// CHECK-NEXT:  %[[P:.+]] = dx.resource.getpointer %arg0, %arg1
// CHECK-NEXT:  %[[X:.+]] = llvm.load %[[P]] {alignment = 4 : i64} : !llvm.ptr -> f32
// CHECK-NEXT:  %[[NONE:.+]] = llvm.mlir.poison : i1
// CHECK-NEXT:  dx.fields %[[X]], %[[NONE]]
llvm.func @a_raw_load_whose_status_is_unused_goes_through_a_pointer(%h: !bytes, %address: i32) -> f32 {
  %unused = llvm.mlir.poison : i32
  %both = dx.resource.load.rawbuffer %h, %address, %unused : (!bytes, i32, i32) -> !llvm.struct<(f32, i1)>
  %r = llvm.extractvalue %both[0] : !llvm.struct<(f32, i1)>
  llvm.return %r : f32
}

// CHECK-LABEL: @a_raw_load_whose_status_is_used_stays_one_operation(
// CHECK-NEXT:  %[[BOTH:.+]] = dx.resource.load.rawbuffer %arg0, %arg1, %arg2 :
// CHECK-NEXT:  llvm.extractvalue %[[BOTH]][1]
llvm.func @a_raw_load_whose_status_is_used_stays_one_operation(%h: !words, %i: i32, %offset: i32) -> i1 {
  %both = dx.resource.load.rawbuffer %h, %i, %offset : (!words, i32, i32) -> !llvm.struct<(vector<4xi32>, i1)>
  %r = llvm.extractvalue %both[1] : !llvm.struct<(vector<4xi32>, i1)>
  llvm.return %r : i1
}

// CHECK-LABEL: @a_long_value_is_mapped_if_its_first_and_last_words_are(
// CHECK:       %[[X:.+]] = llvm.load {{.+}} -> vector<5xi32>
// CHECK-NEXT:  %[[FOUR:.+]] = llvm.mlir.constant(4 : i32)
// CHECK-NEXT:  %[[FIRST:.+]] = dx.resource.load.rawbuffer %arg0, %arg1, %[[FOUR]] : {{.+}}<(i32, i1)>
// CHECK-NEXT:  %[[A:.+]] = llvm.extractvalue %[[FIRST]][1]
// CHECK-NEXT:  %[[TWENTY:.+]] = llvm.mlir.constant(20 : i32)
// CHECK-NEXT:  %[[LAST:.+]] = dx.resource.load.rawbuffer %arg0, %arg1, %[[TWENTY]] : {{.+}}<(i32, i1)>
// CHECK-NEXT:  %[[B:.+]] = llvm.extractvalue %[[LAST]][1]
// CHECK-NEXT:  %[[MAPPED:.+]] = llvm.and %[[A]], %[[B]]
// CHECK-NEXT:  dx.fields %[[X]], %[[MAPPED]]
llvm.func @a_long_value_is_mapped_if_its_first_and_last_words_are(%h: !words, %i: i32) -> !five {
  %four = llvm.mlir.constant(4 : i32) : i32
  %both = dx.resource.load.rawbuffer %h, %i, %four : (!words, i32, i32) -> !five
  llvm.return %both : !five
}

// CHECK-LABEL: @a_status_needs_elements_of_whole_words(
// CHECK-NEXT:  dx.resource.load.rawbuffer {{.+}}<(vector<3xi16>, i1)>
llvm.func @a_status_needs_elements_of_whole_words(%h: !triples, %i: i32, %offset: i32) -> !three {
  %both = dx.resource.load.rawbuffer %h, %i, %offset : (!triples, i32, i32) -> !three
  llvm.return %both : !three
}

// CHECK-LABEL: @an_offset_joins_the_byte_address(
// CHECK-NEXT:  %[[ADDRESS:.+]] = llvm.add %arg2, %arg1
// CHECK-NEXT:  %[[UNUSED:.+]] = dxil.undef
// CHECK-NEXT:  dx.resource.load.rawbuffer %arg0, %[[ADDRESS]], %[[UNUSED]] :
llvm.func @an_offset_joins_the_byte_address(%h: !bytes, %address: i32, %offset: i32) -> i1 {
  %both = dx.resource.load.rawbuffer %h, %address, %offset : (!bytes, i32, i32) -> !llvm.struct<(i32, i1)>
  %r = llvm.extractvalue %both[1] : !llvm.struct<(i32, i1)>
  llvm.return %r : i1
}

//===- Words at any byte --------------------------------------------------===//

// CHECK-LABEL: @an_unaligned_word_is_in_two(
// CHECK-COUNT-2: llvm.load {{.*}}{alignment = 4 : i64} : !llvm.ptr -> i32
// CHECK:       llvm.intr.fshr
// CHECK:       llvm.load {{.*}}-> vector<2xi32>
// ACROSS-LABEL: @an_unaligned_word_is_in_two(
// ACROSS:      llvm.load {{.*}}-> f64
llvm.func @an_unaligned_word_is_in_two(%h: !bytes, %i: i32) -> f64 {
  %p = dx.resource.getpointer %h, %i : (!bytes, i32) -> !llvm.ptr
  %at = llvm.load %p {alignment = 1 : i64} : !llvm.ptr -> i32
  %q = dx.resource.getpointer %h, %at : (!bytes, i32) -> !llvm.ptr
  %r = llvm.load %q {alignment = 1 : i64} : !llvm.ptr -> f64
  llvm.return %r : f64
}

// CHECK-LABEL: @a_store_looks_at_its_address(
// CHECK:       llvm.cond_br
// CHECK:       llvm.store %arg2, %{{.+}} {alignment = 4 : i64} : f32
// CHECK:       llvm.cond_br
// CHECK:       llvm.store {{.*}} : vector<4xi8>
llvm.func @a_store_looks_at_its_address(%h: !bytes, %i: i32, %x: f32) {
  %p = dx.resource.getpointer %h, %i : (!bytes, i32) -> !llvm.ptr
  llvm.store %x, %p {alignment = 1 : i64} : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @an_address_that_steps_by_words_is_aligned(
// CHECK:       llvm.store %arg2, %{{.+}} {alignment = 1 : i64} : f32
// CHECK-NOT:   llvm.store
llvm.func @an_address_that_steps_by_words_is_aligned(%h: !bytes, %i: i32, %x: f32, %again: i1) {
  %mask = llvm.mlir.constant(-16 : i32) : i32
  %step = llvm.mlir.constant(12 : i32) : i32
  %start = llvm.and %i, %mask : i32
  llvm.br ^loop(%start : i32)
^loop(%at: i32):
  %p = dx.resource.getpointer %h, %at : (!bytes, i32) -> !llvm.ptr
  llvm.store %x, %p {alignment = 1 : i64} : f32, !llvm.ptr
  %next = llvm.add %at, %step : i32
  llvm.cond_br %again, ^loop(%next : i32), ^done
^done:
  llvm.return
}
